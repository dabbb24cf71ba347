import { type InferResult, sql } from 'kysely';
import type { Plan, PlanInput } from '../../../contract/plans';
import { multiPolygon } from '../../../domain/geometry/parts';
import { rejectedRequestWarnings, whyNotTreatBlock } from '../../../domain/rules/blocks';
import { isOpenPlan, OPEN_PLAN_STATUSES } from '../../../domain/rules/plans';
import { nameSome, quoted } from '../../../domain/text';
import { localDate } from '../../../domain/time';
import { toAcres } from '../../../domain/units';
import { groupBy } from '../../../domain/arrays';
import { readArea } from '../../db/columns';
import { isOnDates, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { selectBlocks, toBlockRow } from '../blocks/queries';
import { selectStaleMarks } from '../exports/queries';
import { readHolidays } from '../inbox/queries';
import { readRouteShapes } from '../routes/queries';
import { readSettings } from '../settings/queries';
import { productWarnings } from './product';

export function selectPlans(db: Db) {
  return db
    .selectFrom('plans')
    .leftJoin('planAreas', 'planAreas.planId', 'plans.id')
    .select([
      'plans.id',
      'version',
      'name',
      'status',
      'statusReason',
      'kind',
      'method',
      'materialId',
      'rate',
      'equipmentId',
      'swathFeet',
      'scheduledAt',
      'applicator',
      'applicatorId',
      'applicatorEmail',
      'licenceNumber',
      'licenceExpiresOn',
      'usesOwnProduct',
      'postponements',
      sql<number>`case when plans.id in ${selectStaleMarks(db).select('staleMarks.planId')}
        then 1 else 0 end`.as('staleness'),
      'isPublic',
      'notes',
      'createdAt',
      'squareMetres',
      userName('plans.createdBy').as('createdBy'),
      sql<string | null>`(select name from materials where id = material_id)`.as('material'),
      sql<string | null>`(select symbol from units
        where id = (select unit_id from materials where id = material_id))`.as('rateUnit'),
      sql<string | null>`(select name from equipment where id = equipment_id)`.as('equipment'),
      sql<number>`(select count(*) from plan_blocks where plan_id = plans.id)`.as('blockCount'),
      sql<number>`(select count(*) from plan_blocks where plan_id = plans.id and treated)`.as(
        'treatedBlockCount',
      ),
      sql<number>`(select count(*) from export_plans where plan_id = plans.id)`.as('exportCount'),
    ]);
}

export function toPlanRow<Stored extends InferResult<ReturnType<typeof selectPlans>>[number]>(
  stored: Stored,
) {
  return { ...stored, isStale: stored.staleness > 0, acres: toAcres(stored.squareMetres ?? 0) };
}

/** Holidays, and a block that is to get the same kind twice that day, which is usually a mistake. */
export async function dateWarnings(
  db: Db,
  plan: Pick<PlanInput, 'kind' | 'scheduledAt' | 'blockIds'> & { planId?: number | undefined },
): Promise<string[]> {
  if (plan.scheduledAt === null) return [];
  const { TIME_ZONE } = await readSettings(db);
  const date = localDate(plan.scheduledAt, TIME_ZONE);
  const clashes = await db
    .selectFrom('planBlocks')
    .innerJoin('plans', 'plans.id', 'planBlocks.planId')
    .innerJoin('sites', 'sites.id', 'planBlocks.blockId')
    .select(['plans.name as plan', 'sites.name as block'])
    .where(isOneOf('blockId', plan.blockIds))
    .where('plans.id', '<>', plan.planId ?? 0)
    .where('plans.kind', '=', plan.kind)
    .where('status', 'in', [...OPEN_PLAN_STATUSES, 'completed'])
    .where(isOnDates('scheduledAt', [date, date], TIME_ZONE))
    .orderBy('plans.id')
    .orderBy('sites.id')
    .execute();
  const holidays = (await readHolidays(db, date, date)).map(
    ({ name }) => `That day is a holiday: ${name}.`,
  );
  const doubles = [...groupBy(clashes, (clash) => clash.plan)].map(
    ([name, rows]) =>
      `${quoted(name)} also puts ${plan.kind} on ${nameSome(rows.map((row) => quoted(row.block)))} that day.`,
  );
  return [...doubles, ...holidays];
}

export async function readPlan(db: Db, id: number): Promise<Plan> {
  const stored = await selectPlans(db)
    .select('geometry')
    .where('plans.id', '=', id)
    .executeTakeFirst();
  const plan = toPlanRow(found(stored, 'treatment plan', id));
  const blockRows = await selectBlocks(db)
    .innerJoin('planBlocks', 'planBlocks.blockId', 'sites.id')
    .select('planBlocks.treated')
    .where('planBlocks.planId', '=', id)
    // Or SQLite would go through every block in the order of their names.
    .where('sites.id', 'in', db.selectFrom('planBlocks').select('blockId').where('planId', '=', id))
    .orderBy('sites.sortKey')
    .orderBy('sites.id')
    .execute();
  const blocks = blockRows.map(toBlockRow);
  const links = await db
    .selectFrom('planRoutes')
    .select('routeId')
    .where('planId', '=', id)
    .execute();
  const warnings: string[] = [];
  if (isOpenPlan(plan.status)) {
    const settings = await readSettings(db);
    for (const block of blocks) {
      const blocker = block.treated ? null : whyNotTreatBlock(block, settings);
      if (blocker) warnings.push(`${block.name}: ${blocker}`);
    }
    warnings.push(...rejectedRequestWarnings(blocks), ...(await productWarnings(db, plan)));
    const blockIds = blocks.map((block) => block.id);
    warnings.push(...(await dateWarnings(db, { ...plan, blockIds, planId: id })));
  }
  return {
    ...plan,
    geometry: plan.geometry ? readArea(plan.geometry) : multiPolygon([]),
    blocks,
    routes: await readRouteShapes(db, { ids: links.map((link) => link.routeId) }),
    warnings,
  };
}
