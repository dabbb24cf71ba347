import { RESULT_FILE_LABELS as LABELS } from '../../../contract/samples';
import type { Label } from '../../../formats/papers/labels';
import { asNumber, asText, type CellReader } from '../../../formats/tables/cell-readers';
import { asDate } from '../../../formats/tables/date-reader';
import type { Mapping } from '../../../formats/tables/read-table';
import { RESULT_FIELD, TARGET_FIELD } from '../../../formats/tables/result-fields';
import { defineTask } from '../../services/task';

/** What an instrument prints when nothing amplified. */
const NO_VALUE = /^(undet\w*|no ?c[tq]|nd|-+|[<>].*)$/i;

const asValue: CellReader<number | null> = (column) => {
  const read = asNumber(column);
  return (cell) => (NO_VALUE.test(cell) ? null : read(cell));
};

const FIELDS = {
  sample: {
    label: LABELS.sample,
    aliases: [
      ...['sample', 'sample code', 'sample id', 'pool', 'pool id', 'pool num', 'pool number'],
      ...['pool no', 'specimen', 'specimen id', 'sample name', 'number', 'id'],
    ],
    isNeeded: true,
    read: asText,
  },
  result: RESULT_FIELD,
  target: TARGET_FIELD,
  method: {
    label: LABELS.method,
    aliases: ['method', 'test method', 'test method name', 'assay', 'test type'],
    read: asText,
  },
  testedOn: {
    label: LABELS.testedOn,
    aliases: ['test date', 'date tested', 'tested', 'result date', 'run date', 'date'],
    read: asDate,
  },
  value: {
    label: LABELS.value,
    aliases: ['value', 'ct', 'ct value', 'cq', 'titer', 'ramp units'],
    read: asValue,
  },
};

export const readResultTable = defineTask(
  'readResultTable',
  async ({ bytes, mapping }: { bytes: Uint8Array; mapping: Mapping }) =>
    (await import('../../../formats/tables/read-table')).readTable(bytes, FIELDS, mapping),
);

export const printLabels = defineTask('printLabels', async (labels: Label[]) =>
  (await import('../../../formats/papers/labels')).writeLabels(labels),
);
