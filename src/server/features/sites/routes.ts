import { sql } from 'kysely';
import { DONE } from '../../../contract/core/fields';
import { directionsApi } from '../../../contract/directions';
import { blockDocuments, routeDocuments, siteDocuments } from '../../../contract/documents';
import { siteList, siteRecordsApi as api } from '../../../contract/site-records';
import { sitesApi } from '../../../contract/sites';
import { zonePlacer } from '../../../domain/zones';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { found } from '../../records/refusal';
import { documentEndpoints } from '../documents/routes';
import { readZoneShapes } from '../zones/queries';
import { sendDirections } from './directions';
import { SITE_ENTITIES, siteAsOwner } from './owner';
import { findSite, SITE_SORTS } from './queries';
import {
  createSite,
  createSiteBatch,
  setSiteActive,
  setSitesActive,
  updateSiteRecord,
  updateSites,
} from './record-operations';
import {
  readLineShapes,
  readSite,
  selectSiteRecords,
  sitesOnSpot,
  toSiteRow,
} from './record-queries';
import { countSites } from './search';

export const siteEndpoints = [
  ...listEndpoints(siteList, {
    table: 'sites',
    select: ({ db }, search, settings) => selectSiteRecords(db, search, settings),
    count: ({ db }, search, settings) => countSites(db, search, settings),
    sortBy: {
      ...SITE_SORTS,
      kind: 'sites.kind',
      priority: 'sites.priorityRank',
      feet: 'sites.lengthMetres',
      latitude: 'sites.south',
      longitude: 'sites.west',
    },
    filled: ['name', 'createdAt', 'priority'],
    toRow: toSiteRow,
  }),
  ...documentEndpoints(siteDocuments, (db, id) => siteAsOwner(db, id, ['point', 'line'])),
  ...documentEndpoints(blockDocuments, (db, id) => siteAsOwner(db, id, ['block'])),
  ...documentEndpoints(routeDocuments, (db, id) => siteAsOwner(db, id, ['route'])),
  handle(directionsApi.send, ({ write, body }) =>
    write(async (w) => ({ delivery: await sendDirections(w, body) })),
  ),
  layerEndpoint(
    api.lineLayer,
    ({ db }, scope) => readLineShapes(db, scope('sites.id', sql`sites.active`)),
    { entity: 'siteLine', list: siteList },
  ),
  handle(sitesApi.kind, async ({ db, params }) =>
    found(await findSite(db, params.id), 'site', params.id),
  ),
  handle(api.get, ({ db, params }) => readSite(db, params.id)),
  handle(api.history, async ({ db, params: { id } }) =>
    readHistory(db, SITE_ENTITIES[(await readSite(db, id)).kind], id, await findSite(db, id)),
  ),
  handle(api.check, async ({ db, body: { geometry } }) => {
    const { zone, subZone, outsideZones } = zonePlacer(await readZoneShapes(db))(geometry);
    return {
      zone: zone?.name ?? null,
      subZone: subZone?.name ?? null,
      outsideZones,
      sitesHere: geometry.type === 'Point' ? await sitesOnSpot(db, geometry.coordinates) : [],
    };
  }),
  handle(api.create, ({ write, body }) => write((w) => createSite(w, body))),
  handle(api.createBatch, ({ write, body }) =>
    write(async (w) => ({ ids: await createSiteBatch(w, body) })),
  ),
  handle(api.update, ({ write, params, body }) =>
    write((w) => updateSiteRecord(w, params.id, body)),
  ),
  handle(api.updateMany, async ({ write, body }) => {
    await write((w) => updateSites(w, body));
    return DONE;
  }),
  handle(api.setActive, ({ write, params, body }) =>
    write((w) => setSiteActive(w, params.id, body)),
  ),
  handle(api.setManyActive, async ({ write, body }) => {
    await write((w) => setSitesActive(w, body.items, body.active));
    return DONE;
  }),
];
