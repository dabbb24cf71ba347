import { z } from 'zod';
import { featureCollection, geometry } from './core/geojson';
import { defineRoute } from './core/route';

export const basemapKind = z.enum([
  'county',
  'town',
  'water',
  'canal',
  'highway',
  'street',
  'place',
]);
export type BasemapKind = z.output<typeof basemapKind>;

export const basemapApi = {
  layer: defineRoute({
    method: 'GET',
    path: '/layers/basemap',
    summary: "County outlines and the district's own streets and water, which need no internet",
    access: 'staff',
    response: featureCollection(geometry, z.object({ kind: basemapKind, name: z.string() })),
    reads: ['district'],
  }),
};
