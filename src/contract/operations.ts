import { z } from 'zod';
import {
  OPERATION_KINDS,
  OPERATION_LABELS,
  type OperationKind,
  OPERATIONS,
} from '../domain/rules/operations';
import { activityStatus } from './activities';
import { changesTo } from './core/changes';
import type { Entity } from './core/entities';
import {
  atVersion,
  between,
  byId,
  commaList,
  dateText,
  workedOutDate,
  done,
  givenInstant,
  id,
  idText,
  instant,
  maybe,
  notes,
  requiredText,
  whole,
} from './core/fields';
import { defineHistory } from './core/history';
import { type Column, defineList } from './core/list';
import { defineRoute } from './core/route';

const kind = z.enum(OPERATION_KINDS);

export const WEATHER = { windMph: maybe(between(0, 150)), fahrenheit: maybe(between(-40, 130)) };

/** What is given for every kind of operation. Its activity, site and request never change. */
export const operationInput = z.object({
  activityId: maybe(id).describe("The caller's running activity, if null"),
  siteId: maybe(id),
  serviceRequestId: maybe(id),
  startedAt: maybe(givenInstant).describe('Now, if null'),
  endedAt: maybe(givenInstant),
  chosenReinspectOn: maybe(dateText).describe('If null, it follows from what was found or done'),
  billableMinutes: maybe(whole(0, 1440)),
  comments: notes,
});
export type OperationInput = z.output<typeof operationInput>;

export const operation = z.object({
  id,
  version: id,
  kind,
  name: z.string(),
  summary: z.string(),
  activityId: id.nullable(),
  activityStatus: activityStatus.nullable(),
  userId: id,
  user: z.string(),
  siteId: id.nullable(),
  site: z.string().nullable(),
  serviceRequestId: id.nullable(),
  zone: z.string().nullable(),
  startedAt: instant,
  endedAt: instant.nullable(),
  day: workedOutDate.describe("The district's date at its start"),
  reinspectOn: workedOutDate.nullable(),
  chosenReinspectOn: dateText.nullable(),
  billableMinutes: z.int().nullable(),
  comments: z.string(),
  deletedAt: instant.nullable(),
  deletedBy: z.string().nullable(),
  deletedReason: z.string(),
});
export type Operation = z.output<typeof operation>;

export const deletion = z.object({ reason: requiredText(1000, 'Please say why it is deleted') });

export const OPERATION_READS = ['operation', 'activity'] as const;

interface Declaration<Shape, Details> {
  kind: OperationKind;
  path: string;
  /** The kind's own fields, as given and as read back. */
  fields: Shape;
  details: Details;
  writes?: readonly Entity[];
}

/** The routes of one kind of operation. */
export function defineOperation<Shape extends z.ZodRawShape, Details extends z.ZodRawShape>(
  declared: Declaration<Shape, Details>,
) {
  const { path, fields, details } = declared;
  const { label, module } = OPERATIONS[declared.kind];
  const [input, response] = [operationInput.extend(fields), operation.extend(details)];
  const changeable = operationInput
    .omit({ activityId: true, siteId: true, serviceRequestId: true })
    .extend(fields);
  const writes = [
    'operation',
    'site',
    'siteLine',
    'serviceRequest',
    ...(declared.writes ?? []),
  ] as const;
  const one = { path: `${path}/:id`, params: byId };
  return {
    kind: declared.kind,
    input,
    get: defineRoute({
      method: 'GET',
      ...one,
      summary: `${label}: one record`,
      access: { module, right: 'list' },
      response,
      reads: OPERATION_READS,
    }),
    history: defineHistory(path, module, 'operation'),
    create: defineRoute({
      method: 'POST',
      path,
      summary: `${label}: record one in an activity`,
      access: { module, right: 'add' },
      body: input,
      response,
      creates: true,
      writes,
    }),
    update: defineRoute({
      method: 'PUT',
      ...one,
      summary: `${label}: correct one, unless its activity is approved`,
      access: { module, right: 'edit' },
      body: changesTo(changeable),
      response,
      writes,
    }),
    remove: defineRoute({
      method: 'DELETE',
      ...one,
      summary: `${label}: undo one. It is kept, marked as deleted`,
      access: { module, right: 'delete' },
      query: atVersion.extend(deletion.shape),
      response: done,
      writes,
    }),
  };
}

export const OPERATION_FILTERS = {
  siteId: idText.optional(),
  serviceRequestId: idText.optional(),
  activityId: idText.optional(),
  userIds: commaList(idText).optional(),
  zoneIds: commaList(idText).optional(),
  from: dateText.optional(),
  to: dateText.optional(),
  deleted: z.stringbool().optional().describe('Default: false'),
};

type Columns<Key extends string> = Record<Key, Column<Operation>>;

export const FIRST_COLUMNS: Columns<'id' | 'startedAt' | 'site'> = {
  id: { label: 'ID', value: (row) => row.id, optional: true },
  startedAt: { label: 'When', value: (row) => row.startedAt, time: 'dateTime' },
  site: { label: 'Site', value: (row) => row.site },
};

export const LAST_COLUMNS: Columns<'user' | 'zone' | 'reinspectOn' | 'comments' | 'deletedReason'> =
  {
    user: { label: 'By', value: (row) => row.user },
    zone: { label: 'Zone', value: (row) => row.zone, optional: true },
    reinspectOn: {
      label: 'Reinspection',
      value: (row) => row.reinspectOn,
      time: 'day',
      optional: true,
    },
    comments: { label: 'Comments', value: (row) => row.comments, optional: true },
    deletedReason: { label: 'Deleted because', value: (row) => row.deletedReason, optional: true },
  };

export const operationList = defineList({
  path: '/operations',
  title: 'Operations',
  module: 'operations',
  reads: OPERATION_READS,
  row: operation,
  filters: { ...OPERATION_FILTERS, kinds: commaList(kind).optional() },
  columns: {
    ...FIRST_COLUMNS,
    kind: { label: 'Operation', value: (row) => OPERATION_LABELS[row.kind] },
    summary: { label: 'What', value: (row) => row.summary },
    billableMinutes: {
      label: 'Billable (min)',
      value: (row) => row.billableMinutes,
      decimals: 0,
      optional: true,
    },
    ...LAST_COLUMNS,
  },
  sort: 'startedAt',
  order: 'desc',
});

const fieldState = z.object({
  id,
  name: z.string(),
  active: z.boolean(),
  siteTypeId: id,
  siteType: z.string(),
  acres: z.number().nullable(),
  billable: z.boolean(),
  flags: z.array(z.object({ id, name: z.string(), isHazard: z.boolean(), advice: z.string() })),
  exclusions: z.array(z.string()).describe('A warning for each that a point site lies within'),
  offers: z.array(kind).describe("The operations that its type and the district's settings allow"),
  lastAction: z.object({ id, kind, startedAt: instant, summary: z.string() }).nullable(),
  lastTreatedAt: instant.nullable(),
  lastMaterial: z.string().nullable(),
  residualUntil: workedOutDate.nullable(),
  residualMaterial: z.string().nullable(),
  residualDaysLeft: z.int().nullable(),
  lastBillableMinutes: z.int().nullable(),
  nextDueOn: workedOutDate.nullable(),
});
export type FieldState = z.output<typeof fieldState>;

export const operationsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/operations/:id',
    summary: "What any operation has. The rest is under its kind's own path",
    access: { module: 'operations', right: 'list' },
    params: byId,
    response: operation,
    reads: OPERATION_READS,
  }),
  fieldState: defineRoute({
    method: 'GET',
    path: '/sites/:id/field-state',
    summary: 'What was last done at a site, line, block or route, and what can be done there',
    access: { module: 'operations', right: 'list' },
    params: byId,
    response: fieldState,
    reads: ['operation', 'site', 'siteLine', 'block', 'plan', 'siteTypes', 'district'],
  }),
};
