import { z } from 'zod';
import { yesOrNo } from '../domain/text';
import { APPROVAL_LABELS } from '../domain/rules/blocks';
import { REQUEST_STATUS_LABELS } from '../domain/rules/plan-requests';
import { PLAN_STATUS_LABELS } from '../domain/rules/plans';
import { decisionInput, routed } from './core/decision';
import {
  activation,
  between,
  byId,
  commaList,
  done,
  id,
  ids,
  idText,
  instant,
  keyOf,
  named,
  text,
} from './core/fields';
import { changesTo } from './core/changes';
import { area, featureCollection, givenArea, point } from './core/geojson';
import { defineHistory } from './core/history';
import { layerQuery, zoned } from './core/layer';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { answered } from './forms';
import {
  SITE_LOOKUPS,
  siteFilters,
  siteIdentityColumns,
  siteInput,
  siteOriginColumns,
  siteRow,
} from './sites';

const approval = keyOf(APPROVAL_LABELS);
const requestStatus = keyOf(REQUEST_STATUS_LABELS);

export const blockRow = siteRow.extend({
  acres: z.number(),
  approval,
  alertMessage: z.string(),
  parentId: id.nullable(),
  parentName: z.string().nullable(),
  polygonCount: z.int(),
  requestStatus: requestStatus.nullable(),
  planned: z.boolean(),
  ...routed,
});
export type BlockRow = z.output<typeof blockRow>;

const siteInside = named.extend({ siteType: z.string(), position: point });

const block = blockRow.extend({
  ...answered,
  geometry: area,
  customerId: id.nullable(),
  customer: z.string().nullable(),
  decidedAt: instant.nullable(),
  decidedBy: z.string().nullable(),
  decisionReason: z.string(),
  sitesInside: z.array(siteInside),
  omittedSiteIds: z.array(id),
  children: z.array(named.extend({ acres: z.number(), approval })),
  routes: z.array(named),
  plans: z.array(
    named.extend({ status: keyOf(PLAN_STATUS_LABELS), scheduledAt: instant.nullable() }),
  ),
  requests: z.array(
    z.object({
      id,
      version: id,
      status: requestStatus,
      alertMessage: z.string(),
      requestedAt: instant,
      requestedBy: z.string(),
      decisionReason: z.string(),
    }),
  ),
});
export type Block = z.output<typeof block>;

export const blockInput = siteInput.extend({
  geometry: givenArea,
  alertMessage: text(1000).default(''),
  omittedSiteIds: ids.default([]).describe('Point sites inside the block that are not associated'),
  routeIds: ids.default([]),
  customerId: id.nullable().default(null).describe('Who is invoiced for work there'),
});
export type BlockInput = z.output<typeof blockInput>;

const reads = ['block', 'route', 'planRequest', 'plan', ...SITE_LOOKUPS] as const;
const acresText = z.coerce.number().pipe(between(0, 1e9)).optional();

export const blockList = defineList({
  path: '/blocks',
  title: 'Blocks',
  module: 'sites',
  reads: [...reads],
  row: blockRow,
  filters: {
    ...siteFilters,
    approvals: commaList(approval).optional(),
    requestStatuses: commaList(requestStatus).optional(),
    planned: z.stringbool().optional(),
    topLevel: z.stringbool().optional(),
    parentId: idText.optional(),
    leastAcres: acresText,
    mostAcres: acresText,
  },
  columns: {
    ...siteIdentityColumns,
    acres: { label: 'Acres', value: (row) => row.acres, decimals: 3 },
    approval: { label: 'Approval', value: (row) => APPROVAL_LABELS[row.approval] },
    requestStatus: {
      label: 'Request',
      value: (row) => row.requestStatus && REQUEST_STATUS_LABELS[row.requestStatus],
    },
    planned: { label: 'In a plan', value: (row) => yesOrNo(row.planned), optional: true },
    parentName: { label: 'Parent block', value: (row) => row.parentName, optional: true },
    ...siteOriginColumns,
  },
  sort: 'name',
  order: 'asc',
});

export const blocksApi = {
  get: defineRoute({
    method: 'GET',
    path: '/blocks/:id',
    summary: 'A block with its shape, sites, children, routes, requests and plans',
    access: { module: 'sites', right: 'list' },
    params: byId,
    response: block,
    reads,
  }),
  history: defineHistory('/blocks', 'sites', 'block'),
  layer: defineRoute({
    method: 'GET',
    path: '/layers/blocks',
    summary: 'Active blocks for the map',
    access: { module: 'sites', right: 'list' },
    query: layerQuery(blockList),
    response: featureCollection(
      area,
      blockRow.omit({ box: true, comments: true, alertMessage: true }).extend(zoned),
    ),
    reads,
  }),
  check: defineRoute({
    method: 'POST',
    path: '/blocks/check',
    summary: 'The zone that a shape falls in and the point sites inside it, saving nothing',
    access: { module: 'sites', right: 'list' },
    body: z.object({ geometry: givenArea }),
    response: z.object({
      zone: z.string().nullable(),
      subZone: z.string().nullable(),
      otherZones: z.array(z.string()),
      outsideZones: z.boolean(),
      sitesInside: z.array(siteInside),
    }),
  }),
  create: defineRoute({
    method: 'POST',
    path: '/blocks',
    summary: 'Add a block, or a child block inside its parent',
    access: { module: 'sites', right: 'add' },
    body: blockInput.extend({ parentId: id.nullable().default(null) }),
    response: block,
    creates: true,
    writes: ['block'],
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/blocks/:id',
    summary: 'Change a block. Enlarging an approved one needs approval again',
    access: { module: 'sites', right: 'edit' },
    params: byId,
    body: changesTo(blockInput),
    response: block,
    writes: ['block'],
  }),
  setActive: defineRoute({
    method: 'PUT',
    path: '/blocks/:id/active',
    summary: 'Deactivate a block, or bring it back',
    access: { module: 'sites', right: 'delete' },
    params: byId,
    body: activation,
    response: block,
    writes: ['block'],
  }),
  decide: defineRoute({
    method: 'POST',
    path: '/blocks/decisions',
    summary: 'Approve or reject pending blocks: all of them, or none',
    access: { module: 'sites', right: 'status', admin: true },
    body: decisionInput,
    response: done,
    writes: ['block'],
  }),
};
