import { z } from 'zod';
import { id } from './core/fields';
import { area, featureCollection } from './core/geojson';
import { defineRoute } from './core/route';

export const zonesApi = {
  layer: defineRoute({
    method: 'GET',
    path: '/layers/zones',
    summary: 'Zones and sub-zones for the map',
    access: 'staff',
    response: featureCollection(
      area,
      z.object({
        zoneId: id,
        name: z.string(),
        parentName: z.string().nullable(),
        acres: z.number(),
      }),
    ),
    reads: ['zones', 'district'],
  }),
};
