import { sql } from 'kysely';
import type { Plan } from '../../../contract/plans';
import {
  type CheckStanding,
  type SprayCheck,
  sprayChecksApi,
} from '../../../contract/spray-checks';
import { isOpenPlan } from '../../../domain/rules/plans';
import { whyNotCleared, whyNotOverride } from '../../../domain/rules/spray-checks';
import type { Db } from '../../db/tables';
import { userName } from '../../records/names';
import { remembered } from '../../records/remembered';
import type { AlertSource } from '../alerts/source';
import { readPlan } from '../plans/queries';
import { type Basis, changesSince, sceneOf } from './scene';

/** Every check of a plan as it stood, with its override, newest first. */
export async function readSprayChecks(
  db: Db,
  planId: number,
): Promise<(SprayCheck & { basis: Basis })[]> {
  const rows = await db
    .selectFrom('sprayChecks')
    .select(['id', 'planId', 'outcome', 'basis', 'subject', 'weather', 'lines'])
    .select(['createdAt', 'overrideReason', 'overriddenAt'])
    .select([
      userName('sprayChecks.createdBy').as('createdBy'),
      userName<string | null>('sprayChecks.overriddenBy').as('overriddenBy'),
    ])
    .where('planId', '=', planId)
    .orderBy('id', 'desc')
    .execute();
  return rows.map((row) => ({
    ...row,
    basis: JSON.parse(row.basis) as Basis,
    subject: JSON.parse(row.subject) as SprayCheck['subject'],
    weather: JSON.parse(row.weather ?? 'null') as SprayCheck['weather'],
    lines: JSON.parse(row.lines) as SprayCheck['lines'],
  }));
}

/** Whether a check holds is worked out on reading, so no write has to remember to void it. */
export async function checkStanding(db: Db, plan: Plan, now: string): Promise<CheckStanding> {
  const [check = null, ...earlier] = await readSprayChecks(db, plan.id);
  const voidedBy =
    check && isOpenPlan(plan.status)
      ? changesSince(check.basis, (await sceneOf(db, plan, now)).basis)
      : [];
  return { check, voidedBy, earlier };
}

/** Coming plans that have lost their check, or wait for an override, before the crew leaves. */
export const uncheckedPlans: AlertSource = remembered(
  sprayChecksApi.standing.reads,
  async (db, now) => {
    const coming = await db
      .selectFrom('plans')
      .select('id')
      .where(
        sql<boolean>`(status = 'scheduled' or status in ('draft', 'postponed')
          and id in (select plan_id from spray_checks where outcome = 'stopped'))`,
      )
      .where('scheduledAt', '>=', now)
      .orderBy('scheduledAt')
      .execute();
    const alerts = [];
    for (const { id } of coming) {
      const plan = await readPlan(db, id);
      const standing = await checkStanding(db, plan, now);
      const [detail, isUrgent] = [whyNotCleared(standing), plan.status === 'scheduled'];
      const title = `${plan.name} ${isUrgent ? 'is scheduled, but not cleared' : 'is stopped by its check'}`;
      if (detail && (isUrgent || !whyNotOverride(standing)))
        alerts.push({ kind: 'uncheckedPlan' as const, id, title, detail, isUrgent });
    }
    return alerts;
  },
);
