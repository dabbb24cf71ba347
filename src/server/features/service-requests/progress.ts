import type { z } from 'zod';
import type { assignmentInput, reviewInput, statusInput } from '../../../contract/dispatch';
import { groupBy } from '../../../domain/arrays';
import {
  requestNumber,
  whyNotAskForReview,
  whyNotReply,
  whyNotSetStatus,
  whyNotWorkOn,
} from '../../../domain/rules/service-requests';
import { lockRows } from '../../db/dialect';
import { audit } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import { checkPicked } from '../../records/options';
import { listSupervisors } from '../users/queries';
import { changeRequest, claimRequest } from './claim';
import { technicianOf } from './columns';
import type { Mailing } from './mailing';
import { readRequest, type StoredRequest } from './queries';
import { mailResident } from './resident-mail';
import { mailAssignee, mailReviewer } from './staff-mail';
import { firstIn, listStatuses, statusAfter } from './statuses';

/** Each person gets one mail, however many requests they are given. */
export async function assign(write: Mailing, given: z.output<typeof assignmentInput>) {
  const { trx } = write;
  const isByZone = given.assignByZone && given.assigneeId === null;
  await checkPicked(trx, 'users', 'assigneeId', [given.assigneeId]);
  await lockRows(trx, 'serviceRequests', given.requestIds);
  const [changed, leftIds]: [StoredRequest[], number[]] = [[], []];
  for (const id of given.requestIds) {
    const before = await readRequest(trx, id);
    enforce(whyNotWorkOn(before), requestNumber(before));
    const assigneeId = isByZone ? (await technicianOf(trx, before))?.id : given.assigneeId;
    if (assigneeId === undefined) leftIds.push(id);
    if (assigneeId === undefined || assigneeId === before.assigneeId) continue;
    const statusId = assigneeId ? await statusAfter(trx, before, 'assignment') : before.statusId;
    changed.push(await changeRequest(write, before, 'assigned', { assigneeId, statusId }));
  }
  for (const [userId, own] of groupBy(changed, ({ assigneeId }) => assigneeId))
    if (userId) await mailAssignee(write, userId, own);
  return { assigned: given.requestIds.length - leftIds.length, leftIds };
}

export async function askForReview(
  write: Mailing,
  id: number,
  given: z.output<typeof reviewInput>,
) {
  const before = await claimRequest(write, id, given.version);
  enforce(whyNotAskForReview(before));
  if (!(await listSupervisors(write.trx)).some((user) => user.id === given.supervisorId))
    throw invalidField('supervisorId', 'Please select supervisor to send email');
  const values = { ...(await firstIn(write.trx, 'review')), reviewerId: given.supervisorId };
  const after = await changeRequest(write, before, 'sentForReview', values);
  await mailReviewer(write, after, given);
  return after;
}

async function keepReply(write: Mailing, request: StoredRequest, text: string): Promise<void> {
  const { trx, now, actor } = write;
  const reply = { text, mailedTo: request.callerEmail, createdAt: now, createdBy: actor.id };
  await trx
    .insertInto('requestReplies')
    .values({ ...reply, serviceRequestId: request.id })
    .execute();
  await audit(write, {
    entity: 'serviceRequest',
    id: request.id,
    subject: requestNumber(request),
    action: 'replied',
    after: { reply: text },
  });
}

export async function reply(write: Mailing, id: number, text: string) {
  const request = await claimRequest(write, id);
  enforce(whyNotReply(request));
  await keepReply(write, request, text);
  await mailResident(write, request, 'reply', text);
  return readRequest(write.trx, id);
}

/** Those whose requests were merged into it hear the outcome too, but not the message. */
async function announceClose(
  write: Mailing,
  request: StoredRequest,
  outcomeId: number,
  message: string,
) {
  const outcomes = write.trx.selectFrom('requestOutcomes').selectAll().where('id', '=', outcomeId);
  const { publicLabel, spanishLabel } = await outcomes.executeTakeFirstOrThrow();
  if (message) await keepReply(write, request, message);
  for (const { id } of [request, ...request.merged]) {
    const own = await readRequest(write.trx, id);
    const outcome = (own.language === 'es' && spanishLabel) || publicLabel;
    await mailResident(write, own, 'closed', outcome, id === request.id ? message : '');
  }
}

export async function setStatus(write: Mailing, id: number, given: z.output<typeof statusInput>) {
  const { trx, now } = write;
  const before = await claimRequest(write, id, given.version);
  enforce(whyNotSetStatus(before));
  const status = (await listStatuses(trx)).find((each) => each.id === given.statusId);
  if (!status) throw invalidField('statusId', 'Please select a status');
  const state = { stage: status.stage, statusId: status.id };
  if (status.stage !== 'closed') {
    const action = before.stage === 'closed' ? 'reopened' : 'statusChanged';
    return changeRequest(write, before, action, { ...state, outcomeId: null, closedAt: null });
  }
  enforce(before.stage === 'closed' ? 'This request is already closed.' : null);
  const { outcomeId, message } = given;
  if (outcomeId === null) throw invalidField('outcomeId', 'Please select the outcome');
  await checkPicked(trx, 'requestOutcomes', 'outcomeId', [outcomeId]);
  await changeRequest(write, before, 'closed', { ...state, outcomeId, closedAt: now });
  await announceClose(write, before, outcomeId, message);
  return readRequest(trx, id);
}
