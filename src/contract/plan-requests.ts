import { z } from 'zod';
import { REQUEST_STATUS_LABELS } from '../domain/rules/plan-requests';
import { decisionInput, routed } from './core/decision';
import {
  byId,
  commaList,
  dateText,
  done,
  id,
  idText,
  instant,
  keyOf,
  requiredText,
  version,
} from './core/fields';
import { area, featureCollection } from './core/geojson';
import { defineHistory } from './core/history';
import { layerQuery, zoned } from './core/layer';
import { defineList } from './core/list';
import { defineRoute } from './core/route';

const status = keyOf(REQUEST_STATUS_LABELS);
export const alertInput = z.object({
  alertMessage: requiredText(1000, 'Please enter Alert message'),
});

const planRequest = z.object({
  id,
  version: id,
  status,
  alertMessage: z.string(),
  blockId: id,
  blockName: z.string(),
  zone: z.string().nullable(),
  acres: z.number(),
  activityId: id.nullable(),
  responseId: id.nullable().describe('The positive result that it was raised from'),
  decidesBlock: z.boolean().describe('Its block is waiting too, and one decision settles both'),
  requestedAt: instant,
  requestedBy: z.string(),
  decidedAt: instant.nullable(),
  decidedBy: z.string().nullable(),
  decisionReason: z.string(),
  planId: id.nullable(),
  planName: z.string().nullable(),
  ...routed,
});
export type PlanRequest = z.output<typeof planRequest>;

const reads = ['planRequest', 'block', 'plan'] as const;

export const planRequestList = defineList({
  path: '/treatment-plan-requests',
  title: 'Treatment plan requests',
  module: 'planRequests',
  reads: [...reads],
  row: planRequest,
  filters: {
    statuses: commaList(status).optional(),
    zoneIds: commaList(idText).optional(),
    requestedFrom: dateText.optional(),
    requestedTo: dateText.optional(),
  },
  columns: {
    id: { label: 'ID', value: (row) => row.id },
    blockName: { label: 'Block', value: (row) => row.blockName },
    status: { label: 'Status', value: (row) => REQUEST_STATUS_LABELS[row.status] },
    alertMessage: { label: 'Alert message', value: (row) => row.alertMessage },
    acres: { label: 'Acres', value: (row) => row.acres, decimals: 3 },
    zone: { label: 'Zone', value: (row) => row.zone, optional: true },
    requestedBy: { label: 'Requested by', value: (row) => row.requestedBy },
    requestedAt: { label: 'Requested', value: (row) => row.requestedAt, time: 'date' },
    decidedBy: { label: 'Decided by', value: (row) => row.decidedBy, optional: true },
    planName: { label: 'Plan', value: (row) => row.planName, optional: true },
  },
  sort: 'requestedAt',
  order: 'desc',
});

export const planRequestsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/treatment-plan-requests/:id',
    summary: 'A treatment plan request',
    access: { module: 'planRequests', right: 'list' },
    params: byId,
    response: planRequest,
    reads,
  }),
  history: defineHistory('/treatment-plan-requests', 'planRequests', 'planRequest'),
  layer: defineRoute({
    method: 'GET',
    path: '/layers/treatment-plan-requests',
    summary: 'Pending, approved and planned requests for the map',
    access: { module: 'planRequests', right: 'list' },
    query: layerQuery(planRequestList),
    response: featureCollection(
      area,
      z.object({ name: z.string(), status, blockId: id, ...zoned }),
    ),
    reads,
  }),
  create: defineRoute({
    method: 'POST',
    path: '/treatment-plan-requests',
    summary: "Request treatment of an approved block, as part of the caller's running activity",
    access: { module: 'planRequests', right: 'add' },
    body: alertInput.extend({ blockId: id }),
    response: planRequest,
    creates: true,
    writes: ['planRequest'],
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/treatment-plan-requests/:id',
    summary: "Change an open request's alert message",
    access: { module: 'planRequests', right: 'edit' },
    params: byId,
    body: alertInput.extend({ version }),
    response: planRequest,
    writes: ['planRequest'],
  }),
  decide: defineRoute({
    method: 'POST',
    path: '/treatment-plan-requests/decisions',
    summary: 'Approve or reject pending requests: all of them, or none',
    access: { module: 'planRequests', right: 'status', admin: true },
    body: decisionInput,
    response: done,
    writes: ['planRequest', 'block'],
  }),
};
