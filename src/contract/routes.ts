import { z } from 'zod';
import { activation, byId, id, ids, named } from './core/fields';
import { changesTo } from './core/changes';
import { featureCollection, givenLines, lines } from './core/geojson';
import { defineHistory } from './core/history';
import { layerQuery, typed, zoned } from './core/layer';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { answered } from './forms';
import {
  SITE_LOOKUPS,
  siteFilters,
  siteIdentityColumns,
  siteInput,
  siteOriginColumns,
  siteRow,
} from './sites';

const routeRow = siteRow.extend({ feet: z.number(), miles: z.number(), blockCount: z.int() });
export type RouteRow = z.output<typeof routeRow>;

const sprayRoute = routeRow.extend({
  ...answered,
  geometry: lines,
  blocks: z.array(named),
  planned: z.boolean(),
});
export type SprayRoute = z.output<typeof sprayRoute>;

export const routeInput = siteInput.extend({ geometry: givenLines, blockIds: ids.default([]) });
export type RouteInput = z.output<typeof routeInput>;

const reads = ['route', 'block', 'plan', ...SITE_LOOKUPS] as const;

export const routeList = defineList({
  path: '/routes',
  title: 'Routes',
  module: 'routes',
  reads: [...reads],
  row: routeRow,
  filters: siteFilters,
  columns: {
    ...siteIdentityColumns,
    miles: { label: 'Miles', value: (row) => row.miles, decimals: 2 },
    feet: { label: 'Feet', value: (row) => row.feet, decimals: 2, optional: true },
    blockCount: { label: 'Linked blocks', value: (row) => row.blockCount, decimals: 0 },
    ...siteOriginColumns,
  },
  sort: 'name',
  order: 'asc',
});

export const routesApi = {
  get: defineRoute({
    method: 'GET',
    path: '/routes/:id',
    summary: 'A route with its lines and linked blocks',
    access: { module: 'routes', right: 'list' },
    params: byId,
    response: sprayRoute,
    reads,
  }),
  history: defineHistory('/routes', 'routes', 'route'),
  layer: defineRoute({
    method: 'GET',
    path: '/layers/routes',
    summary: 'Active routes for the map',
    access: { module: 'routes', right: 'list' },
    query: layerQuery(routeList),
    response: featureCollection(
      lines,
      z.object({ name: z.string(), miles: z.number(), blockIds: z.array(id), ...typed, ...zoned }),
    ),
    reads: ['route', 'block'],
  }),
  create: defineRoute({
    method: 'POST',
    path: '/routes',
    summary: 'Add a route',
    access: { module: 'routes', right: 'add' },
    body: routeInput,
    response: sprayRoute,
    creates: true,
    writes: ['route'],
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/routes/:id',
    summary: 'Change a route, or the blocks that it is linked to',
    access: { module: 'routes', right: 'edit' },
    params: byId,
    body: changesTo(routeInput),
    response: sprayRoute,
    writes: ['route'],
  }),
  setActive: defineRoute({
    method: 'PUT',
    path: '/routes/:id/active',
    summary: 'Deactivate a route, or bring it back',
    access: { module: 'routes', right: 'delete' },
    params: byId,
    body: activation,
    response: sprayRoute,
    writes: ['route'],
  }),
};
