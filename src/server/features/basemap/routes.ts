import { sql } from 'kysely';
import { basemapApi } from '../../../contract/basemap';
import type { Position } from '../../../domain/geometry/types';
import { fromWkb } from '../../../domain/geometry/wkb';
import { compares } from '../../db/conditions';
import { type Caller, handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { readSettings } from '../settings/queries';
import { countiesAround } from './counties';
import { fetchTile } from './tiles';

const TILE_SECONDS = 12 * 60 * 60;

/** With or without its streets, or those alone. */
export async function readBasemap({ db }: Pick<Caller, 'db'>, areStreets?: boolean) {
  const settings = await readSettings(db);
  const own = await db
    .selectFrom('basemapFeatures')
    .selectAll()
    .where(compares(sql`kind = 'street'`, '=', areStreets))
    .orderBy('id')
    .execute();
  const centre: Position = [settings.MAP_CENTER_LONGITUDE, settings.MAP_CENTER_LATITUDE];
  return [
    ...(areStreets ? [] : countiesAround(centre)),
    ...own.map((row) => ({ ...row, geometry: fromWkb(row.geometry) })),
  ].map(({ kind, name, geometry }, id) => ({ id, geometry, properties: { kind, name } }));
}

export const basemapEndpoints = [
  handle(basemapApi.tile, async ({ db, services, params, reply }) => {
    const tile = await fetchTile(services, await readSettings(db), params);
    reply.header('cache-control', `private, max-age=${TILE_SECONDS}`);
    return tile;
  }),
  layerEndpoint(basemapApi.layer, (call) => readBasemap(call, false)),
  layerEndpoint(basemapApi.streets, (call) => readBasemap(call, true)),
];
