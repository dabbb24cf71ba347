import { type InferResult, type RawBuilder, sql } from 'kysely';
import type { SprayRoute } from '../../../contract/routes';
import { OPEN_PLAN_STATUSES } from '../../../domain/rules/plans';
import { toFeet, toMiles } from '../../../domain/units';
import { readLines, withBox } from '../../db/columns';
import { compares, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { linkedSites } from '../sites/links';
import { selectSites, siteAnswers } from '../sites/queries';

export function selectRoutes(db: Db) {
  return selectSites(db, 'route').select([
    'sites.lengthMetres',
    sql<number>`(select count(*) from block_routes where route_id = sites.id)`.as('blockCount'),
  ]);
}

export function toRouteRow<Stored extends InferResult<ReturnType<typeof selectRoutes>>[number]>(
  stored: Stored,
) {
  return {
    ...withBox(stored),
    feet: toFeet(stored.lengthMetres),
    miles: toMiles(stored.lengthMetres),
  };
}

export async function readRouteShapes(
  db: Db,
  filter: { ids?: number[]; active?: boolean; where?: RawBuilder<boolean> },
) {
  const rows = await selectRoutes(db)
    .select(['sites.geometry', 'sites.zoneId', 'sites.subZoneId'])
    .where(filter.where ?? isOneOf('sites.id', filter.ids))
    .where(compares('sites.active', '=', filter.active))
    .orderBy('sites.id')
    .execute();
  return rows.map((row) => ({ ...toRouteRow(row), geometry: readLines(row.geometry) }));
}

export async function readRoute(db: Db, id: number): Promise<SprayRoute> {
  const route = found((await readRouteShapes(db, { ids: [id] }))[0], 'route', id);
  const openPlan = await db
    .selectFrom('planRoutes')
    .innerJoin('plans', 'plans.id', 'planRoutes.planId')
    .select('plans.id')
    .where('routeId', '=', id)
    .where('status', 'in', OPEN_PLAN_STATUSES)
    .executeTakeFirst();
  return {
    ...route,
    ...(await siteAnswers(db, route)),
    blocks: await linkedSites(db, 'route', id),
    planned: openPlan !== undefined,
  };
}
