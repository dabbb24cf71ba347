import { z } from 'zod';
import { yesOrNo } from '../domain/text';
import { powers } from './access-groups';
import { changesTo } from './core/changes';
import {
  activation,
  byId,
  commaList,
  dateText,
  id,
  ids,
  idText,
  instant,
  named,
  option,
  pick,
  requiredText,
  shaped,
  text,
} from './core/fields';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { delivery } from './mail';

export const username = z
  .string('Username is required')
  .trim()
  .min(1, 'Username is required')
  .regex(/^[\w.-]{2,20}$/, 'Please enter valid User Name');

export const password = z
  .string('Password is required')
  .min(8, 'Please use a password of at least 8 characters')
  .max(128, 'Please use a password of at most 128 characters');

const identity = z.object({
  username,
  firstName: requiredText(100, 'Please enter a first name'),
  lastName: text(100).default(''),
  email: shaped('email').default(''),
});

export const newUser = identity.extend({ password });

/** Whoever is signed in. */
export const user = powers.extend({
  id,
  username: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  roleId: id,
  role: z.string(),
  columns: z.record(z.string(), z.array(z.string())),
});
export type User = z.output<typeof user>;

export const fullName = (person: Pick<User, 'firstName' | 'lastName'>) =>
  `${person.firstName} ${person.lastName}`.trim();

export const userInput = identity.extend({
  accessGroupId: pick('Please select an access group'),
  phone: shaped('phone', 40).default(''),
  departmentId: id.nullable().default(null),
  managerId: id.nullable().default(null),
  licenceNumber: text(50).default(''),
  licenceExpiresOn: dateText.nullable().default(null),
  vehicleIds: ids.default([]),
});
export type UserInput = z.output<typeof userInput>;

const userRow = z.object({
  id,
  version: id,
  name: z.string(),
  username: z.string(),
  firstName: z.string(),
  lastName: z.string(),
  email: z.string(),
  phone: z.string(),
  accessGroupId: id,
  accessGroup: z.string(),
  departmentId: id.nullable(),
  department: z.string().nullable(),
  managerId: id.nullable(),
  manager: z.string().nullable(),
  licenceNumber: z.string(),
  licenceExpiresOn: z.string().nullable(),
  active: z.boolean(),
  isInvited: z.boolean().describe('Has not chosen a password yet'),
  lastSignInAt: instant.nullable(),
});

const userRecord = userRow.extend({
  vehicles: z.array(named),
  powers,
  hasSecondFactor: z.boolean(),
  isLastSuperAdmin: z.boolean(),
});
export type UserRecord = z.output<typeof userRecord>;

const reads = ['user', 'accessGroup', 'departments', 'vehicles'] as const;
const writes = ['user', 'mail'] as const;
const module = 'users';

export const userList = defineList({
  path: '/users',
  title: 'Users',
  module,
  reads,
  row: userRow,
  filters: {
    accessGroupIds: commaList(idText).optional(),
    departmentIds: commaList(idText).optional(),
    active: z.stringbool().optional(),
    licenceExpiresBy: dateText.optional(),
  },
  columns: {
    id: { label: 'ID', value: (row) => row.id, optional: true },
    name: { label: 'Name', value: (row) => row.name },
    username: { label: 'Username', value: (row) => row.username },
    accessGroup: { label: 'Access group', value: (row) => row.accessGroup },
    department: { label: 'Department', value: (row) => row.department },
    manager: { label: 'Manager', value: (row) => row.manager },
    email: { label: 'E-mail', value: (row) => row.email, optional: true },
    phone: { label: 'Phone', value: (row) => row.phone, optional: true },
    licenceNumber: { label: 'Licence', value: (row) => row.licenceNumber, optional: true },
    licenceExpiresOn: {
      label: 'Licence expires',
      value: (row) => row.licenceExpiresOn,
      time: 'day',
    },
    lastSignInAt: {
      label: 'Last sign-in',
      value: (row) => row.lastSignInAt,
      time: 'dateTime',
      optional: true,
    },
    active: { label: 'Active', value: (row) => yesOrNo(row.active) },
  },
  sort: 'name',
  order: 'asc',
});

export const usersApi = {
  options: defineRoute({
    method: 'GET',
    path: '/users/options',
    summary: 'Staff, for a picker',
    access: 'staff',
    response: z.array(option),
    reads,
  }),
  get: defineRoute({
    method: 'GET',
    path: '/users/:id',
    summary: 'A user',
    access: { module, right: 'list' },
    params: byId,
    response: userRecord,
    reads,
  }),
  history: defineHistory('/users', module, 'user'),
  create: defineRoute({
    method: 'POST',
    path: '/users',
    summary: 'Add a user. Without a password, they are invited by e-mail to choose one',
    access: { module, right: 'add' },
    body: userInput.extend({ password: password.nullable().default(null) }),
    response: userRecord.extend({ invitation: delivery.nullable() }),
    creates: true,
    writes,
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/users/:id',
    summary: 'Change a user',
    access: { module, right: 'edit' },
    params: byId,
    body: changesTo(userInput),
    response: userRecord,
    writes,
  }),
  setActive: defineRoute({
    method: 'PUT',
    path: '/users/:id/active',
    summary: 'Deactivate a user, which ends their sign-ins, or bring them back',
    access: { module, right: 'status' },
    params: byId,
    body: activation,
    response: userRecord,
    writes,
  }),
  sendLink: defineRoute({
    method: 'POST',
    path: '/users/:id/password-links',
    summary: 'Mail a user a link with which to choose a password',
    access: { module, right: 'edit' },
    params: byId,
    response: z.object({ delivery }),
    writes,
  }),
};
