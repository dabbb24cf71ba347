import { z } from 'zod';
import { CARCASS_LABELS } from '../domain/rules/samples';
import { changesTo } from './core/changes';
import { byId, commaList, dateText, id, keyOf, maybe, notes, shaped, text } from './core/fields';
import { latitude, longitude, point } from './core/geojson';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import {
  findings,
  RESULT_COLUMNS,
  SAMPLE_COLUMNS,
  SAMPLE_FILTERS,
  SAMPLE_READS,
  sampleRow,
} from './samples';

const module = 'laboratory';
const path = '/dead-birds';
const condition = keyOf(CARCASS_LABELS);

const report = {
  address: text(300).default(''),
  caller: text(100).default(''),
  phone: shaped('phone').default(''),
  surroundingId: maybe(id),
  serviceRequestId: maybe(id),
  condition: condition.default('fresh'),
  submissionCode: text(60).default('').describe("The testing lab's own number for it"),
};

export const deadBirdInput = z.object({
  collectedOn: dateText.describe('The day it was reported'),
  longitude,
  latitude,
  siteId: maybe(id),
  speciesId: maybe(id),
  ...report,
  notes,
});
export type DeadBirdInput = z.output<typeof deadBirdInput>;

const birdRow = sampleRow.extend({
  position: point,
  address: z.string(),
  caller: z.string(),
  phone: z.string(),
  surroundingId: id.nullable(),
  serviceRequestId: id.nullable(),
  surrounding: z.string().nullable(),
  condition,
  submissionCode: z.string(),
});
const deadBird = birdRow.extend(findings);
export type DeadBird = z.output<typeof deadBird>;

export const deadBirdList = defineList({
  path,
  title: 'Dead birds',
  module,
  reads: SAMPLE_READS,
  row: birdRow,
  filters: { ...SAMPLE_FILTERS, conditions: commaList(condition).optional() },
  columns: {
    ...SAMPLE_COLUMNS,
    collectedOn: { ...SAMPLE_COLUMNS.collectedOn, label: 'Reported' },
    species: { label: 'Species', value: (row) => row.species },
    address: { label: 'Address', value: (row) => row.address },
    surrounding: { label: 'Surrounding', value: (row) => row.surrounding, optional: true },
    condition: { label: 'Condition', value: (row) => CARCASS_LABELS[row.condition] },
    submissionCode: { label: 'Submission ID', value: (row) => row.submissionCode, optional: true },
    caller: { label: 'Caller', value: (row) => row.caller, optional: true },
    ...RESULT_COLUMNS,
  },
  sort: 'collectedOn',
  order: 'desc',
});

const saving = { response: deadBird, writes: ['sample'] } as const;

export const deadBirdsApi = {
  get: defineRoute({
    method: 'GET',
    path: `${path}/:id`,
    summary: 'A dead bird with its tests',
    access: { module, right: 'list' },
    params: byId,
    response: deadBird,
    reads: SAMPLE_READS,
  }),
  create: defineRoute({
    ...saving,
    method: 'POST',
    path,
    summary: 'Record the report of a dead bird',
    access: { module, right: 'add' },
    body: deadBirdInput,
    creates: true,
  }),
  update: defineRoute({
    ...saving,
    method: 'PUT',
    path: `${path}/:id`,
    summary: 'Change the report of a dead bird',
    access: { module, right: 'edit' },
    params: byId,
    body: changesTo(deadBirdInput),
  }),
};
