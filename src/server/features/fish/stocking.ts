import { siteVisitsApi } from '../../../contract/field-records';
import type { FishRequest, FollowUpInput, StockingInput } from '../../../contract/fish';
import { isAllowed } from '../../../domain/rights';
import { whyNotFollowUp, whyNotWaiting } from '../../../domain/rules/fish';
import { count } from '../../../domain/text';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { runningActivity } from '../activities/queries';
import { selectVisitTypes, siteVisit } from '../field-records/site-visits';
import { checkPicked } from '../../records/options';
import { findFieldSite } from '../operations/field-site';
import { openOperation } from '../operations/operations';
import { checkNotAhead } from '../settings/not-ahead';
import { districtDay } from '../settings/queries';
import { addFishRequest, advanceFishRequest, claimFishRequest } from './operations';
import { readFishRequest, waitingAt } from './queries';

/** A delivery made during an activity is also a visit, so that the day is recorded once. */
async function recordVisit(write: Write, { siteId, handover }: FishRequest, input: StockingInput) {
  const { trx, actor } = write;
  if (siteId === null || handover !== 'delivery') return;
  if (!isAllowed(actor, siteVisitsApi.create.access)) return;
  if (!(await runningActivity(trx, actor.id)) || !(await findFieldSite(trx, siteId))?.active)
    return;
  const type = await selectVisitTypes(trx)
    .where('active', '=', true)
    .where('meansFishPresent', '=', true)
    .orderBy('id')
    .executeTakeFirst();
  if (!type) return;
  const comments = `Stocked ${count(input.fishStocked, 'fish', 'fish')}.`;
  const visit = siteVisitsApi.input.parse({ siteId, siteVisitTypeId: type.id, comments });
  await openOperation(write, siteVisit, visit);
}

export async function stockFish(write: Write, id: number, input: StockingInput) {
  const { trx, actor, now } = write;
  const today = await districtDay(trx, now);
  const { version, fishTankId, fishStocked, followUpDueOn } = input;
  const stockedOn = input.stockedOn ?? today;
  // The visit comes first, since a quick entry also locks its activity before the requests.
  if (stockedOn === today) await recordVisit(write, await readFishRequest(trx, id), input);
  const before = await claimFishRequest(write, id, version);
  enforce(whyNotWaiting(before));
  await checkNotAhead(write, 'stockedOn', stockedOn);
  if (followUpDueOn && followUpDueOn < stockedOn)
    throw invalidField('followUpDueOn', 'This may not be before the stocking');
  await checkPicked(trx, 'fishTanks', 'fishTankId', [fishTankId]);
  return advanceFishRequest(write, before, 'stocked', {
    status: 'stocked',
    stockedOn,
    stockedBy: actor.id,
    userId: before.userId ?? actor.id,
    fishTankId,
    fishStocked,
    isClosedWater: true,
    followUpDueOn,
  });
}

export async function unstockFish(
  write: Write,
  id: number,
  input: { version: number; reason: string },
) {
  const before = await claimFishRequest(write, id, input.version);
  enforce(whyNotFollowUp(before));
  enforce(
    (await waitingAt(write.trx, before.siteId)) ? 'Its site is waiting for fish again.' : null,
  );
  return advanceFishRequest(write, before, 'stockingTakenBack', {
    status: 'requested',
    stockedOn: null,
    stockedBy: null,
    fishTankId: null,
    fishStocked: null,
    isClosedWater: false,
    followUpDueOn: null,
    closingNotes: input.reason,
  });
}

export async function followUpFish(write: Write, id: number, input: FollowUpInput) {
  const { trx, actor, now } = write;
  const before = await claimFishRequest(write, id, input.version);
  enforce(whyNotFollowUp(before));
  const today = await districtDay(trx, now);
  const followedUpOn = input.followedUpOn ?? today;
  await checkNotAhead(write, 'followedUpOn', followedUpOn);
  if (followedUpOn < (before.stockedOn ?? ''))
    throw invalidField('followedUpOn', 'This may not be before the stocking');
  if (input.restock && !(await waitingAt(trx, before.siteId)))
    await addFishRequest(write, { ...before, notes: input.closingNotes });
  return advanceFishRequest(write, before, 'followedUp', {
    status: 'followedUp',
    followedUpOn,
    followedUpBy: actor.id,
    outcome: input.outcome,
    closingNotes: input.closingNotes,
  });
}
