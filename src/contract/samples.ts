import { z } from 'zod';
import { RESPONSE_STATUS_LABELS } from '../domain/rules/positives';
import { RESULT_LABELS, SAMPLE_STATUS_LABELS, SOURCE_LABELS } from '../domain/rules/samples';
import {
  atVersion,
  between,
  byId,
  commaList,
  dateText,
  done,
  id,
  ids,
  idText,
  keyOf,
  maybe,
  pick,
  text,
  version,
} from './core/fields';
import { point } from './core/geojson';
import { defineHistory } from './core/history';
import type { Column } from './core/list';
import { PERIOD_FILTERS } from './core/period';
import { defineRoute } from './core/route';
import { defineUpload } from './core/uploads';

/** What pools, sentinels' blood and dead birds share: a code, a journey to a lab, and tests. */

const module = 'laboratory';
export const sampleSource = keyOf(SOURCE_LABELS);
const status = keyOf(SAMPLE_STATUS_LABELS);
const result = keyOf(RESULT_LABELS, 'Please select a result');
const name = z.string().nullable();
export const SAMPLE_READS = ['sample', 'positiveResponse', 'species', 'testingLabs'] as const;
const writes = ['sample', 'positiveResponse'] as const;

export const sampleRow = z.object({
  id,
  version: id,
  name: z.string().describe('The code on its label'),
  source: sampleSource,
  year: z.int(),
  number: z.int(),
  status,
  speciesId: id.nullable(),
  species: name,
  siteId: id.nullable(),
  site: name,
  zone: name,
  position: point.nullable().describe('Null for an imported pool whose file gave none'),
  collectedOn: dateText,
  testingLabId: id.nullable(),
  testingLab: name,
  sentOn: dateText.nullable(),
  positiveFor: name,
  notes: z.string(),
});
export type SampleRow = z.output<typeof sampleRow>;

const assay = {
  pathogenId: pick('Please select a target'),
  testingMethodId: pick('Please select a method'),
  testedOn: dateText,
};
const testInput = z.object({ ...assay, value: maybe(between(0, 1e9)), result });
export type TestInput = z.output<typeof testInput>;

export const findings = {
  tests: z.array(
    testInput.extend({ pathogen: z.string(), testingMethod: z.string(), isFinal: z.boolean() }),
  ),
  responses: z.array(z.object({ id, pathogen: z.string(), status: keyOf(RESPONSE_STATUS_LABELS) })),
};
const sample = sampleRow.extend(findings);
export type Sample = z.output<typeof sample>;

export const SAMPLE_FILTERS = {
  ...PERIOD_FILTERS,
  statuses: commaList(status).optional(),
  speciesIds: commaList(idText).optional(),
  siteIds: commaList(idText).optional(),
  zoneIds: commaList(idText).optional(),
  testingLabIds: commaList(idText).optional(),
};
export type SampleFilters = z.output<z.ZodObject<typeof SAMPLE_FILTERS>>;

type Columns<Key extends string> = Record<Key, Column<SampleRow>>;

export const SAMPLE_COLUMNS: Columns<'name' | 'collectedOn'> = {
  name: { label: 'Sample', value: (row) => row.name },
  collectedOn: { label: 'Collected', value: (row) => row.collectedOn, time: 'day' },
};

export const RESULT_COLUMNS: Columns<'status' | 'positiveFor' | 'sentOn' | 'testingLab' | 'notes'> =
  {
    status: { label: 'Result', value: (row) => SAMPLE_STATUS_LABELS[row.status] },
    positiveFor: { label: 'Positive for', value: (row) => row.positiveFor },
    sentOn: { label: 'Sent', value: (row) => row.sentOn, time: 'day', optional: true },
    testingLab: { label: 'Lab', value: (row) => row.testingLab, optional: true },
    notes: { label: 'Notes', value: (row) => row.notes, optional: true },
  };

const sampleIds = ids.min(1, 'Please select a sample').max(1000);
export const testsInput = z.object({ version, tests: z.array(testInput).max(100) });
export const sameResultInput = z.object({ sampleIds, ...assay, result });
export const submissionInput = z.object({
  sampleIds,
  testingLabId: pick('Please select a lab'),
  sentOn: dateText,
});

export const RESULT_FILE_LABELS = {
  sample: 'Sample code or number',
  result: 'Result',
  target: 'Target',
  method: 'Method',
  testedOn: 'Test date',
  value: 'Value',
};
const mapping = z.partialRecord(keyOf(RESULT_FILE_LABELS), text(200));

const resultFile = z.object({
  uploadId: id,
  source: sampleSource.describe('What a bare number in the file is the number of'),
  mapping: mapping.default({}).describe('Headers by field, where they are not recognised'),
  pathogenId: maybe(id).describe('For rows that name none, as are the next two'),
  testingMethodId: maybe(id),
  testedOn: maybe(dateText),
});
export type ResultFile = z.output<typeof resultFile>;

const resultPreview = z.object({
  headers: z.array(z.string()),
  mapping,
  unmapped: z.array(z.string()),
  results: z.array(
    testInput.extend({
      row: z.int(),
      sampleId: id,
      sample: z.string(),
      pathogen: z.string(),
      testingMethod: z.string(),
    }),
  ),
  faults: z.array(z.object({ row: z.int(), column: z.string(), cause: z.string() })),
  warnings: z.array(z.string()),
});
export type ResultPreview = z.output<typeof resultPreview>;

const editing = { access: { module, right: 'edit' }, writes } as const;
const printed = {
  method: 'GET',
  access: { module, right: 'pdf' },
  query: z.object({ ids: commaList(idText) }),
  response: 'file',
} as const;

export const samplesApi = {
  get: defineRoute({
    method: 'GET',
    path: '/samples/:id',
    summary: 'A pool, a blood sample or a dead bird, with its tests',
    access: { module, right: 'list' },
    params: byId,
    response: sample,
    reads: SAMPLE_READS,
  }),
  history: defineHistory('/samples', module, 'sample'),
  remove: defineRoute({
    method: 'DELETE',
    path: '/samples/:id',
    summary: 'Delete a sample that has not been tested',
    access: { module, right: 'delete' },
    params: byId,
    query: atVersion,
    response: done,
    writes,
  }),
  submit: defineRoute({
    ...editing,
    method: 'POST',
    path: '/samples/submissions',
    summary: 'Mark samples as sent to a lab',
    body: submissionInput,
    response: done,
  }),
  labels: defineRoute({
    ...printed,
    path: '/samples/labels',
    summary: 'Labels for their tubes, thirty to a letter sheet',
  }),
  sheet: defineRoute({
    ...printed,
    path: '/samples/submission-sheet',
    summary: 'The sheet that goes to the lab with them',
  }),
  setTests: defineRoute({
    ...editing,
    method: 'PUT',
    path: '/samples/:id/tests',
    summary: "Set a sample's tests. A final positive opens a response and tells the supervisors",
    params: byId,
    body: testsInput,
    response: sample,
  }),
  addResult: defineRoute({
    ...editing,
    method: 'POST',
    path: '/samples/results',
    summary: 'Give several samples the same result',
    body: sameResultInput,
    response: done,
  }),
  upload: defineUpload('/samples/result-files', editing.access, "a lab's table of results"),
  preview: defineRoute({
    method: 'POST',
    path: '/samples/result-files/preview',
    summary: 'What an uploaded table of results says, saving nothing',
    access: editing.access,
    body: resultFile,
    response: resultPreview,
  }),
  importResults: defineRoute({
    ...editing,
    method: 'POST',
    path: '/samples/result-files',
    summary: 'Enter the results of an uploaded table. A bad row refuses them all, unless skipped',
    body: resultFile.extend({ skipsFaults: z.boolean().default(false) }),
    response: z.object({ results: z.int(), positives: z.int() }),
  }),
};
