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

const tileNumber = (most: number) => z.coerce.number().int().min(0).max(most);

export const basemapApi = {
  tile: defineRoute({
    method: 'GET',
    path: '/basemap-tiles/:style/:z/:x/:y',
    summary: 'A 512-pixel tile from Mapbox, if the district has a maps token',
    access: 'staff',
    params: z.object({
      style: z.enum(['light', 'dark', 'satellite']),
      z: tileNumber(22),
      x: tileNumber(2 ** 22),
      y: tileNumber(2 ** 22),
    }),
    response: 'file',
  }),
  layer: defineRoute({
    method: 'GET',
    path: '/layers/basemap',
    summary: "County outlines and the district's own streets and water, which need no internet",
    access: 'staff',
    response: featureCollection(geometry, z.object({ kind: basemapKind, name: z.string() })),
    reads: ['district'],
  }),
};
