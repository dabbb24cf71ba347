import type { NoticeInput, SprayNotice } from '../../../contract/spray-notices';
import { at } from '../../../domain/arrays';
import { multiPolygon } from '../../../domain/geometry/parts';
import { toWkb } from '../../../domain/geometry/wkb';
import {
  CALL_OUTCOME_LABELS,
  type CallOutcome,
  whyNotSendNotice,
} from '../../../domain/rules/spray-notices';
import { formatDateTime } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { audit, pickFields } from '../../records/audit';
import { enforce, found } from '../../records/refusal';
import type { Write } from '../../records/write';
import { queueTrackedMail } from '../mail/operations';
import { claimPlan } from '../plans/operations';
import { licenceOf } from '../plans/product';
import { readSettings } from '../settings/queries';
import { readLabel } from '../materials/queries';
import { noticeLetter } from './letter';
import { neighboursOf } from './neighbours';
import { noticeBasis, noticeStanding, readSprayNotices, routeMarks } from './queries';

async function zonesOf(db: Db, planId: number): Promise<string[]> {
  const zones = await db
    .selectFrom('planBlocks')
    .innerJoin('sites', 'sites.id', 'blockId')
    .innerJoin('zones', 'zones.id', 'sites.zoneId')
    .select('zones.name')
    .distinct()
    .where('planId', '=', planId)
    .orderBy('zones.name')
    .execute();
  return zones.map(({ name }) => name);
}

/** Tells those who have no notice of the plan as it now is. Nobody is told the same thing twice. */
export async function sendSprayNotice(
  write: Write,
  planId: number,
  { version, message }: NoticeInput,
): Promise<SprayNotice> {
  const { trx, now, actor } = write;
  const plan = await claimPlan(write, planId, version);
  const around = await neighboursOf(trx, plan, now);
  const { neighbours, notices } = await noticeStanding(trx, plan, around);
  const due = around.toTell.filter((_, index) => neighbours[index]?.state === 'due');
  enforce(whyNotSendNotice(plan, due.length, now));
  const about = {
    plan,
    message,
    scheduledAt: plan.scheduledAt ?? now,
    label: await readLabel(trx, plan.materialId ?? 0),
    licenceNumber: (await licenceOf(trx, plan)).licenceNumber,
    zones: await zonesOf(trx, planId),
    settings: await readSettings(trx),
  };
  const { id: noticeId } = await trx
    .insertInto('sprayNotices')
    .values({
      planId,
      scheduledAt: about.scheduledAt,
      basis: noticeBasis(plan),
      ground: toWkb(multiPolygon(around.ground.polygons)),
      routes: JSON.stringify(routeMarks(around.ground)),
      createdAt: now,
      createdBy: actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const toldBefore = new Set(
    notices.flatMap(({ recipients }) =>
      recipients.filter(({ toldAt }) => toldAt).map(({ entryId }) => entryId),
    ),
  );
  for (const person of due) {
    const letter = noticeLetter(about, person, toldBefore.has(person.entryId));
    await trx
      .insertInto('sprayNoticeRecipients')
      .values({
        ...pickFields(person, ['entryId', 'name', 'contactName', 'email', 'phone']),
        ...pickFields(person, ['distanceFeet', 'noticeHours', 'isSuspended']),
        noticeId,
        text: letter.text,
        mailId: person.email
          ? await queueTrackedMail(write, { to: person.email, ...letter })
          : null,
      })
      .execute();
  }
  const mailed = due.filter(({ email }) => email).length;
  await audit(write, {
    entity: 'plan',
    id: planId,
    subject: plan.name,
    action: 'noticeSent',
    after: {
      announced: formatDateTime(about.scheduledAt, about.settings),
      mailed,
      toCall: due.length - mailed,
    },
  });
  return at(await readSprayNotices(trx, planId), 0);
}

export async function recordCall(write: Write, recipientId: number, outcome: CallOutcome) {
  const { trx, now, actor } = write;
  const told = trx.selectFrom('sprayNoticeRecipients').select(['noticeId', 'name']);
  const { noticeId, name } = found(
    await told.where('id', '=', recipientId).executeTakeFirst(),
    'recipient',
    recipientId,
  );
  await trx
    .insertInto('sprayNoticeCalls')
    .values({ recipientId, outcome, createdAt: now, createdBy: actor.id })
    .execute();
  const after = { name, outcome: CALL_OUTCOME_LABELS[outcome] };
  await audit(write, { entity: 'sprayNotice', id: noticeId, action: 'called', after });
}
