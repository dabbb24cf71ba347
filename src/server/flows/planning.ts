import type { Changes } from '../../contract/core/changes';
import { DONE } from '../../contract/core/fields';
import { type Plan, type PlanInput, plansApi, type PlanStatusInput } from '../../contract/plans';
import { whyNotCleared } from '../../domain/rules/spray-checks';
import { lockSection } from '../db/dialect';
import { markStalePlans, REGISTRY_LOCK } from '../features/exports/stale';
import { followPlans } from '../features/plan-requests/operations';
import { refreshPlanAreas } from '../features/plans/areas';
import {
  claimPlan,
  createPlan,
  deletePlan,
  idsOf,
  movePlan,
  newlyTreated,
  updatePlan,
} from '../features/plans/operations';
import { readPlan } from '../features/plans/queries';
import { checkStanding } from '../features/spray-checks/queries';
import { type Caller, handle } from '../http/endpoint';
import { enforce } from '../records/refusal';
import type { Write } from '../records/write';

/** A plan and the requests on its blocks change together. */

export async function planTreatment(write: Write, input: PlanInput): Promise<Plan> {
  const plan = await createPlan(write, input);
  await followPlans(write, input.blockIds);
  return plan;
}

async function revisePlan(write: Write, id: number, changes: Changes<PlanInput>): Promise<Plan> {
  // Before the plan's own lock, as an export takes them.
  await lockSection(write.trx, REGISTRY_LOCK);
  const before = await claimPlan(write, id, changes.version);
  const input = {
    ...before,
    blockIds: idsOf(before.blocks),
    routeIds: idsOf(before.routes),
    ...changes,
  };
  const plan = await updatePlan(write, before, input);
  await followPlans(write, [...idsOf(before.blocks), ...input.blockIds]);
  // On another day, other entries are in force.
  if (plan.scheduledAt !== before.scheduledAt) await markStalePlans(write, { planId: id });
  return plan;
}

export async function setPlanStatus(
  write: Write,
  id: number,
  input: PlanStatusInput,
): Promise<Plan> {
  const before = await claimPlan(write, id, input.version);
  const plan = await movePlan(write, before, input);
  if (plan.status === 'scheduled')
    enforce(whyNotCleared(await checkStanding(write.trx, plan, write.now)));
  await followPlans(write, idsOf(plan.blocks), {
    planId: id,
    blockIds: newlyTreated(before, input),
  });
  return plan;
}

async function discardPlan(write: Write, id: number, version: number): Promise<typeof DONE> {
  const before = await claimPlan(write, id, version);
  await deletePlan(write, before);
  await followPlans(write, idsOf(before.blocks));
  return DONE;
}

/** The area is worked out after the write, since a transaction never waits for a worker. */
async function withArea({ db, services }: Caller, { id }: Plan): Promise<Plan> {
  await refreshPlanAreas(services, id);
  return readPlan(db, id);
}

export const planningEndpoints = [
  handle(plansApi.create, async (call) =>
    withArea(call, await call.write((w) => planTreatment(w, call.body))),
  ),
  handle(plansApi.update, async (call) =>
    withArea(call, await call.write((w) => revisePlan(w, call.params.id, call.body))),
  ),
  handle(plansApi.setStatus, async ({ services, write, params, body }) => {
    // A plan that closes keeps the area that it has now.
    await refreshPlanAreas(services, params.id);
    return write((w) => setPlanStatus(w, params.id, body));
  }),
  handle(plansApi.remove, ({ write, params, query }) =>
    write((w) => discardPlan(w, params.id, query.version)),
  ),
];
