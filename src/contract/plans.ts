import { z } from 'zod';
import { yesOrNo } from '../domain/text';
import { METHOD_LABELS, PLAN_STATUS_LABELS, TREATMENT_KIND_LABELS } from '../domain/rules/plans';
import {
  atVersion,
  between,
  byId,
  commaList,
  dateText,
  done,
  givenInstant,
  id,
  ids,
  instant,
  keyOf,
  name,
  named,
  notes,
  shaped,
  text,
  version,
} from './core/fields';
import { someQuantity } from './core/amounts';
import { changesTo } from './core/changes';
import { area, featureCollection, lines } from './core/geojson';
import { defineHistory } from './core/history';
import { layerQuery } from './core/layer';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { method, treatmentKind, treatmentPreview } from './treatment-area';

const status = keyOf(PLAN_STATUS_LABELS);

const planRow = z.object({
  id,
  version: id,
  name: z.string(),
  status,
  kind: treatmentKind,
  method,
  materialId: id.nullable(),
  material: z.string().nullable(),
  rate: z.number().nullable(),
  rateUnit: z.string().nullable(),
  equipmentId: id.nullable(),
  equipment: z.string().nullable(),
  swathFeet: z.number().nullable(),
  scheduledAt: instant.nullable(),
  applicatorId: id.nullable(),
  applicator: z.string(),
  applicatorEmail: z.string(),
  licenceNumber: z.string(),
  licenceExpiresOn: dateText.nullable(),
  usesOwnProduct: z.boolean(),
  postponements: z.int(),
  isStale: z.boolean().describe('A do-not-spray entry has touched it since its latest export'),
  isPublic: z.boolean(),
  notes: z.string(),
  acres: z.number().describe('The blocks together, less the buffered exclusions'),
  blockCount: z.int(),
  treatedBlockCount: z.int(),
  exportCount: z.int(),
  createdAt: instant,
  createdBy: z.string(),
});
export type PlanRow = z.output<typeof planRow>;

const plan = planRow.extend({
  statusReason: z.string(),
  geometry: area,
  blocks: z.array(named.extend({ acres: z.number(), treated: z.boolean() })),
  routes: z.array(named.extend({ miles: z.number(), geometry: lines })),
  warnings: z.array(z.string()),
});
export type Plan = z.output<typeof plan>;

export const planInput = z.object({
  name,
  kind: treatmentKind,
  method,
  blockIds: ids.min(1, 'Please select at least one block for treatment plan'),
  routeIds: ids.default([]),
  materialId: id.nullable().default(null),
  rate: someQuantity.nullable().default(null).describe("An acre, in the material's own unit"),
  equipmentId: id.nullable().default(null),
  swathFeet: between(1, 5000).nullable().default(null),
  scheduledAt: givenInstant.nullable().default(null),
  applicatorId: id.nullable().default(null).describe('A member of staff, in place of a contractor'),
  applicator: text(100).default('').describe("A contractor's name"),
  applicatorEmail: shaped('email').default('').describe("A contractor's"),
  licenceNumber: text(50).default('').describe("A contractor's"),
  licenceExpiresOn: dateText.nullable().default(null),
  usesOwnProduct: z.boolean().default(false).describe('The contractor brings the product'),
  isPublic: z.boolean().default(false),
  notes,
});
export type PlanInput = z.output<typeof planInput>;

const statusInput = z.object({
  version,
  status,
  reason: text(1000).default(''),
  treatedBlockIds: ids.optional().describe('For Partly treated, and for Completed (default: all)'),
});
export type PlanStatusInput = z.output<typeof statusInput>;

const reads = [
  'plan',
  'block',
  'route',
  'overlay',
  'noSprayEntry',
  'healthEmergency',
  'district',
  'export',
  'materials',
  'calibration',
] as const;
const writes = ['plan', 'planRequest'] as const;

export const planList = defineList({
  path: '/treatment-plans',
  title: 'Treatment plans',
  module: 'plans',
  reads: [...reads],
  row: planRow,
  filters: {
    statuses: commaList(status).optional(),
    kinds: commaList(treatmentKind).optional(),
    methods: commaList(method).optional(),
    isPublic: z.stringbool().optional(),
    scheduledFrom: dateText.optional(),
    scheduledTo: dateText.optional(),
  },
  columns: {
    id: { label: 'ID', value: (row) => row.id },
    name: { label: 'Name', value: (row) => row.name },
    status: {
      label: 'Status',
      value: (row) => `${PLAN_STATUS_LABELS[row.status]}${row.isStale ? ', stale' : ''}`,
    },
    kind: { label: 'Activity', value: (row) => TREATMENT_KIND_LABELS[row.kind] },
    method: { label: 'Method', value: (row) => METHOD_LABELS[row.method] },
    scheduledAt: { label: 'Scheduled', value: (row) => row.scheduledAt, time: 'dateTime' },
    blockCount: { label: 'Blocks', value: (row) => row.blockCount, decimals: 0 },
    acres: { label: 'Acres', value: (row) => row.acres, decimals: 3 },
    material: { label: 'Product', value: (row) => row.material, optional: true },
    isPublic: { label: 'Public', value: (row) => yesOrNo(row.isPublic), optional: true },
    applicator: { label: 'Applicator', value: (row) => row.applicator, optional: true },
    createdBy: { label: 'Created by', value: (row) => row.createdBy, optional: true },
  },
  sort: 'id',
  order: 'desc',
});

export const plansApi = {
  get: defineRoute({
    method: 'GET',
    path: '/treatment-plans/:id',
    summary: 'A treatment plan with its blocks, routes and treatment area',
    access: { module: 'plans', right: 'list' },
    params: byId,
    response: plan,
    reads,
  }),
  history: defineHistory('/treatment-plans', 'plans', 'plan'),
  layer: defineRoute({
    method: 'GET',
    path: '/layers/treatment-plans',
    summary: 'The treatment areas of open plans, for the map',
    access: { module: 'plans', right: 'list' },
    query: layerQuery(planList),
    response: featureCollection(area, z.object({ name: z.string(), status })),
    reads,
  }),
  preview: defineRoute({
    method: 'POST',
    path: '/treatment-plans/preview',
    summary: 'What a plan with these blocks and routes would treat, saving nothing',
    access: { module: 'plans', right: 'list' },
    body: planInput
      .pick({
        kind: true,
        method: true,
        blockIds: true,
        routeIds: true,
        swathFeet: true,
        scheduledAt: true,
      })
      .extend({ planId: id.optional().describe('The plan being edited, if any') }),
    response: treatmentPreview,
    reads,
  }),
  create: defineRoute({
    method: 'POST',
    path: '/treatment-plans',
    summary: 'Add a draft plan. Approved requests on its blocks become Planned',
    access: { module: 'plans', right: 'add' },
    body: planInput,
    response: plan,
    creates: true,
    writes,
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/treatment-plans/:id',
    summary: 'Change an open plan',
    access: { module: 'plans', right: 'edit' },
    params: byId,
    body: changesTo(planInput),
    response: plan,
    writes,
  }),
  setStatus: defineRoute({
    method: 'PUT',
    path: '/treatment-plans/:id/status',
    summary: 'Schedule, postpone, complete or cancel a plan. Its requests follow',
    access: { module: 'plans', right: 'status' },
    params: byId,
    body: statusInput,
    response: plan,
    writes,
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: '/treatment-plans/:id',
    summary: 'Delete a plan that was never exported or treated',
    access: { module: 'plans', right: 'delete' },
    params: byId,
    query: atVersion,
    response: done,
    writes,
  }),
};
