import { z } from 'zod';
import { PRIORITY_LABELS, SITE_KIND_LABELS } from '../domain/site-kinds';
import { yesOrNo } from '../domain/text';
import { changesTo } from './core/changes';
import {
  activation,
  byId,
  commaList,
  dateText,
  workedOutDate,
  done,
  id,
  idText,
  maybeName,
  named,
  text,
} from './core/fields';
import { featureCollection, geometry, lines, point } from './core/geojson';
import { defineHistory } from './core/history';
import { layerQuery, typed, zoned } from './core/layer';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { answered } from './forms';
import {
  items,
  priority,
  siteBatchInput,
  siteBulkInput,
  siteGeometry,
  siteRecordInput,
  xref,
} from './site-inputs';
import {
  SITE_LOOKUPS,
  siteFilters,
  siteIdentityColumns,
  siteOriginColumns,
  siteRow,
} from './sites';

/** Point sites and site lines. An obstruction is either, of a type that is marked as one. */

const kind = z.enum(['point', 'line']);
const siteRecordRow = siteRow.extend({
  kind,
  isObstruction: z.boolean(),
  xref: z.string().describe('Empty while SITE_SEGMENTS is off'),
  segment: maybeName.describe("Its zone's. Null while SITE_SEGMENTS is off"),
  vectorSurvCode: z.string().describe('Empty while EXTERNAL_SURVEILLANCE is off'),
  address: z.string(),
  priority,
  nextDueOn: workedOutDate.nullable(),
  technician: maybeName.describe("Its own, or else its sub zone's or zone's"),
  flagNames: z.string(),
  acres: z.number().nullable(),
  feet: z.number().nullable().describe("A line's length"),
  heightFeet: z.number().nullable(),
  customer: maybeName,
});
export type SiteRecordRow = z.output<typeof siteRecordRow>;

const site = siteRecordRow.extend({
  ...answered,
  geometry,
  position: point.describe('Where to drive to: the point, or the start of the line'),
  showsDetails: z.boolean().describe("False if its segment's sites show no details on the map"),
  habitatId: id.nullable(),
  habitat: maybeName,
  landUseId: id.nullable(),
  landUse: maybeName,
  waterOriginId: id.nullable(),
  waterOrigin: maybeName,
  populationId: id.nullable(),
  population: maybeName,
  waterId: id.nullable(),
  water: maybeName,
  isWatersOfUs: z.boolean(),
  accessNotes: z.string(),
  gateCode: z.string(),
  flags: z.array(named.extend({ isHazard: z.boolean(), advice: z.string() })),
  inspectionDays: z.int().nullable(),
  usualInspectionDays: z.int().nullable().describe("Its sub type's or type's"),
  technicianId: id.nullable(),
  billable: z.boolean(),
  customerId: id.nullable(),
});
export type Site = z.output<typeof site>;

const idList = commaList(idText).optional();

/** The advanced search of sites, in their list and on the map. */
export const siteSearch = {
  ...siteFilters,
  kind: kind.optional(),
  siteIds: commaList(text(30))
    .optional()
    .describe('Ids. With SITE_SEGMENTS, one that does not start with a digit is an XRef'),
  name: text(200).optional().describe('Words of the name or address'),
  xref: xref.optional(),
  vectorSurvCode: text(30).optional(),
  isObstruction: z.stringbool().optional(),
  siteSubTypeIds: idList,
  segmentIds: idList,
  flagIds: idList.describe('Any of them'),
  priorities: commaList(priority).optional(),
  technicianIds: idList,
  habitatIds: idList,
  customerIds: idList,
  billable: z.stringbool().optional(),
  isWatersOfUs: z.stringbool().optional(),
  dueFrom: dateText.optional(),
  dueTo: dateText.optional(),
};
export type SiteSearch = z.output<z.ZodObject<typeof siteSearch>>;

const reads = ['site', 'segments', 'siteFlags', 'district', 'customers', ...SITE_LOOKUPS] as const;
const writes = ['site', 'siteLine'] as const;
const may = <const R>(right: R) => ({ module: 'sites', right }) as const;

export const siteList = defineList({
  path: '/sites',
  title: 'Sites',
  module: 'sites',
  reads,
  row: siteRecordRow,
  filters: siteSearch,
  columns: {
    ...siteIdentityColumns,
    kind: { label: 'Kind', value: (row) => SITE_KIND_LABELS[row.kind], optional: true },
    xref: { label: 'XRef', value: (row) => row.xref, optional: true },
    segment: { label: 'Segment', value: (row) => row.segment, optional: true },
    vectorSurvCode: {
      label: 'VectorSurv code',
      value: (row) => row.vectorSurvCode,
      optional: true,
    },
    address: { label: 'Address', value: (row) => row.address },
    flagNames: { label: 'Flags', value: (row) => row.flagNames },
    priority: { label: 'Priority', value: (row) => PRIORITY_LABELS[row.priority], optional: true },
    nextDueOn: { label: 'Next due', value: (row) => row.nextDueOn, time: 'day' },
    technician: { label: 'Technician', value: (row) => row.technician, optional: true },
    customer: { label: 'Customer', value: (row) => row.customer, optional: true },
    acres: { label: 'Acres', value: (row) => row.acres, decimals: 3, optional: true },
    feet: { label: 'Length (ft)', value: (row) => row.feet, decimals: 0, optional: true },
    heightFeet: {
      label: 'Height (ft)',
      value: (row) => row.heightFeet,
      decimals: 0,
      optional: true,
    },
    isObstruction: {
      label: 'Obstruction',
      value: (row) => yesOrNo(row.isObstruction),
      optional: true,
    },
    latitude: {
      label: 'Latitude',
      value: (row) => (row.kind === 'point' ? row.box[1] : null),
      decimals: 6,
      optional: true,
    },
    longitude: {
      label: 'Longitude',
      value: (row) => (row.kind === 'point' ? row.box[0] : null),
      decimals: 6,
      optional: true,
    },
    ...siteOriginColumns,
    createdAt: { ...siteOriginColumns.createdAt, optional: true },
  },
  sort: 'name',
  order: 'asc',
});

export const siteRecordsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/sites/:id',
    summary: 'A point site or site line',
    access: may('list'),
    params: byId,
    response: site,
    reads: [...reads, 'siteProperties', 'populations', 'waters'],
  }),
  history: defineHistory('/sites', 'sites', 'site'),
  lineLayer: defineRoute({
    method: 'GET',
    path: '/layers/site-lines',
    summary: 'Active site lines for the map',
    access: may('list'),
    query: layerQuery(siteList),
    response: featureCollection(
      lines,
      z.object({
        name: z.string(),
        ...typed,
        ...zoned,
        siteType: z.string(),
        colour: z.string().nullable(),
        isObstruction: z.boolean(),
        feet: z.number(),
      }),
    ),
    reads: ['siteLine', 'siteTypes'],
  }),
  check: defineRoute({
    method: 'POST',
    path: '/sites/check',
    summary:
      'The zone that a point or line falls in and the sites on the same spot, saving nothing',
    access: may('list'),
    body: z.object({ geometry: siteGeometry }),
    response: z.object({
      zone: maybeName,
      subZone: maybeName,
      outsideZones: z.boolean(),
      sitesHere: z.array(named),
    }),
  }),
  create: defineRoute({
    method: 'POST',
    path: '/sites',
    summary: 'Add a point site or site line',
    access: may('add'),
    body: siteRecordInput,
    response: site,
    creates: true,
    writes,
  }),
  createBatch: defineRoute({
    method: 'POST',
    path: '/sites/batches',
    summary: 'Add point sites of one type: all of them, or none',
    access: may('add'),
    body: siteBatchInput,
    response: z.object({ ids: z.array(id) }),
    creates: true,
    writes: ['site'],
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/sites/:id',
    summary: 'Change a point site or site line',
    access: may('edit'),
    params: byId,
    body: changesTo(siteRecordInput),
    response: site,
    writes,
  }),
  updateMany: defineRoute({
    method: 'PATCH',
    path: '/sites',
    summary: 'Change the technician, priority, due date or flags of sites: all of them, or none',
    access: may('edit'),
    body: siteBulkInput,
    response: done,
    writes,
  }),
  setActive: defineRoute({
    method: 'PUT',
    path: '/sites/:id/active',
    summary: 'Deactivate a point site or site line, or bring it back',
    access: may('delete'),
    params: byId,
    body: activation,
    response: site,
    writes,
  }),
  setManyActive: defineRoute({
    method: 'PUT',
    path: '/sites/active',
    summary: 'Deactivate sites, or bring them back: all of them, or none',
    access: may('delete'),
    body: z.object({ items, active: z.boolean() }),
    response: done,
    writes,
  }),
};
