import { z } from 'zod';
import { ACTIVITY_STATUS_LABELS, HOUR_TYPE_LABELS } from '../domain/rules/activities';
import { changesTo } from './core/changes';
import { decisionInput } from './core/decision';
import {
  atVersion,
  byId,
  commaList,
  dateText,
  done,
  givenInstant,
  id,
  idText,
  instant,
  keyOf,
  named,
  notes,
  pick,
  requiredText,
  version,
} from './core/fields';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { defineRoute } from './core/route';

const module = 'activities';
const hourType = keyOf(HOUR_TYPE_LABELS);
export const activityStatus = keyOf(ACTIVITY_STATUS_LABELS);

const activity = z.object({
  id,
  version: id,
  name: z.string(),
  userId: id,
  user: z.string(),
  actionTypeId: id,
  actionType: z.string(),
  isBillable: z.boolean().describe('Its action type is'),
  hourType,
  vehicleId: id.nullable(),
  vehicle: z.string().nullable(),
  notes: z.string(),
  startedAt: instant,
  endedAt: instant.nullable(),
  hours: z.number().nullable().describe('The time that really passed. Null while it runs'),
  status: activityStatus,
  operationCount: z.int(),
  billableMinutes: z.int().describe('Of all its operations'),
  decidedAt: instant.nullable(),
  decidedBy: z.string().nullable(),
  decisionReason: z.string().describe('Why it was sent back or reopened'),
});
export type Activity = z.output<typeof activity>;

export const activityFields = z.object({
  actionTypeId: pick('Please fill all mandatory fields: select an action type'),
  hourType: hourType.default('regular'),
  vehicleId: id.nullable().default(null),
  notes,
  startedAt: givenInstant.nullable().default(null).describe('Now, if null'),
  endedAt: givenInstant.nullable().default(null).describe('For work that is already over'),
});
export type ActivityFields = z.output<typeof activityFields>;

export const activityInput = activityFields.extend({
  closesId: id.nullable().default(null).describe('The running activity, closed in the same step'),
});
export type ActivityInput = z.output<typeof activityInput>;

export const reopening = z.object({
  version,
  reason: requiredText(1000, 'Please say why it is reopened'),
});

const reads = ['activity', 'operation'] as const;
const FILTERS = {
  userIds: commaList(idText).optional(),
  actionTypeIds: commaList(idText).optional(),
  statuses: commaList(activityStatus).optional(),
  from: dateText.optional(),
  to: dateText.optional(),
};

export const activityList = defineList({
  path: '/activities',
  title: 'Activities',
  module,
  reads,
  row: activity,
  filters: {
    ...FILTERS,
    hourTypes: commaList(hourType).optional(),
    vehicleIds: commaList(idText).optional(),
  },
  columns: {
    id: { label: 'ID', value: (row) => row.id, optional: true },
    startedAt: { label: 'Started', value: (row) => row.startedAt, time: 'dateTime' },
    user: { label: 'Person', value: (row) => row.user },
    actionType: { label: 'Action type', value: (row) => row.actionType },
    status: { label: 'Status', value: (row) => ACTIVITY_STATUS_LABELS[row.status] },
    endedAt: { label: 'Ended', value: (row) => row.endedAt, time: 'dateTime', optional: true },
    hours: { label: 'Hours', value: (row) => row.hours, decimals: 2 },
    hourType: { label: 'Hour type', value: (row) => HOUR_TYPE_LABELS[row.hourType] },
    operationCount: { label: 'Operations', value: (row) => row.operationCount, decimals: 0 },
    vehicle: { label: 'Vehicle', value: (row) => row.vehicle },
    decidedBy: { label: 'Decided by', value: (row) => row.decidedBy, optional: true },
    notes: { label: 'Notes', value: (row) => row.notes, optional: true },
  },
  sort: 'startedAt',
  order: 'desc',
});

const hoursRow = z.object({
  id: z.int().describe("The row's place in this answer"),
  userId: id,
  user: z.string(),
  actionTypeId: id,
  actionType: z.string(),
  activities: z.int(),
  regular: z.number(),
  overtime: z.number(),
  holiday: z.number(),
  total: z.number(),
  unapproved: z.number(),
});
export type HoursRow = z.output<typeof hoursRow>;

/** Closed activities only. One that crosses the first or last midnight counts as far as that. */
export const hoursList = defineList({
  path: '/activity-hours',
  title: 'Hours',
  module,
  reads: ['activity', 'district'],
  row: hoursRow,
  filters: FILTERS,
  columns: {
    user: { label: 'Person', value: (row) => row.user },
    actionType: { label: 'Action type', value: (row) => row.actionType },
    activities: { label: 'Activities', value: (row) => row.activities, decimals: 0 },
    regular: { label: 'Regular (h)', value: (row) => row.regular, decimals: 2 },
    overtime: { label: 'Overtime (h)', value: (row) => row.overtime, decimals: 2 },
    holiday: { label: 'Holiday (h)', value: (row) => row.holiday, decimals: 2 },
    total: { label: 'Total (h)', value: (row) => row.total, decimals: 2 },
    unapproved: { label: 'Unapproved (h)', value: (row) => row.unapproved, decimals: 2 },
  },
  sort: 'user',
  order: 'asc',
});

const one = { path: '/activities/:id', params: byId };
const changing = { params: byId, response: activity, writes: ['activity'] } as const;

export const activitiesApi = {
  current: defineRoute({
    method: 'GET',
    path: '/activities/current',
    summary: "The caller's running activity, if any",
    access: { module, right: 'list' },
    response: activity.nullable(),
    reads,
  }),
  vehicles: defineRoute({
    method: 'GET',
    path: '/activities/vehicles',
    summary: "Active vehicles, the caller's own first, and the one that they last drove",
    access: { module, right: 'list' },
    response: z.object({
      vehicles: z.array(named.extend({ isMine: z.boolean() })),
      lastVehicleId: id.nullable(),
    }),
    reads: ['activity', 'vehicles', 'user'],
  }),
  get: defineRoute({
    method: 'GET',
    ...one,
    summary: "One activity. Only those who oversee work see other people's",
    access: { module, right: 'list' },
    response: activity,
    reads,
  }),
  history: defineHistory('/activities', module, 'activity'),
  start: defineRoute({
    method: 'POST',
    path: '/activities',
    summary: 'Start an activity, start another in place of the running one, or enter a past one',
    access: { module, right: 'add' },
    body: activityInput,
    response: activity,
    creates: true,
    writes: ['activity'],
  }),
  close: defineRoute({
    method: 'POST',
    path: '/activities/:id/close',
    summary: "Close the caller's running activity",
    access: { module, right: 'add' },
    ...changing,
  }),
  update: defineRoute({
    method: 'PUT',
    path: one.path,
    summary: 'Correct an activity that is not approved. An end closes a running one',
    access: { module, right: 'edit' },
    body: changesTo(activityFields),
    ...changing,
  }),
  remove: defineRoute({
    method: 'DELETE',
    ...one,
    summary: 'Delete an activity in which nothing was recorded',
    access: { module, right: 'delete' },
    query: atVersion,
    response: done,
    writes: ['activity'],
  }),
  decide: defineRoute({
    method: 'POST',
    path: '/activities/decisions',
    summary: 'Approve activities, which locks them and their operations, or send them back',
    access: { module, right: 'status' },
    body: decisionInput,
    response: z.array(activity),
    writes: ['activity'],
  }),
  reopen: defineRoute({
    method: 'POST',
    path: '/activities/:id/reopen',
    summary: 'Unlock an approved activity, which then awaits approval again',
    access: { module, right: 'status' },
    body: reopening,
    ...changing,
  }),
  resubmit: defineRoute({
    method: 'POST',
    path: '/activities/:id/resubmit',
    summary: 'Ask again for approval of an activity that was sent back',
    access: { module, right: 'add' },
    body: z.object({ version }),
    ...changing,
  }),
};
