import type { Plan } from '../../../contract/plans';
import type { NoticeStanding, SprayNotice } from '../../../contract/spray-notices';
import { groupBy } from '../../../domain/arrays';
import type { Parts } from '../../../domain/geometry/parts';
import { reachesBeyond } from '../../../domain/rules/blocks';
import { isOpenPlan } from '../../../domain/rules/plans';
import { firstToldAt, noticeDeadline, recipientState } from '../../../domain/rules/spray-notices';
import { readArea } from '../../db/columns';
import type { Db } from '../../db/tables';
import { sha256 } from '../../records/files';
import { userName } from '../../records/names';
import { readPlan } from '../plans/queries';
import { type Neighbours, neighboursOf } from './neighbours';

export const noticeBasis = (plan: Plan) =>
  [plan.scheduledAt, plan.postponements, plan.materialId, plan.kind, plan.method].join(' ');

export const routeMarks = ({ lines }: Parts) => lines.map((line) => sha256(JSON.stringify(line)));

/** Every notice of a plan as it stood, with what became of each mail and call, newest first. */
export async function readSprayNotices(db: Db, planId: number): Promise<SprayNotice[]> {
  const ofPlan = db.selectFrom('sprayNotices').where('planId', '=', planId);
  const notices = await ofPlan
    .select(['id', 'scheduledAt', 'createdAt', userName('sprayNotices.createdBy').as('createdBy')])
    .orderBy('id', 'desc')
    .execute();
  const recipients = await db
    .selectFrom('sprayNoticeRecipients as told')
    .leftJoin('mail', 'mail.id', 'mailId')
    .selectAll('told')
    .select(['mail.status', 'mail.sentAt', 'mail.lastError'])
    .where('noticeId', 'in', ofPlan.select('id'))
    .orderBy('told.id')
    .execute();
  const calls = await db
    .selectFrom('sprayNoticeCalls as calls')
    .innerJoin('sprayNoticeRecipients as told', 'told.id', 'recipientId')
    .select(['recipientId', 'outcome', 'createdAt', userName('calls.createdBy').as('createdBy')])
    .where('noticeId', 'in', ofPlan.select('id'))
    .orderBy('calls.id')
    .execute();
  const [byNotice, byRecipient] = [
    groupBy(recipients, ({ noticeId }) => noticeId),
    groupBy(calls, ({ recipientId }) => recipientId),
  ];
  return notices.map((notice) => ({
    ...notice,
    recipients: (byNotice.get(notice.id) ?? []).map(({ status, sentAt, lastError, ...person }) => {
      const attempts = {
        mail: status && { status, sentAt, lastError: lastError ?? '' },
        calls: byRecipient.get(person.id) ?? [],
      };
      return { ...person, ...attempts, toldAt: firstToldAt(attempts) };
    }),
  }));
}

/** The notices that still describe the plan: not postponed, changed or enlarged since. */
async function currentNoticeIds(db: Db, plan: Plan, ground: Parts): Promise<number[]> {
  const notices = await db
    .selectFrom('sprayNotices')
    .select(['id', 'ground', 'routes'])
    .where('planId', '=', plan.id)
    .where('basis', '=', noticeBasis(plan))
    .execute();
  return notices
    .filter((told) => routeMarks(ground).every((mark) => told.routes.includes(mark)))
    .filter((told) => !reachesBeyond(ground.polygons, readArea(told.ground).coordinates))
    .map(({ id }) => id);
}

export async function noticeStanding(
  db: Db,
  plan: Plan,
  around: Neighbours,
): Promise<NoticeStanding> {
  const notices = await readSprayNotices(db, plan.id);
  const current = await currentNoticeIds(db, plan, around.ground);
  const given = groupBy(
    notices.filter(({ id }) => current.includes(id)).flatMap(({ recipients }) => recipients),
    ({ entryId }) => entryId,
  );
  const neighbours = (isOpenPlan(plan.status) ? around.toTell : []).map((person) => {
    // One that failed or waits is sent again once the entry has another address.
    const sent = given
      .get(person.entryId)
      ?.filter(({ isSuspended }) => isSuspended || !person.isSuspended)
      .find(({ toldAt, email }) => toldAt !== null || email === person.email);
    const deadline = plan.scheduledAt && noticeDeadline(plan.scheduledAt, person.noticeHours);
    return { ...person, deadline, sent: sent ?? null, state: recipientState(sent, deadline) };
  });
  return {
    emergency: around.emergency?.name ?? null,
    noticeFeet: around.noticeFeet,
    neighbours,
    notices,
  };
}

export async function standingOf(db: Db, planId: number, now: string) {
  const plan = await readPlan(db, planId);
  const around = await neighboursOf(db, plan, now);
  return { plan, toTell: around.toTell, ...(await noticeStanding(db, plan, around)) };
}
