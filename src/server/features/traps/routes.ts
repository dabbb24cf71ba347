import { sql } from 'kysely';
import { DONE } from '../../../contract/core/fields';
import { uncollectedLayer } from '../../../contract/readings';
import { collectionList, pickupsApi, placementsApi, trapsApi } from '../../../contract/traps';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { kindEndpoints } from '../operations/routes';
import { readSettings, todayOf } from '../settings/queries';
import { trapPickup, trapPlacement } from './kinds';
import { createCollection, deleteCollection, setCounts, updateCollection } from './operations';
import { isListedTrap, readCollection, selectCollections, toCollectionRow } from './queries';
import { collectTraps, placeTraps } from './rounds';

export const trapEndpoints = [
  ...listEndpoints(collectionList, {
    table: 'trapCollections',
    searchIn: 'sites',
    select: (call, filters, settings) =>
      selectCollections(call.db, settings).where(
        isListedTrap(filters, settings, todayOf(call, settings)),
      ),
    async count(call, filters, settings) {
      const counted = call.db
        .selectFrom('trapCollections')
        .select(sql<number>`count(*)`.as('total'))
        .where(isListedTrap(filters, settings, todayOf(call, settings)));
      return (await counted.executeTakeFirstOrThrow()).total;
    },
    sortBy: { site: 'sites.sortKey', placedBy: 'placer', identifiedBy: 'identifier' },
    toRow: toCollectionRow,
  }),
  layerEndpoint(
    uncollectedLayer,
    async ({ db }, scope) => {
      const rows = await selectCollections(db, await readSettings(db))
        .where(scope('trapCollections.id', sql`trap_collections.status = 'uncollected'`))
        .orderBy('trapCollections.id')
        .execute();
      return rows.map(toCollectionRow).map((trap) => ({
        id: trap.id,
        geometry: { type: 'Point' as const, coordinates: trap.position },
        properties: trap,
      }));
    },
    { entity: 'trapCollection', list: collectionList },
  ),
  ...kindEndpoints(placementsApi, trapPlacement),
  ...kindEndpoints(pickupsApi, trapPickup),
  handle(trapsApi.get, ({ db, params }) => readCollection(db, params.id)),
  handle(trapsApi.history, ({ db, params }) => readHistory(db, 'trapCollection', params.id)),
  handle(trapsApi.place, ({ write, body }) => write((w) => placeTraps(w, body))),
  handle(trapsApi.collect, ({ write, body }) => write((w) => collectTraps(w, body))),
  handle(trapsApi.create, ({ write, body }) => write((w) => createCollection(w, body))),
  handle(trapsApi.update, ({ write, params, body }) =>
    write((w) => updateCollection(w, params.id, body)),
  ),
  handle(trapsApi.setCounts, ({ write, params, body }) =>
    write((w) => setCounts(w, params.id, body)),
  ),
  handle(trapsApi.remove, ({ write, params, query }) =>
    write((w) => deleteCollection(w, params.id, query.version)).then(() => DONE),
  ),
];
