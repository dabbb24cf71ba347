import { sql } from 'kysely';
import { routeList, routesApi } from '../../../contract/routes';
import { groupBy } from '../../../domain/arrays';
import { handle } from '../../http/endpoint';
import { layerEndpoint } from '../../http/layer-endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { passesSiteFilters, SITE_SORTS } from '../sites/queries';
import { createRoute, setRouteActive, updateRoute } from './operations';
import { readRoute, readRouteShapes, selectRoutes, toRouteRow } from './queries';

export const routeEndpoints = [
  ...listEndpoints(routeList, {
    table: 'sites',
    select: ({ db }, filters, settings) =>
      selectRoutes(db).where(passesSiteFilters(filters, settings.TIME_ZONE)),
    sortBy: { ...SITE_SORTS, miles: 'sites.lengthMetres', feet: 'sites.lengthMetres' },
    toRow: toRouteRow,
  }),
  layerEndpoint(
    routesApi.layer,
    async ({ db }, scope) => {
      const links = groupBy(
        await db.selectFrom('blockRoutes').selectAll().execute(),
        (link) => link.routeId,
      );
      const routes = await readRouteShapes(db, { where: scope('sites.id', sql`sites.active`) });
      return routes.map(({ id, geometry, ...route }) => ({
        id,
        geometry,
        properties: { ...route, blockIds: links.get(id)?.map((link) => link.blockId) ?? [] },
      }));
    },
    { entity: 'route', list: routeList },
  ),
  handle(routesApi.get, ({ db, params }) => readRoute(db, params.id)),
  handle(routesApi.history, ({ db, params }) => readHistory(db, 'route', params.id)),
  handle(routesApi.create, ({ write, body }) => write((w) => createRoute(w, body))),
  handle(routesApi.update, ({ write, params, body }) =>
    write((w) => updateRoute(w, params.id, body)),
  ),
  handle(routesApi.setActive, ({ write, params, body }) =>
    write((w) => setRouteActive(w, params.id, body)),
  ),
];
