import { type RawBuilder, sql } from 'kysely';
import type { z } from 'zod';
import type { Settings } from '../../../contract/settings';
import type { NearbySite, nearbySiteList, siteMapApi } from '../../../contract/site-map';
import { centreOf, growBox } from '../../../domain/geometry/box';
import { distanceTo } from '../../../domain/geometry/distance-to';
import { distanceMetres } from '../../../domain/geometry/measure';
import { partsOf } from '../../../domain/geometry/parts';
import type { Position } from '../../../domain/geometry/types';
import { fromWkb } from '../../../domain/geometry/wkb';
import { withBox } from '../../db/columns';
import { allOf, isOneOf } from '../../db/conditions';
import { matchesSearch, touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import type { ListQuery } from '../../http/list-routes';
import { isPublished } from '../imports/queries';
import { selectAnySites, sitesOfKind } from '../sites/queries';
import { isNamedBy } from '../sites/search';

export async function readSitePoints(db: Db, where: RawBuilder<boolean>, most: number) {
  const rows = await sitesOfKind(db, 'point')
    .select(['id', 'west', 'south', 'siteTypeId', 'siteSubTypeId', 'zoneId', 'subZoneId', 'active'])
    .where(where)
    .orderBy('id')
    .limit(most)
    .execute();
  return rows.map(({ id, west, south, siteTypeId, siteSubTypeId, zoneId, subZoneId, active }) => ({
    id,
    position: [west, south] as Position,
    properties: { siteTypeId, siteSubTypeId, zoneId, subZoneId, active },
  }));
}

/** A code that is switched off finds nothing. */
export async function findMatches(
  db: Db,
  { siteIds, xref, vectorSurvCode: code }: z.output<typeof siteMapApi.matches.query>,
  settings: Settings,
) {
  const tests = [
    siteIds && isNamedBy(siteIds, settings),
    xref && isOneOf('sites.xref', settings.SITE_SEGMENTS ? [xref] : []),
    code && isOneOf('sites.vectorSurvCode', settings.EXTERNAL_SURVEILLANCE ? [code] : []),
  ].filter(Boolean);
  if (tests.length === 0) return [];
  const rows = await db
    .selectFrom('sites')
    .select(['id', 'kind', 'west', 'south', 'east', 'north'])
    .where(isPublished('sites'))
    .where(allOf(...tests))
    .orderBy('id')
    .execute();
  return rows.map(withBox).map(({ id, kind, box }) => ({ id, kind, centre: centreOf(box) }));
}

export type Nearby = ListQuery & z.output<z.ZodObject<typeof nearbySiteList.filters>>;

/** The active point sites, lines and blocks that reach into a circle. */
export async function readNearbySites(db: Db, query: Nearby): Promise<NearbySite[]> {
  const { longitude, latitude, radiusMetres, kinds = ['point', 'line', 'block'], search } = query;
  const centre: Position = [longitude, latitude];
  const rows = await selectAnySites(db)
    .select(['sites.kind', 'sites.address', 'sites.geometry'])
    .where(touchesBox(db, 'sites', growBox([...centre, ...centre], radiusMetres)))
    .where(isOneOf('sites.id', query.ids))
    .where(search ? matchesSearch(db, 'sites', search, true) : sql<boolean>`true`)
    .execute();
  // Tested here, since a planner that was told of kind or type would prefer their indexes.
  return rows
    .filter((row) => row.active && kinds.some((kind) => kind === row.kind))
    .filter((row) => query.siteTypeIds?.includes(row.siteTypeId) ?? true)
    .map(({ geometry, ...row }) => ({
      ...withBox(row),
      distanceMetres:
        row.kind === 'point'
          ? distanceMetres(centre, [row.west, row.south])
          : distanceTo(centre, partsOf(fromWkb(geometry))),
    }))
    .filter((site) => site.distanceMetres <= radiusMetres);
}
