import { z } from 'zod';
import { defineRoute } from './core/route';
import { DEFAULT_MAP_STATE, mapState } from './map-state';

export const preferences = z.object({
  centring: z.boolean().describe("Start with one's own position centred and shared"),
  tracking: z.boolean().describe("Start with everyone's positions shown"),
  startScreen: z
    .string()
    .max(200)
    .regex(/^\/app(\/|$)/, 'Please choose a screen'),
  ...mapState.shape,
});
export type Preferences = z.output<typeof preferences>;

export const DEFAULT_PREFERENCES: Preferences = {
  centring: false,
  tracking: false,
  startScreen: '/app/today',
  ...DEFAULT_MAP_STATE,
};

export const preferencesApi = {
  update: defineRoute({
    method: 'PATCH',
    path: '/users/me/preferences',
    summary: "Change some of one's own preferences",
    access: 'self',
    body: preferences.partial().strict(),
    response: preferences,
    writes: ['user'],
  }),
};
