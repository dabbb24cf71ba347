import { z } from 'zod';
import { REQUEST_STATUS_LABELS } from '../domain/rules/plan-requests';
import { ADULT_RESPONSE_LABELS, RESPONSE_STATUS_LABELS } from '../domain/rules/positives';
import { SOURCE_LABELS } from '../domain/rules/samples';
import { changesTo } from './core/changes';
import {
  between,
  byId,
  commaList,
  dateText,
  id,
  idText,
  keyOf,
  maybe,
  notes,
  text,
  version,
} from './core/fields';
import { featureCollection, geometry, point } from './core/geojson';
import { defineHistory } from './core/history';
import { filteredLayerQuery, zoned } from './core/layer';
import { defineList } from './core/list';
import { PERIOD_FILTERS } from './core/period';
import { defineRoute } from './core/route';
import { sampleSource } from './samples';

const module = 'positives';
const path = '/positive-responses';
const reads = ['positiveResponse', 'sample', 'planRequest'] as const;
const status = keyOf(RESPONSE_STATUS_LABELS);
const word = z.string().nullable();

export const responseInput = z.object({
  radiusMiles: between(0.01, 50).default(0.5),
  dueOn: maybe(dateText),
  assigneeId: maybe(id),
  adultResponse: maybe(keyOf(ADULT_RESPONSE_LABELS)),
  adulticideLocations: text(1000).default(''),
  adulticidedOn: maybe(dateText),
  completedOn: maybe(dateText).describe('Giving it completes the response, and null reopens it'),
  notes,
});
export type ResponseInput = z.output<typeof responseInput>;

const response = responseInput.extend({
  id,
  version: id,
  name: z.string(),
  status,
  assignee: word,
  pathogenId: id,
  pathogen: z.string(),
  testingMethod: z.string(),
  testedOn: dateText,
  sampleId: id,
  sample: z.string(),
  sampleNotes: z.string(),
  source: sampleSource,
  species: word,
  collectedOn: dateText,
  testingLab: word,
  place: z.string(),
  siteId: id.nullable(),
  zone: word,
  position: point,
  poolSize: z.int().nullable(),
  collectionId: id.nullable(),
  flockId: id.nullable(),
  band: word,
  surrounding: word,
  submissionCode: word,
  serviceRequestId: id.nullable(),
  planRequestId: id.nullable().describe('Its latest treatment plan request'),
  planRequestStatus: keyOf(REQUEST_STATUS_LABELS).nullable(),
});
export type PositiveResponse = z.output<typeof response>;

export const responseList = defineList({
  path,
  title: 'Positive results',
  module,
  reads,
  row: response,
  filters: {
    ...PERIOD_FILTERS,
    statuses: commaList(status).optional(),
    sources: commaList(sampleSource).optional(),
    pathogenIds: commaList(idText).optional(),
    speciesIds: commaList(idText).optional(),
    zoneIds: commaList(idText).optional(),
  },
  columns: {
    sample: { label: 'Sample', value: (row) => row.sample },
    pathogen: { label: 'Agent', value: (row) => row.pathogen },
    source: { label: 'Found in', value: (row) => SOURCE_LABELS[row.source] },
    species: { label: 'Species', value: (row) => row.species, optional: true },
    place: { label: 'Place', value: (row) => row.place },
    zone: { label: 'Zone', value: (row) => row.zone, optional: true },
    testedOn: { label: 'Tested', value: (row) => row.testedOn, time: 'day' },
    status: { label: 'Response', value: (row) => RESPONSE_STATUS_LABELS[row.status] },
    planRequestStatus: {
      label: 'Request',
      value: (row) => row.planRequestStatus && REQUEST_STATUS_LABELS[row.planRequestStatus],
    },
    assignee: { label: 'Assigned to', value: (row) => row.assignee, optional: true },
    dueOn: { label: 'Due', value: (row) => row.dueOn, time: 'day', optional: true },
    completedOn: {
      label: 'Completed',
      value: (row) => row.completedOn,
      time: 'day',
      optional: true,
    },
  },
  sort: 'testedOn',
  order: 'desc',
});
export type ResponseFilters = z.output<z.ZodObject<typeof responseList.filters>>;

const one = { path: `${path}/:id`, params: byId };

const layerOf = (name: string) =>
  defineRoute({
    method: 'GET',
    path: `/layers/positive-${name}`,
    summary: `Positive ${name} for the map: of the past week or still open, unless searched`,
    access: { module, right: 'list' },
    query: filteredLayerQuery(responseList.filters),
    response: featureCollection(
      geometry,
      response
        .pick({ name: true, status: true, pathogen: true, radiusMiles: true, testedOn: true })
        .extend(zoned),
    ),
    reads,
  });

export const positivesApi = {
  get: defineRoute({
    method: 'GET',
    ...one,
    summary: 'A positive result and the response to it',
    access: { module, right: 'list' },
    response,
    reads,
  }),
  history: defineHistory(path, module, 'positiveResponse'),
  layers: {
    mosquito: layerOf('mosquitoes'),
    carcass: layerOf('carcasses'),
    sentinel: layerOf('sentinels'),
  },
  update: defineRoute({
    method: 'PUT',
    ...one,
    summary: 'Record what is being done about a positive result',
    access: { module, right: 'edit' },
    body: changesTo(responseInput),
    response,
    writes: ['positiveResponse'],
  }),
  requestTreatment: defineRoute({
    method: 'POST',
    path: `${path}/:id/treatment-plan-requests`,
    params: byId,
    summary: 'Make its circle a block, and request its treatment. One decision approves both',
    access: { module, right: 'add' },
    body: z.object({
      version,
      siteTypeId: maybe(id).describe("The block's type. If null, that of the last such block"),
    }),
    response,
    creates: true,
    writes: ['positiveResponse', 'block', 'planRequest'],
  }),
};
