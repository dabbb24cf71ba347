import { sql } from 'kysely';
import { leastBufferFeet } from '../../../contract/settings';
import { squareMetres } from '../../../domain/geometry/measure';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { toWkb } from '../../../domain/geometry/wkb';
import { treatmentDays } from '../../../domain/rules/no-spray';
import { OPEN_PLAN_STATUSES } from '../../../domain/rules/plans';
import { compares } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { sha256 } from '../../records/files';
import type { Services } from '../../services/services';
import { registrySignature } from '../no-spray/queries';
import { exclusionsSignature } from '../overlays/queries';
import { readSettings } from '../settings/queries';
import { measurePlan } from './tasks';
import { gatherTreatment } from './treatment-job';

/**
 * A plan's acreage follows its blocks, the exclusions and the settings. Rather than have each of
 * those remember to update it, every read first compares what it was worked out from.
 */
async function outdatedPlans(db: Db, planId: number | undefined, now: string) {
  const registry = await registrySignature(db);
  const [settings, exclusions] = [await readSettings(db), await exclusionsSignature(db)];
  const plans = await db
    .selectFrom('plans')
    .leftJoin('planAreas', 'planAreas.planId', 'plans.id')
    .select(['id', 'version', 'kind', 'method', 'status', 'scheduledAt', 'basis as storedBasis'])
    .select(
      sql<number>`(select sum(sites.version) from plan_blocks join sites on sites.id = block_id
        where plan_id = plans.id)`.as('blockVersions'),
    )
    .where((eb) => eb.or([eb('status', 'in', OPEN_PLAN_STATUSES), eb('basis', 'is', null)]))
    .where(compares('plans.id', '=', planId))
    .execute();
  return plans
    .map((plan) => {
      const days = treatmentDays(plan, now, settings.TIME_ZONE);
      const parts = [
        registry,
        days.from,
        days.to,
        plan.version,
        plan.blockVersions,
        exclusions,
        leastBufferFeet(settings, plan.method),
      ];
      return { ...plan, days, basis: sha256(parts.join(' ')) };
    })
    .filter((plan) => plan.basis !== plan.storedBasis);
}

async function storePlanArea(
  trx: Db,
  planId: number,
  basis: string,
  area: MultiPolygon,
): Promise<void> {
  await lockRows(trx, 'plans', [planId]);
  // The plan may have been deleted while its area was being worked out.
  if (!(await trx.selectFrom('plans').select('id').where('id', '=', planId).executeTakeFirst()))
    return;
  const values = { basis, squareMetres: squareMetres(area.coordinates), geometry: toWkb(area) };
  await trx
    .insertInto('planAreas')
    .values({ planId, ...values })
    .onConflict((conflict) => conflict.column('planId').doUpdateSet(values))
    .execute();
}

/** Brings one plan's stored area up to date, or every plan's. */
export async function refreshPlanAreas(
  { database, workers, now }: Services,
  planId?: number,
): Promise<void> {
  const db = database.read;
  for (const plan of await outdatedPlans(db, planId, now())) {
    const links = await db
      .selectFrom('planBlocks')
      .select('blockId')
      .where('planId', '=', plan.id)
      .execute();
    const blockIds = links.map((link) => link.blockId);
    const job = await gatherTreatment(db, {
      ...plan,
      blockIds,
      routeIds: [],
      swathFeet: null,
      bufferFeet: 0,
    });
    const area = await workers.run(measurePlan, job);
    await database.transact((trx) => storePlanArea(trx, plan.id, plan.basis, area));
  }
}
