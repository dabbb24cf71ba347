import { z } from 'zod';
import { done } from './core/fields';
import { defineRoute } from './core/route';
import { botSolution } from './passwords';
import { preferences } from './preferences';
import { secondFactorCode } from './second-factor';
import { sharedSettings } from './settings';
import { user, username } from './users';

export const credentials = z.object({
  username,
  password: z
    .string('Password is required')
    .min(1, 'Password is required')
    .max(128, 'Please enter valid Password'),
  botSolution: botSolution.optional(),
  code: secondFactorCode.optional().describe('For a user with a second factor'),
});

export const signedIn = z.object({ token: z.string(), user });

const session = z.object({
  user,
  settings: sharedSettings,
  preferences,
  logo: z.string().nullable(),
  demo: z.boolean(),
  offline: z.boolean().describe('Whether outside services are switched off'),
  hasMapboxTiles: z.boolean(),
});
export type Session = z.output<typeof session>;

export const sessionsApi = {
  create: defineRoute({
    method: 'POST',
    path: '/sessions',
    summary: 'Sign in. Send the token as a Bearer; browsers get a cookie as well',
    access: 'public',
    body: credentials,
    response: signedIn,
  }),
  current: defineRoute({
    method: 'GET',
    path: '/sessions/current',
    summary: 'Who is signed in, with their rights and the settings',
    access: 'self',
    response: session,
    reads: ['district', 'user', 'accessGroup'],
  }),
  end: defineRoute({
    method: 'DELETE',
    path: '/sessions/current',
    summary: 'Sign out, revoking the token',
    access: 'self',
    response: done,
  }),
};
