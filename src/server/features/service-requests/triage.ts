import type { z } from 'zod';
import type { conversionInput, ignoringInput, mergeInput } from '../../../contract/dispatch';
import {
  isWorking,
  requestNumber,
  whyNotMerge,
  whyNotRestore,
  whyNotTriage,
} from '../../../domain/rules/service-requests';
import { lockRows } from '../../db/dialect';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { changeRequest, claimRequest } from './claim';
import { technicianOf } from './columns';
import type { Mailing } from './mailing';
import { followUp } from './operations';
import { readRequest } from './queries';
import { mailResident } from './resident-mail';
import { firstIn, statusAfter } from './statuses';

export async function convert(write: Mailing, id: number, given: z.output<typeof conversionInput>) {
  const { trx } = write;
  const before = await claimRequest(write, id, given.version);
  enforce(whyNotTriage(before));
  const { siteId = before.siteId } = given;
  await checkPicked(trx, 'sites', 'siteId', [siteId], [before.siteId]);
  await checkPicked(trx, 'users', 'assigneeId', [given.assigneeId]);
  const byZone = given.assignByZone ? await technicianOf(trx, before) : null;
  const assigneeId = given.assigneeId ?? byZone?.id ?? null;
  const state = await firstIn(trx, 'open');
  const statusId = assigneeId ? await statusAfter(trx, state, 'assignment') : state.statusId;
  const values = { ...state, statusId, siteId, assigneeId };
  return followUp(write, await changeRequest(write, before, 'converted', values), before);
}

/** The sender is not mailed, since what is ignored is most often spam. */
export async function ignore(write: Write, id: number, given: z.output<typeof ignoringInput>) {
  const before = await claimRequest(write, id, given.version);
  enforce(whyNotTriage(before));
  enforce(
    before.isUrgent && !write.actor.isAdmin
      ? 'Only a supervisor may ignore an urgent request.'
      : null,
  );
  return changeRequest(write, before, 'ignored', {
    stage: 'ignored',
    ignoredBecause: given.reason,
  });
}

export async function merge(
  write: Mailing,
  id: number,
  { version, intoId }: z.output<typeof mergeInput>,
) {
  await lockRows(write.trx, 'serviceRequests', [id, intoId]);
  const before = await claimRequest(write, id, version);
  enforce(whyNotMerge(before));
  if (intoId === id) throw invalidField('intoId', 'A request cannot be merged into itself');
  const target = await readRequest(write.trx, intoId);
  if (!isWorking(target))
    throw invalidField('intoId', `${requestNumber(target)} is not an open request`);
  const gone = { stage: 'merged', statusId: null, assigneeId: null, mergedIntoId: intoId } as const;
  for (const earlier of before.merged)
    await changeRequest(write, await claimRequest(write, earlier.id), 'merged', gone);
  const after = await changeRequest(write, before, 'merged', gone);
  // The one that stays keeps the sooner promise, and any alarm that the other raised.
  await changeRequest(write, target, 'tookInDuplicate', {
    dueOn: before.dueOn < target.dueOn ? before.dueOn : target.dueOn,
    ...(before.isUrgent && { isUrgent: true, priority: 'high' }),
  });
  await mailResident(write, after, 'merged');
  return after;
}

export async function restore(write: Write, id: number, version: number) {
  const before = await claimRequest(write, id, version);
  enforce(whyNotRestore(before));
  const values = { stage: 'pending', ignoredBecause: '', mergedIntoId: null } as const;
  return changeRequest(write, before, 'restored', values);
}
