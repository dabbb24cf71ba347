import { z } from 'zod';
import {
  ACTION_TAKEN_LABELS,
  SAMPLE_STATUS_LABELS,
  WATER_CONDITION_LABELS,
} from '../domain/rules/inspections';
import { byId, commaList, id, idText, keyOf, maybe, text, version, whole } from './core/fields';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import {
  defineOperation,
  FIRST_COLUMNS,
  LAST_COLUMNS,
  operation,
  OPERATION_FILTERS,
  OPERATION_READS,
} from './operations';

const tally = maybe(whole(0, 1_000_000));
const condition = keyOf(WATER_CONDITION_LABELS, 'Please select the condition');
const sampleStatus = keyOf(SAMPLE_STATUS_LABELS);

const larvalCount = z.object({
  speciesId: maybe(id).describe('Null until it is identified'),
  instar1: tally,
  instar2: tally,
  instar3: tally,
  instar4: tally,
  pupae: tally,
});
export type LarvalCount = z.output<typeof larvalCount>;
const counts = z.array(larvalCount).max(30);

const FOUND = {
  condition,
  dips: maybe(whole(0, 10_000)),
  positiveDips: maybe(whole(0, 10_000)),
  containers: tally,
  positiveContainers: tally,
  actionTaken: keyOf(ACTION_TAKEN_LABELS).default('none'),
  sampleCode: text(50).default('').describe('The label of a sample that goes to the lab'),
};

const WORKED_OUT = {
  perDip: z.number().nullable(),
  breedingLevel: z.string().nullable(),
  sampleStatus: sampleStatus.nullable(),
  identifiedBy: z.string().nullable(),
  total: z.int().nullable().describe('Larvae and pupae. Null if they were not counted'),
  speciesNames: z.string().nullable(),
};

export const larvalInspectionsApi = defineOperation({
  kind: 'larvalInspection',
  path: '/larval-inspections',
  fields: { ...FOUND, counts: counts.default([]) },
  details: {
    ...FOUND,
    ...WORKED_OUT,
    counts: z.array(larvalCount.extend({ species: z.string().nullable() })),
  },
});
export type LarvalInput = z.output<typeof larvalInspectionsApi.input>;
export type LarvalInspection = z.output<typeof larvalInspectionsApi.get.response>;

export const identification = z.object({ counts: counts.min(1, 'Please add a species'), version });

export const larvalSamplesApi = {
  identify: defineRoute({
    method: 'POST',
    path: '/larval-inspections/:id/identify',
    summary: "Enter what the lab found in an inspection's sample, even if its activity is approved",
    access: { module: 'operations', right: 'edit' },
    params: byId,
    body: identification,
    response: larvalInspectionsApi.get.response,
    writes: ['operation'],
  }),
};

export const larvalList = defineList({
  path: '/larval-inspections',
  title: 'Larval history',
  module: 'operations',
  reads: OPERATION_READS,
  row: operation.extend({ ...FOUND, ...WORKED_OUT }),
  filters: {
    ...OPERATION_FILTERS,
    conditions: commaList(condition).optional(),
    sampleStatuses: commaList(sampleStatus).optional(),
    speciesIds: commaList(idText).optional(),
  },
  columns: {
    ...FIRST_COLUMNS,
    condition: { label: 'Condition', value: (row) => WATER_CONDITION_LABELS[row.condition] },
    dips: { label: 'Dips', value: (row) => row.dips, decimals: 0 },
    positiveDips: {
      label: 'Positive dips',
      value: (row) => row.positiveDips,
      decimals: 0,
      optional: true,
    },
    total: { label: 'Larvae and pupae', value: (row) => row.total, decimals: 0, optional: true },
    perDip: { label: 'A dip', value: (row) => row.perDip, decimals: 1 },
    breedingLevel: { label: 'Breeding', value: (row) => row.breedingLevel },
    speciesNames: { label: 'Species', value: (row) => row.speciesNames },
    actionTaken: { label: 'Action', value: (row) => ACTION_TAKEN_LABELS[row.actionTaken] },
    sampleCode: { label: 'Sample', value: (row) => row.sampleCode, optional: true },
    sampleStatus: {
      label: 'Identification',
      value: (row) => row.sampleStatus && SAMPLE_STATUS_LABELS[row.sampleStatus],
      optional: true,
    },
    ...LAST_COLUMNS,
  },
  sort: 'startedAt',
  order: 'desc',
});
