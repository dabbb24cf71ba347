import { z } from 'zod';
import {
  ENTRY_LABELS,
  INSPECTION_PLAN_STATUS_LABELS,
  PARCEL_PROGRESS_LABELS,
} from '../domain/rules/inspection-plans';
import {
  byId,
  commaList,
  dateText,
  id,
  ids,
  idText,
  instant,
  keyOf,
  maybe,
  name,
  notes,
  pick,
  text,
  version,
} from './core/fields';
import { area, featureCollection, givenArea } from './core/geojson';
import { defineKeptRecord } from './core/kept-record';
import { layerQuery } from './core/layer';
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
import { boxFilter, property, PROPERTY_COLUMNS } from './parcels';

const [module, path] = ['inspectionPlans', '/inspection-plans'] as const;
const access = { module, right: 'list' } as const;
const reads = ['inspectionPlan', 'operation', 'district'] as const;
const status = keyOf(INSPECTION_PLAN_STATUS_LABELS);
const progress = keyOf(PARCEL_PROGRESS_LABELS);
const entry = keyOf(ENTRY_LABELS, 'Please select whether you got in');

const collecting = z.object({
  geometry: givenArea,
  poolsOnly: z.boolean().default(false).describe('Collects only parcels with a swimming pool'),
});

export const inspectionPlanInput = collecting.extend({
  name,
  memberIds: ids.min(1, 'Please select at least one team member'),
  dueOn: maybe(dateText),
  serviceRequestId: maybe(id),
  notes,
});
export type InspectionPlanInput = z.output<typeof inspectionPlanInput>;

const planRow = z.object({
  id,
  version: id,
  name: z.string(),
  status,
  team: z.string(),
  dueOn: dateText.nullable(),
  serviceRequestId: id.nullable(),
  poolsOnly: z.boolean(),
  notes: z.string(),
  parcelCount: z.int(),
  inspectedCount: z.int(),
  createdAt: instant,
});
const plan = planRow.extend({ geometry: area, memberIds: z.array(id) });
export type InspectionPlan = z.output<typeof plan>;

export const inspectionPlanList = defineList({
  path,
  title: 'Parcel inspection plans',
  module,
  reads,
  row: planRow,
  filters: { statuses: commaList(status).optional(), memberIds: commaList(idText).optional() },
  columns: {
    id: { label: 'ID', value: (row) => row.id },
    name: { label: 'Name', value: (row) => row.name },
    status: { label: 'Status', value: (row) => INSPECTION_PLAN_STATUS_LABELS[row.status] },
    team: { label: 'Team', value: (row) => row.team },
    parcelCount: { label: 'Parcels', value: (row) => row.parcelCount, decimals: 0 },
    inspectedCount: { label: 'Inspected', value: (row) => row.inspectedCount, decimals: 0 },
    dueOn: { label: 'Due', value: (row) => row.dueOn, time: 'day' },
    serviceRequestId: { label: 'SR', value: (row) => row.serviceRequestId, optional: true },
    createdAt: { label: 'Created', value: (row) => row.createdAt, time: 'date', optional: true },
  },
  sort: 'id',
  order: 'desc',
});

const { files: _none, ...kept } = defineKeptRecord({
  path,
  noun: 'parcel inspection plan',
  module,
  entity: 'inspectionPlan',
  reads,
  writes: ['inspectionPlan'],
  row: plan,
  input: inspectionPlanInput,
});

export const inspectionPlansApi = {
  ...kept,
  preview: defineRoute({
    method: 'POST',
    path: `${path}/preview`,
    summary: 'The parcels that an area would collect, saving nothing',
    access,
    body: collecting,
    response: z.object({ total: z.int(), shapes: z.array(z.object({ geometry: area })) }),
    reads: ['parcel'],
  }),
  setStatus: defineRoute({
    method: 'PUT',
    path: `${path}/:id/status`,
    summary: "Change a parcel inspection plan's status",
    access: { module, right: 'status' },
    params: byId,
    body: z.object({ status, version }),
    response: plan,
    writes: ['inspectionPlan'],
  }),
  grid: defineRoute({
    method: 'GET',
    path: `${path}/:id/grid`,
    summary: "An Excel sheet with a row for each visit to a plan's parcels, and each unvisited",
    access: { module, right: 'csv' },
    params: byId,
    response: 'file',
  }),
  layer: defineRoute({
    method: 'GET',
    path: '/layers/inspection-plans',
    summary: 'The areas of open parcel inspection plans',
    access,
    query: layerQuery(inspectionPlanList),
    response: featureCollection(area, z.object({ name: z.string() })),
    reads: ['inspectionPlan'],
  }),
};

const parcelRow = property.extend({
  planId: id,
  progress,
  entry: entry.nullable(),
  visitedAt: instant.nullable(),
  returnOn: dateText.nullable(),
  foundBreeding: z.boolean().nullable(),
});
const inspectionParcel = parcelRow.extend({ geometry: area, plan: planRow });
export type InspectionParcel = z.output<typeof inspectionParcel>;

export const inspectionParcelList = defineList({
  path: '/inspection-parcels',
  title: 'Parcels to inspect',
  module,
  reads,
  row: parcelRow,
  filters: {
    planId: idText.optional(),
    progresses: commaList(progress).optional(),
    box: boxFilter.describe('West, south, east, north. Only open plans count'),
  },
  columns: {
    ...PROPERTY_COLUMNS,
    city: { ...PROPERTY_COLUMNS.city, optional: true },
    progress: { label: 'Progress', value: (row) => PARCEL_PROGRESS_LABELS[row.progress] },
    visitedAt: { label: 'Last visit', value: (row) => row.visitedAt, time: 'date' },
    returnOn: { label: 'Return on', value: (row) => row.returnOn, time: 'day' },
  },
  sort: 'address',
  order: 'asc',
});

export const inspectionParcelsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/inspection-parcels/:id',
    summary: 'One parcel of an inspection plan',
    access,
    params: byId,
    response: inspectionParcel,
    reads,
  }),
  layer: defineRoute({
    method: 'GET',
    path: '/layers/inspection-parcels',
    summary: 'The parcels of open inspection plans, with how far each has got',
    access,
    query: layerQuery(inspectionParcelList),
    response: featureCollection(area, z.object({ name: z.string(), progress })),
    reads,
  }),
};

const ACCESS = {
  inspectionParcelId: pick('Please select a parcel'),
  entry,
  reason: text(500).default('').describe('Needed unless the property was inspected'),
  foundBreeding: z.boolean().default(false),
  returnOn: maybe(dateText).describe('When someone is to come back'),
};

export const propertyAccessApi = defineOperation({
  kind: 'propertyAccess',
  path: '/property-accesses',
  fields: ACCESS,
  details: ACCESS,
  writes: ['inspectionPlan'],
});

export const propertyAccessList = defineList({
  path: '/property-accesses',
  title: 'Property access',
  module: 'operations',
  reads: OPERATION_READS,
  row: operation.extend(ACCESS),
  filters: { ...OPERATION_FILTERS, inspectionParcelId: idText.optional() },
  columns: {
    startedAt: FIRST_COLUMNS.startedAt,
    entry: { label: 'Entry', value: (row) => ENTRY_LABELS[row.entry] },
    reason: { label: 'Reason', value: (row) => row.reason },
    foundBreeding: { label: 'Breeding', value: (row) => (row.foundBreeding ? 'Found' : null) },
    returnOn: { label: 'Return on', value: (row) => row.returnOn, time: 'day' },
    comments: { ...LAST_COLUMNS.comments, optional: false },
    user: LAST_COLUMNS.user,
    deletedReason: LAST_COLUMNS.deletedReason,
  },
  sort: 'startedAt',
  order: 'desc',
});
