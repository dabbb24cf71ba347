import { z } from 'zod';
import { done, name, text } from './core/fields';
import { latitude, longitude, point } from './core/geojson';
import { defineRoute } from './core/route';
import { signedIn } from './sessions';
import { timeZone } from './settings/district';
import { newUser } from './users';

const code = text(40).default('').describe('The one-time code, unless the call is from loopback');

export const newDistrict = z.object({
  code,
  name,
  timeZone,
  latitude,
  longitude,
  administrator: newUser,
});

export const setupApi = {
  state: defineRoute({
    method: 'GET',
    path: '/setup',
    summary: 'Whether this server holds a district yet',
    access: 'public',
    response: z.object({
      state: z.enum(['empty', 'demo', 'ready']),
      districtName: z.string(),
      subtitle: z.string(),
      logo: z.string().nullable().describe("The logo's checksum, if there is one"),
      needsBotCheck: z.boolean().describe('Whether signing in from here does'),
      needsCode: z.boolean(),
      demoAccounts: z.array(
        z.object({ username: z.string(), password: z.string(), role: z.string() }),
      ),
    }),
    reads: ['district'],
  }),
  counties: defineRoute({
    method: 'GET',
    path: '/setup/counties',
    summary: 'US counties by name, to centre a new map on',
    access: 'public',
    query: z.object({ search: text(100) }),
    response: z.array(z.object({ name: z.string(), centre: point })),
  }),
  district: defineRoute({
    method: 'POST',
    path: '/setup/district',
    summary: 'Set up a new district on an empty server, and sign its administrator in',
    access: 'public',
    body: newDistrict,
    response: signedIn,
    writes: ['district'],
  }),
  demo: defineRoute({
    method: 'POST',
    path: '/setup/demo',
    summary: 'Fill an empty server with the demo district',
    access: 'public',
    body: z.object({ code }),
    response: done,
    writes: ['district'],
  }),
};
