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

/** These need no internet. */
const drawn = (path: string, summary: string) =>
  defineRoute({
    method: 'GET',
    path,
    summary,
    access: 'staff',
    response: featureCollection(geometry, z.object({ kind: basemapKind, name: z.string() })),
    reads: ['district'],
  });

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
  layer: drawn(
    '/layers/basemap',
    "County outlines and the district's own towns, highways and water",
  ),
  streets: drawn('/layers/streets', "The district's own streets"),
};
