import { z } from 'zod';
import { SITE_KIND_LABELS } from '../domain/site-kinds';
import { toFeet } from '../domain/units';
import { between, commaList, id, idText, text } from './core/fields';
import { latitude, longitude } from './core/geojson';
import { layerQuery, typed, zoned } from './core/layer';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { siteList } from './site-records';
import { SITE_LOOKUPS, siteIdentityColumns, siteKind, siteRow } from './sites';

/** What the map asks about sites: where they all are, which one has a code, and which are near. */

const access = { module: 'sites', right: 'list' } as const;

/** Ten miles. */
export const MOST_RADIUS_METRES = 16_093.44;

const given = (schema: z.ZodNumber) =>
  z.string('Invalid point selection').min(1).transform(Number).pipe(schema);

const nearbySite = siteRow.extend({
  kind: siteKind,
  address: z.string(),
  distanceMetres: z.number().describe('To its nearest part, and 0 inside a block'),
});
export type NearbySite = z.output<typeof nearbySite>;

export const nearbySiteList = defineList({
  path: '/nearby-sites',
  title: 'Nearby sites',
  module: 'sites',
  reads: ['site', 'block', ...SITE_LOOKUPS],
  row: nearbySite,
  filters: {
    longitude: given(longitude),
    latitude: given(latitude),
    radiusMetres: z.coerce.number().pipe(between(0, MOST_RADIUS_METRES)),
    kinds: commaList(siteKind.exclude(['route'])).optional(),
    siteTypeIds: commaList(idText).optional(),
  },
  columns: {
    ...siteIdentityColumns,
    kind: { label: 'Kind', value: (row) => SITE_KIND_LABELS[row.kind] },
    address: { label: 'Address', value: (row) => row.address },
    distance: { label: 'Distance (ft)', value: (row) => toFeet(row.distanceMetres), decimals: 0 },
  },
  sort: 'distance',
  order: 'asc',
});

export const siteMapApi = {
  layer: defineRoute({
    method: 'GET',
    path: '/layers/sites',
    summary: 'Every point site, active or not, as packed columns',
    access,
    query: layerQuery(siteList),
    response: 'points',
    properties: z.object({ ...typed, ...zoned, active: z.boolean() }),
    reads: ['site'],
  }),
  matches: defineRoute({
    method: 'GET',
    path: '/sites/matches',
    summary: 'The sites of any kind that have these ids, this XRef or this VectorSurv code',
    access,
    query: z.object({
      siteIds: siteList.filters.siteIds,
      xref: siteList.filters.xref,
      vectorSurvCode: text(30).optional(),
    }),
    response: z.array(z.object({ id, kind: siteKind, centre: z.tuple([longitude, latitude]) })),
  }),
};
