import { z } from 'zod';
import { isFix } from '../domain/rules/tracking';
import { between, dateText, done, id, instant } from './core/fields';
import { latitude, longitude } from './core/geojson';
import { defineRoute } from './core/route';

const tracked = z.object({
  userId: id,
  firstName: z.string(),
  lastName: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  accuracyMetres: z.number().nullable(),
  at: instant,
  ageSeconds: z.int().describe("By the server's clock"),
});
export type Tracked = z.output<typeof tracked>;

export const positionInput = z
  .object({ latitude, longitude, accuracyMetres: between(0, 1e8).nullable().default(null) })
  .refine((given) => isFix([given.longitude, given.latitude]), {
    path: ['latitude'],
    error: 'A position of 0, 0 means that the device has no fix',
  });
export type PositionInput = z.output<typeof positionInput>;

export const trackingApi = {
  list: defineRoute({
    method: 'GET',
    path: '/positions',
    summary: 'Where each person last was, or last was on a date',
    access: { module: 'tracking', right: 'list' },
    query: z.object({ date: dateText.optional() }),
    response: z.array(tracked),
    isBackground: true,
  }),
  share: defineRoute({
    method: 'PUT',
    path: '/users/me/position',
    summary: "Share one's own position",
    access: { module: 'tracking', right: 'add' },
    body: positionInput,
    response: done,
    isBackground: true,
  }),
};
