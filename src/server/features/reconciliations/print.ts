import { dollarColumn, quantityColumn } from '../../../contract/core/amounts';
import type { Column } from '../../../contract/core/list';
import type { CountLine } from '../../../contract/reconciliations';
import { isBeingCounted, varianceOf } from '../../../domain/rules/reconciliations';
import type { Caller, Download } from '../../http/endpoint';
import { listFile } from '../../http/list-file';
import { readSettings } from '../settings/queries';
import { readReconciliation } from './queries';

const WHAT: Column<CountLine>[] = [
  { label: 'Item', value: (line) => line.item },
  { label: 'Lot', value: (line) => line.lot },
  { label: 'Expires', value: (line) => line.expiresOn, time: 'day' },
  { label: 'Unit', value: (line) => line.unit },
];

/** The books are left off, so that whoever counts writes down what is there. */
const TO_FILL_IN = ['Quantity found', 'Remarks on condition or shortage'].map((label) => ({
  label,
  value: () => '\n\n',
}));

const FINDINGS: Column<CountLine>[] = [
  quantityColumn('Books', (line) => line.book),
  quantityColumn('Counted', (line) => line.counted),
  quantityColumn('Variance', (line) => varianceOf(line)?.quantity ?? null),
  dollarColumn('Value', (line) => varianceOf(line)?.valueCents ?? null),
  { label: 'Reason', value: (line) => line.reason },
];

export async function printSheet(caller: Caller, id: number): Promise<Download> {
  const { name, status, lines, decidedBy } = await readReconciliation(caller.db, id);
  const isBlank = isBeingCounted(status);
  return listFile(caller, 'pdf', {
    title: isBlank ? 'Count sheet' : 'Inventory reconciliation',
    subject: isBlank ? name : `${name}, ${status}${decidedBy ? ` by ${decidedBy}` : ''}`,
    columns: [...WHAT, ...(isBlank ? TO_FILL_IN : FINDINGS)],
    page: { items: lines, total: lines.length, page: 1, pageSize: lines.length },
    settings: await readSettings(caller.db),
  });
}
