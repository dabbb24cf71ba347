import type { Updateable } from 'kysely';
import type { DecisionInput } from '../../../contract/core/decision';
import type { PlanRequest } from '../../../contract/plan-requests';
import { at } from '../../../domain/arrays';
import { whyNotRequestTreatment, whyNotTreatBlock } from '../../../domain/rules/blocks';
import {
  statusFromPlans,
  whyNotDecideRequest,
  whyNotEditAlert,
  whyNotWithoutActivity,
} from '../../../domain/rules/plan-requests';
import { whyNotMyDecision } from '../../../domain/rules/people';
import { OPEN_PLAN_STATUSES } from '../../../domain/rules/plans';
import { isOneOf } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import type { Db, Tables } from '../../db/tables';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce } from '../../records/refusal';
import type { Write } from '../../records/write';
import { runningActivity } from '../activities/queries';
import { readBlockRows } from '../blocks/queries';
import { readSettings } from '../settings/queries';
import { readRequest, selectRequests, toRequest } from './queries';

const audited = auditor('planRequest', readRequest, (request) =>
  pickFields(request, ['blockName', 'status', 'alertMessage', 'decisionReason', 'planName']),
);

async function change(
  write: Write,
  before: PlanRequest,
  action: string,
  values: Updateable<Tables['planRequests']>,
) {
  await write.trx
    .updateTable('planRequests')
    .set({ ...values, version: before.version + 1 })
    .where('id', '=', before.id)
    .execute();
  return audited(write, action, before);
}

/** A request is held by its block's row, as is everything else that can change its status. */
async function claimRequest({ trx }: Write, id: number, version: number): Promise<PlanRequest> {
  await lockRows(trx, 'sites', [(await readRequest(trx, id)).blockId]);
  const request = await readRequest(trx, id);
  await checkVersion(
    trx,
    'planRequest',
    { ...request, name: `the request for ${request.blockName}` },
    version,
  );
  return request;
}

export async function createRequest(
  write: Write,
  { blockId, alertMessage }: { blockId: number; alertMessage: string },
): Promise<PlanRequest> {
  const { trx, actor } = write;
  await lockRows(trx, 'sites', [blockId]);
  const block = at(await readBlockRows(trx, [blockId], 'blockId'), 0);
  enforce(whyNotRequestTreatment(block, await readSettings(trx)));
  const activity = await runningActivity(trx, actor.id);
  enforce(whyNotWithoutActivity(activity !== null));
  return insertRequest(write, { blockId, alertMessage, activityId: activity?.id });
}

export async function insertRequest(
  write: Write,
  values: { blockId: number; alertMessage: string; activityId?: number; responseId?: number },
): Promise<PlanRequest> {
  const { id } = await write.trx
    .insertInto('planRequests')
    .values({ ...values, status: 'pending', createdAt: write.now, createdBy: write.actor.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  return audited(write, 'created', id);
}

export async function updateAlertMessage(
  write: Write,
  id: number,
  { alertMessage, version }: { alertMessage: string; version: number },
): Promise<PlanRequest> {
  const before = await claimRequest(write, id, version);
  enforce(whyNotEditAlert(before.status));
  return change(write, before, 'edited', { alertMessage });
}

/** All at once and in order, so that two people deciding the same ones never wait for each other. */
export async function lockBlocksOf(trx: Db, requests: { id: number }[]): Promise<void> {
  const rows = await trx
    .selectFrom('planRequests')
    .select('blockId')
    .where(
      isOneOf(
        'id',
        requests.map(({ id }) => id),
      ),
    )
    .execute();
  await lockRows(
    trx,
    'sites',
    rows.map(({ blockId }) => blockId),
  );
}

export async function decideRequests(
  write: Write,
  { items, decision, reason }: DecisionInput,
): Promise<void> {
  const { trx, actor, now } = write;
  const settings = await readSettings(trx);
  await lockBlocksOf(trx, items);
  for (const { id, version } of items) {
    const before = await claimRequest(write, id, version);
    const block = at(await readBlockRows(trx, [before.blockId], 'items'), 0);
    enforce(
      whyNotDecideRequest(before.status, decision, whyNotTreatBlock(block, settings)) ??
        whyNotMyDecision(actor, before, settings),
      block.name,
    );
    const cited = selectRequests(trx).where('planRequests.id', '=', id);
    if (decision === 'approved' && (await cited.executeTakeFirstOrThrow()).isWithdrawn)
      enforce('The positive result that it cites has been withdrawn, so reject it.', block.name);
    await change(write, before, decision, {
      status: decision,
      decidedAt: now,
      decidedBy: actor.id,
      decisionReason: reason,
    });
  }
}

/** Brings the approved requests of some blocks into line with the plans that now hold them. */
export async function followPlans(
  write: Write,
  blockIds: number[],
  treated: { planId: number; blockIds: number[] } | null = null,
): Promise<void> {
  const { trx } = write;
  await lockRows(trx, 'sites', blockIds);
  const requests = await selectRequests(trx)
    .where(isOneOf('blockId', blockIds))
    .where('planRequests.status', 'in', ['approved', 'planned'])
    .execute();
  for (const request of requests) {
    const openPlan = await trx
      .selectFrom('planBlocks')
      .innerJoin('plans', 'plans.id', 'planBlocks.planId')
      .select('plans.id')
      .where('blockId', '=', request.blockId)
      .where('treated', '=', false)
      .where('status', 'in', OPEN_PLAN_STATUSES)
      .orderBy('plans.id')
      .executeTakeFirst();
    const treatedBy = treated?.blockIds.includes(request.blockId) ? treated.planId : null;
    const status = statusFromPlans({
      treated: treatedBy !== null,
      inOpenPlan: openPlan !== undefined,
    });
    const planId = treatedBy ?? openPlan?.id ?? null;
    if (status === request.status && planId === request.planId) continue;
    await change(write, toRequest(request), status === 'approved' ? 'unplanned' : status, {
      status,
      planId,
    });
  }
}
