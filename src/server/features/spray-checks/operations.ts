import type { Plan } from '../../../contract/plans';
import type { SprayCheck } from '../../../contract/spray-checks';
import { at } from '../../../domain/arrays';
import { whyNotEditPlan } from '../../../domain/rules/plans';
import {
  CHECK_LINE_LABELS,
  OUTCOME_LABELS,
  stops,
  whyNotOverride,
} from '../../../domain/rules/spray-checks';
import { lockRows } from '../../db/dialect';
import { audit } from '../../records/audit';
import { enforce, found } from '../../records/refusal';
import type { Write } from '../../records/write';
import { claimPlan } from '../plans/operations';
import { readPlan } from '../plans/queries';
import type { Assessment } from './assess';
import { checkStanding, readSprayChecks } from './queries';

async function audited(write: Write, plan: Plan, action: string): Promise<SprayCheck> {
  const check = at(await readSprayChecks(write.trx, plan.id), 0);
  const stopped = check.lines.filter(stops).map(({ key }) => CHECK_LINE_LABELS[key]);
  const after = {
    check: OUTCOME_LABELS[check.outcome],
    ...(stopped.length > 0 && { lines: stopped }),
    ...(check.overrideReason && { reason: check.overrideReason }),
  };
  await audit(write, { entity: 'plan', id: plan.id, subject: plan.name, action, after });
  return check;
}

export async function recordCheck(
  write: Write,
  plan: Plan,
  assessed: Assessment,
): Promise<SprayCheck> {
  await claimPlan(write, plan.id, plan.version);
  await write.trx
    .insertInto('sprayChecks')
    .values({
      planId: plan.id,
      postponements: plan.postponements,
      outcome: assessed.lines.some(stops) ? 'stopped' : 'passed',
      basis: JSON.stringify(assessed.basis),
      subject: JSON.stringify(assessed.subject),
      weather: assessed.weather && JSON.stringify(assessed.weather),
      lines: JSON.stringify(assessed.lines),
      createdAt: write.now,
      createdBy: write.actor.id,
    })
    .execute();
  return audited(write, plan, 'checked');
}

export async function overrideCheck(write: Write, id: number, reason: string): Promise<SprayCheck> {
  const { trx, now, actor } = write;
  const stored = trx.selectFrom('sprayChecks').select('planId').where('id', '=', id);
  const { planId } = found(await stored.executeTakeFirst(), 'pre-spray check', id);
  await lockRows(trx, 'plans', [planId]);
  const plan = await readPlan(trx, planId);
  enforce(whyNotEditPlan(plan));
  const standing = await checkStanding(trx, plan, now);
  enforce(
    standing.check?.id === id ? null : 'The plan has been checked again. Read that check first.',
  );
  enforce(whyNotOverride(standing));
  await trx
    .updateTable('sprayChecks')
    .set({
      outcome: 'overridden',
      overrideReason: reason,
      overriddenAt: now,
      overriddenBy: actor.id,
    })
    .where('id', '=', id)
    .execute();
  return audited(write, plan, 'checkOverridden');
}
