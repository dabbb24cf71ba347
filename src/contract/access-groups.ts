import { z } from 'zod';
import { MODULE_LABELS, RIGHTS } from '../domain/rights';
import { yesOrNo } from '../domain/text';
import { changesTo } from './core/changes';
import {
  activation,
  atVersion,
  byId,
  done,
  id,
  keyOf,
  name,
  off,
  option,
  text,
} from './core/fields';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { defineRoute } from './core/route';

const rights = z.partialRecord(keyOf(MODULE_LABELS), z.array(z.enum(RIGHTS)).max(RIGHTS.length));
const flags = {
  isAdmin: z.boolean(),
  approvesActivities: z.boolean(),
  approvesReconciliations: z.boolean(),
  isSystemUser: z.boolean(),
};
const columns = z
  .record(z.string(), z.array(z.string()).max(100))
  .describe('The columns that lists open with, by the path of the list');

export const powers = z.object({ rights, isSuperAdmin: z.boolean(), ...flags });

export const groupInput = z.object({
  name,
  description: text(500).default(''),
  rights: rights.default({}),
  isAdmin: off,
  approvesActivities: off,
  approvesReconciliations: off,
  isSystemUser: off,
  columns: columns.default({}),
});
export type GroupInput = z.output<typeof groupInput>;

const groupRow = z.object({
  id,
  version: id,
  name: z.string(),
  description: z.string(),
  active: z.boolean(),
  userCount: z.int(),
  requiresSecondFactor: z.boolean(),
  isSuperAdmin: z.boolean(),
  ...flags,
});
const accessGroup = groupRow.extend({ rights, columns });
export type AccessGroup = z.output<typeof accessGroup>;

const reads = ['accessGroup', 'user'] as const;
const writes = ['accessGroup'] as const;
const module = 'accessGroups';
const one = { path: '/access-groups/:id', params: byId };

export const groupList = defineList({
  path: '/access-groups',
  title: 'Access groups',
  module,
  reads,
  row: groupRow,
  filters: { active: z.stringbool().optional(), isAdmin: z.stringbool().optional() },
  columns: {
    id: { label: 'ID', value: (row) => row.id },
    name: { label: 'Name', value: (row) => row.name },
    description: { label: 'Description', value: (row) => row.description },
    userCount: { label: 'Active users', value: (row) => row.userCount, decimals: 0 },
    isAdmin: { label: 'Approves', value: (row) => yesOrNo(row.isAdmin) },
    active: { label: 'Active', value: (row) => yesOrNo(row.active) },
  },
  sort: 'id',
  order: 'asc',
});

export const groupsApi = {
  options: defineRoute({
    method: 'GET',
    path: '/access-groups/options',
    summary: 'Access groups, for a picker',
    access: 'staff',
    response: z.array(option),
    reads,
  }),
  get: defineRoute({
    method: 'GET',
    ...one,
    summary: 'An access group with its rights and list columns',
    access: { module, right: 'list' },
    response: accessGroup,
    reads,
  }),
  history: defineHistory('/access-groups', module, 'accessGroup'),
  create: defineRoute({
    method: 'POST',
    path: '/access-groups',
    summary: "Add an access group, with no right that the caller's own lacks",
    access: { module, right: 'add' },
    body: groupInput,
    response: accessGroup,
    creates: true,
    writes,
  }),
  update: defineRoute({
    method: 'PUT',
    ...one,
    summary: 'Change an access group. Its members feel it at once',
    access: { module, right: 'edit' },
    body: changesTo(groupInput),
    response: accessGroup,
    writes,
  }),
  setActive: defineRoute({
    method: 'PUT',
    path: '/access-groups/:id/active',
    params: byId,
    summary: 'Deactivate an access group, which signs its members out, or bring it back',
    access: { module, right: 'status' },
    body: activation,
    response: accessGroup,
    writes,
  }),
  remove: defineRoute({
    method: 'DELETE',
    ...one,
    summary: 'Delete an access group that nobody is in',
    access: { module, right: 'delete' },
    query: atVersion,
    response: done,
    writes,
  }),
};
