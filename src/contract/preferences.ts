import { z } from 'zod';
import { between } from './core/fields';
import { latitude, longitude } from './core/geojson';
import { defineRoute } from './core/route';

const layerIds = z.array(z.string().max(40)).max(100);

export const preferences = z.object({
  centring: z.boolean().describe("Start with one's own position centred and shared"),
  tracking: z.boolean().describe("Start with everyone's positions shown"),
  startScreen: z
    .string()
    .max(200)
    .regex(/^\/app(\/|$)/, 'Please choose a screen'),
  view: z
    .object({ longitude, latitude, zoom: between(0, 24) })
    .nullable()
    .describe("Null means the district's"),
  hiddenLayers: layerIds,
  unlabelledLayers: layerIds,
});
export type Preferences = z.output<typeof preferences>;

export const DEFAULT_PREFERENCES: Preferences = {
  centring: false,
  tracking: false,
  startScreen: '/app',
  view: null,
  hiddenLayers: [],
  unlabelledLayers: ['zones'],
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
