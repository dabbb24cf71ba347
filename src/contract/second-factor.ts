import { z } from 'zod';
import { byId, done, version } from './core/fields';
import { enrolment } from './core/problem';
import { defineRoute } from './core/route';

export const secondFactorCode = z
  .string('Please enter the code')
  .overwrite((text) => text.replace(/\s/g, ''))
  .regex(/^\d{6}$/, 'Please enter the six digits that your app shows');

const path = '/users/me/second-factor';
const withPassword = z.object({ password: z.string().min(1, 'Password is required').max(128) });
const writes = ['user'] as const;

export const secondFactorApi = {
  get: defineRoute({
    method: 'GET',
    path,
    summary: "Whether the caller signs in with an authenticator app's code, and whether they must",
    access: 'self',
    response: z.object({ isOn: z.boolean(), isRequired: z.boolean() }),
    reads: ['user', 'accessGroup'],
  }),
  begin: defineRoute({
    method: 'POST',
    path,
    summary: 'A new key for an authenticator app. It counts once a code has confirmed it',
    access: 'self',
    body: withPassword,
    response: enrolment,
  }),
  confirm: defineRoute({
    method: 'POST',
    path: `${path}/confirm`,
    summary: "Switch the second factor on, and end the caller's other sign-ins",
    access: 'self',
    body: z.object({ code: secondFactorCode }),
    response: done,
    writes,
  }),
  remove: defineRoute({
    method: 'POST',
    path: `${path}/remove`,
    summary: "Switch the second factor off, unless the caller's access group requires it",
    access: 'self',
    body: withPassword,
    response: done,
    writes,
  }),
  reset: defineRoute({
    method: 'DELETE',
    path: '/users/:id/second-factor',
    summary: "Forget a user's key, as when their phone is lost, and end their sign-ins",
    access: { module: 'users', right: 'edit' },
    params: byId,
    response: done,
    writes,
  }),
  require: defineRoute({
    method: 'PUT',
    path: '/access-groups/:id/second-factor',
    summary: 'Require a second factor of a group, which signs out members who have none, or stop',
    access: { module: 'accessGroups', right: 'edit' },
    params: byId,
    body: z.object({ isRequired: z.boolean(), version }),
    response: done,
    writes: ['accessGroup'],
  }),
};
