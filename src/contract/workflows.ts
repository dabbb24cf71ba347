import { z } from 'zod';
import {
  describeRound,
  MOST_STOPS,
  WORKFLOW_REPEAT_LABELS,
  WORKFLOW_STATUS_LABELS,
} from '../domain/rules/workflows';
import {
  byId,
  commaList,
  dateText,
  workedOutDate,
  id,
  ids,
  idText,
  instant,
  keyOf,
  named,
  notes,
  pick,
  requiredText,
  version,
  whole,
} from './core/fields';
import { point } from './core/geojson';
import { defineKeptRecord } from './core/kept-record';
import { defineList } from './core/list';
import { defineRoute } from './core/route';

const [path, module] = ['/workflows', 'workflows'] as const;
const [status, repeats] = [keyOf(WORKFLOW_STATUS_LABELS), keyOf(WORKFLOW_REPEAT_LABELS)];
const userId = pick('Please select user');

export const workflowInput = z.object({
  name: requiredText(100, 'Please enter workflow name'),
  userId,
  actionTypeIds: ids.min(1, 'Please select workflow type'),
  repeats: repeats.default('once'),
  occurrences: whole(1, 100).nullable().default(null).describe('Weeks, for a weekly workflow'),
  startsOn: dateText.nullable().default(null).describe('Default: today'),
  dueOn: dateText.nullable().default(null).describe('A weekly one is due as its last week ends'),
  siteIds: z
    .array(id)
    .min(1, 'Please associate at least one site to workflow')
    .max(MOST_STOPS, `Please put at most ${MOST_STOPS} sites in a workflow`)
    .refine(
      (given) => new Set(given).size === given.length,
      'This site is already selected to current list',
    ),
  keepsOrder: z.boolean().default(false).describe('Otherwise the sites are put in driving order'),
  notes,
});
export type WorkflowInput = z.output<typeof workflowInput>;

export const whyNotStops = (siteIds: number[]) =>
  workflowInput.shape.siteIds.safeParse(siteIds).error?.issues[0]?.message ?? null;

const row = z.object({
  id,
  version: id,
  name: z.string(),
  status,
  userId: id,
  user: z.string(),
  actionTypes: z.string(),
  repeats,
  occurrences: z.int().nullable(),
  round: z.int().describe('The week that it is in, or closed in'),
  startsOn: dateText,
  dueOn: workedOutDate.nullable(),
  siteCount: z.int().describe('Its active sites'),
  visited: z.int().describe('Those with an operation in this round'),
  createdAt: instant,
  createdById: id,
  createdBy: z.string(),
});
export type WorkflowRow = z.output<typeof row>;

const stop = named.extend({
  siteType: z.string(),
  address: z.string(),
  active: z.boolean(),
  position: point,
  visit: z
    .object({ at: instant, by: z.string(), summary: z.string() })
    .nullable()
    .describe('The latest operation there in this round'),
});
export type Stop = z.output<typeof stop>;

const workflow = row.extend({
  actionTypeIds: z.array(id),
  siteIds: z.array(id),
  keepsOrder: z.boolean(),
  notes: z.string(),
  closedOn: dateText.nullable(),
  closedBy: z.string().nullable(),
  stops: z.array(stop),
  miles: z.number().describe('From stop to stop, in straight lines'),
  rounds: z
    .array(z.object({ number: z.int(), startsOn: dateText, visited: z.int() }))
    .describe('Up to this one'),
});
export type Workflow = z.output<typeof workflow>;

const reads = ['workflow', 'operation', 'site', 'user', 'actionTypes'] as const;
const writes = ['workflow'] as const;

export const workflowList = defineList({
  path,
  title: 'Workflows',
  module,
  reads,
  row,
  filters: {
    statuses: commaList(status).optional(),
    userIds: commaList(idText).optional(),
    repeats: commaList(repeats).optional(),
    siteId: idText.optional(),
    startsFrom: dateText.optional(),
    startsTo: dateText.optional(),
  },
  columns: {
    name: { label: 'Name', value: (one) => one.name },
    status: { label: 'Status', value: (one) => WORKFLOW_STATUS_LABELS[one.status] },
    user: { label: 'User', value: (one) => one.user },
    actionTypes: { label: 'Types', value: (one) => one.actionTypes, optional: true },
    repeats: { label: 'Repeat', value: describeRound },
    visited: { label: 'Visited', value: (one) => `${one.visited} of ${one.siteCount}` },
    startsOn: { label: 'Starts', value: (one) => one.startsOn, time: 'day' },
    dueOn: { label: 'Due', value: (one) => one.dueOn, time: 'day' },
    createdBy: { label: 'Created by', value: (one) => one.createdBy, optional: true },
  },
  sort: 'status',
  order: 'asc',
});

const { files: _files, ...kept } = defineKeptRecord({
  path,
  noun: 'workflow',
  module,
  entity: 'workflow',
  reads,
  writes,
  row: workflow,
  input: workflowInput,
});

const rainyZone = named.extend({
  inches: z.number().describe('At its wettest gauge'),
  gauge: z.string(),
  lastRainOn: dateText,
  floodSites: z.int(),
  technicianId: id.nullable(),
  technician: z.string().nullable(),
});
export type RainyZone = z.output<typeof rainyZone>;

export const workflowsApi = {
  ...kept,
  reassign: defineRoute({
    method: 'PUT',
    path: `${path}/:id/user`,
    params: byId,
    summary: 'Give a workflow to another user. What has been visited stays visited',
    access: { module, right: 'edit' },
    body: z.object({ userId, version }),
    response: workflow,
    writes,
  }),
  setClosed: defineRoute({
    method: 'PUT',
    path: `${path}/:id/closed`,
    params: byId,
    summary: 'Close a workflow, or reopen it',
    access: { module, right: 'status' },
    body: z.object({ closed: z.boolean(), version }),
    response: workflow,
    writes,
  }),
  rainyZones: defineRoute({
    method: 'GET',
    path: '/rainy-zones',
    summary: 'Zones whose recent rain reached RAIN_INCHES, and that have had no workflow for it',
    access: { module, right: 'add' },
    response: z.array(rainyZone),
    reads: ['workflow', 'operation', 'district', 'siteTypes', 'zones'],
  }),
  createAfterRain: defineRoute({
    method: 'POST',
    path: `${path}/after-rain`,
    summary: "Make a workflow of a rainy zone's flood sites",
    access: { module, right: 'add' },
    body: z.object({
      zoneId: id,
      userId: id.nullable().default(null).describe("Default: the zone's technician, or the caller"),
    }),
    response: workflow,
    creates: true,
    writes,
  }),
};
