import { type NearbySite, nearbySiteList, siteMapApi } from '../../../contract/site-map';
import { siteList } from '../../../contract/site-records';
import { sortKey } from '../../../domain/text';
import { handle } from '../../http/endpoint';
import { pageAndExports } from '../../http/list-routes';
import { pointLayerEndpoint } from '../../http/point-layer-endpoint';
import { readSettings } from '../settings/queries';
import { findMatches, type Nearby, readNearbySites, readSitePoints } from './queries';

function sorted(sites: NearbySite[], { sort = nearbySiteList.sort, order }: Nearby): NearbySite[] {
  const { value } = nearbySiteList.columns[sort as keyof typeof nearbySiteList.columns];
  const keyed = sites.map((site) => {
    const cell = value(site) ?? '';
    return { site, key: typeof cell === 'string' ? sortKey(cell) : cell };
  });
  keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key) || a.site.id - b.site.id);
  return (order === 'asc' ? keyed : keyed.reverse()).map(({ site }) => site);
}

export const siteMapEndpoints = [
  pointLayerEndpoint(siteMapApi.layer, {
    table: 'sites',
    entity: 'site',
    list: siteList,
    read: readSitePoints,
  }),
  handle(siteMapApi.matches, async ({ db, query }) =>
    findMatches(db, query, await readSettings(db)),
  ),
  ...pageAndExports(nearbySiteList, async ({ db }, given, _, pageSize) => {
    const [query, page] = [given as Nearby, given.page ?? 1];
    const all = sorted(await readNearbySites(db, query), query);
    return {
      items: all.slice((page - 1) * pageSize, page * pageSize),
      total: all.length,
      page,
      pageSize,
    };
  }),
];
