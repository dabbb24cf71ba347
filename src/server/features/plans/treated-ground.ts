import { sql } from 'kysely';
import type { Plan } from '../../../contract/plans';
import { toPolygons, union } from '../../../domain/geometry/clip';
import { grow } from '../../../domain/geometry/grow';
import { multiPolygon, noParts } from '../../../domain/geometry/parts';
import type { Box, PolygonRings, Position } from '../../../domain/geometry/types';
import { onlyOn } from '../../../domain/rules/no-spray';
import { cutBlocks } from '../../../domain/treatment/cut-blocks';
import { markRoutes } from '../../../domain/treatment/mark-routes';
import { METRES_PER_FOOT } from '../../../domain/units';
import { geometryColumns, readArea } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { touchesBox } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import { readPlan } from './queries';
import { gatherTreatment } from './treatment-job';

/**
 * What a plan sprayed is kept as it was cut for that day. Its area goes on following the blocks and
 * the registry, and a hive that is registered on Tuesday must not become a hole in Monday's spraying.
 */

/** A truck's spray may go a swath to either side, as the wind has it. */
export function groundAlong(lines: Position[][], swathFeet: number | null): PolygonRings[] {
  const paths = grow({ ...noParts(), lines }, Math.max(1, (swathFeet ?? 0) * METRES_PER_FOOT));
  return union(
    paths.flatMap((path) => toPolygons([path])),
    [],
  );
}

const rowsOf = (db: Db, planId: number) =>
  db.selectFrom('treatedGrounds').where('planId', '=', planId);

/** Adds the plan's routes and these blocks, but leaves those that are kept already. */
async function keepGround(trx: Db, plan: Plan, blockIds: number[], day: string): Promise<void> {
  const kept = (await rowsOf(trx, plan.id).select('siteId').execute()).map((row) => row.siteId);
  const isNew = (id: number) => !kept.includes(id);
  const job = await gatherTreatment(trx, {
    ...plan,
    blockIds: blockIds.filter(isNew),
    routeIds: plan.routes.map(({ id }) => id).filter(isNew),
    bufferFeet: 0,
    days: onlyOn(day),
  });
  // Each block is cut alone, so that it keeps the ground that it shares with one that was left.
  const blocks = job.blocks.flatMap((block) => cutBlocks([block], job.exclusions).pieces);
  const routes = markRoutes(job.routes, job.exclusions, job.swathFeet).marked;
  const grounds = [
    ...blocks.map(({ block, polygons }) => ({ siteId: block.id, polygons })),
    ...routes.map(({ route, stretches }) => ({
      siteId: route.id,
      polygons: groundAlong(
        stretches.filter(({ spray }) => spray).map(({ line }) => line),
        job.swathFeet,
      ),
    })),
  ];
  await insertMany(
    trx,
    'treatedGrounds',
    grounds
      .filter(({ polygons }) => polygons.length > 0)
      .map(({ siteId, polygons }) => ({
        planId: plan.id,
        siteId,
        ...geometryColumns(multiPolygon(polygons)),
      })),
  );
}

const blockIdsOf = (plan: Plan, isTreated: boolean) =>
  plan.blocks.filter(({ treated }) => treated === isTreated).map(({ id }) => id);

/** Until some blocks are confirmed, a treatment of the plan counts over all of them. */
export async function keepRecordedGround(trx: Db, planId: number, day: string): Promise<void> {
  const plan = await readPlan(trx, planId);
  if (plan.treatedBlockCount > 0) return;
  const records = await trx
    .selectFrom('treatments')
    .innerJoin('operations', 'operations.id', 'operationId')
    .select('id')
    .where('planId', '=', planId)
    .where('deletedAt', 'is', null)
    .execute();
  // What is kept then came from a record that has since been deleted or redated.
  if (records.length === 1)
    await trx.deleteFrom('treatedGrounds').where('planId', '=', planId).execute();
  await keepGround(trx, plan, blockIdsOf(plan, false), day);
}

export async function keepConfirmedGround(trx: Db, plan: Plan, day: string): Promise<void> {
  await trx
    .deleteFrom('treatedGrounds')
    .where('planId', '=', plan.id)
    .where(isOneOf('siteId', blockIdsOf(plan, false)))
    .execute();
  await keepGround(trx, plan, blockIdsOf(plan, true), day);
}

export async function treatedGround(db: Db, planId: number): Promise<PolygonRings[]> {
  const rows = await rowsOf(db, planId).select('geometry').orderBy('id').execute();
  return union(
    rows.flatMap(({ geometry }) => readArea(geometry).coordinates),
    [],
  );
}

/** The ids of the plans whose treated ground may touch a box. */
export const plansTreatedIn = (db: Db, box: Box) =>
  sql`select plan_id from treated_grounds where ${touchesBox(db, 'treatedGrounds', box)}`;
