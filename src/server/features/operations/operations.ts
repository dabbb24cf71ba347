import type { Activity } from '../../../contract/activities';
import type { Changes } from '../../../contract/core/changes';
import type { Operation, OperationInput } from '../../../contract/operations';
import { whyNotEditActivity, whyNotMine } from '../../../domain/rules/activities';
import {
  OPERATION_LABELS,
  type OperationKind,
  whyNotCorrect,
  whyNotDuring,
  whyNotOffered,
} from '../../../domain/rules/operations';
import { whyNotWithoutActivity } from '../../../domain/rules/plan-requests';
import { searchKey } from '../../../domain/text';
import { addDays, addMinutes, localDate } from '../../../domain/time';
import { lockRows } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, forbid, invalidField, invalidFields } from '../../records/refusal';
import type { Write } from '../../records/write';
import { noteChangeWithin } from '../activities/approval';
import { holdActivity } from '../activities/operations';
import { runningActivity } from '../activities/queries';
import { checkNotBilled } from '../billing/guard';
import { followWork, requestOfWork } from '../service-requests/field-work';
import { readSettings } from '../settings/queries';
import { findFieldSite } from './field-site';
import type { KindOfOperation, Scene } from './kind';
import { readOperation } from './queries';
import { keepingSiteDue } from './reinspection';

export async function readWhole<Input extends OperationInput, Row extends Operation>(
  db: Db,
  kind: KindOfOperation<Input, Row>,
  id: number,
): Promise<Row> {
  const head = await readOperation(db, id, kind.kind);
  return { ...(await kind.readDetails(db, id)), ...head } as Row;
}

export function operationAuditor<Input extends OperationInput, Row extends Operation>(
  kind: KindOfOperation<Input, Row>,
) {
  return auditor<Row>(
    'operation',
    (db, id) => readWhole(db, kind, id),
    (record) => ({
      ...pickFields(record, ['name', 'startedAt', 'endedAt']),
      ...kind.snapshot(record),
      ...pickFields(record, ['reinspectOn', 'billableMinutes', 'comments', 'deletedReason']),
    }),
  );
}

const CLOCK_SLACK_MINUTES = 5;

export const keyOf = (kind: OperationKind, place: string, summary: string) =>
  searchKey(`${place} ${OPERATION_LABELS[kind]} ${summary}`);

async function sceneOf(write: Write, input: OperationInput, activity: Activity | null) {
  const { trx, now, actor } = write;
  const site = input.siteId === null ? null : await findFieldSite(trx, input.siteId);
  if (site === undefined) throw invalidField('siteId', `There is no site ${input.siteId}`);
  if (input.startedAt === null && activity?.endedAt)
    throw invalidField('startedAt', 'The activity is closed, so please enter the time');
  // A tablet's clock may run a little fast, and an end is typed only to the minute.
  const given = input.startedAt ?? now;
  const startedAt = given > now && given <= addMinutes(now, CLOCK_SLACK_MINUTES) ? now : given;
  const isSameMinute = input.endedAt?.slice(0, 16) === startedAt.slice(0, 16);
  const endedAt = isSameMinute ? startedAt : input.endedAt;
  const span = activity ?? { startedAt, endedAt: null };
  for (const [field, instant] of Object.entries({ startedAt, endedAt })) {
    const blocker = instant && whyNotDuring(instant, span, now);
    if (blocker) throw invalidField(field, blocker);
  }
  if (endedAt && endedAt < startedAt)
    throw invalidField('endedAt', 'This may not be before the start');
  const settings = await readSettings(trx);
  const day = localDate(startedAt, settings.TIME_ZONE);
  if (input.chosenReinspectOn && input.chosenReinspectOn < day)
    throw invalidField('chosenReinspectOn', 'This may not be before the operation');
  return {
    site,
    activity,
    userId: activity?.userId ?? actor.id,
    startedAt,
    endedAt,
    day,
    settings,
  };
}

async function prepare<Input extends OperationInput, Row extends Operation>(
  write: Write,
  kind: KindOfOperation<Input, Row>,
  input: Input,
  scene: Scene,
  before?: Row,
) {
  const { summary, reinspectDays, store, ...prepared } = await kind.prepare(
    write,
    input,
    scene,
    before,
  );
  const request = await requestOfWork(write, input.serviceRequestId, !before);
  const place = scene.site?.name ?? prepared.place ?? request?.name ?? before?.site ?? undefined;
  if (place === undefined) throw invalidField('siteId', 'Please select a site');
  // Imported history has no activity, and moves no due date even when it is corrected.
  const usual =
    reinspectDays && scene.site && scene.activity ? addDays(scene.day, reinspectDays) : null;
  const columns = {
    ...pickFields(input, ['chosenReinspectOn', 'billableMinutes', 'comments']),
    ...pickFields(scene, ['startedAt', 'endedAt', 'day']),
    summary,
    searchKey: keyOf(kind.kind, place, summary),
    reinspectOn: input.chosenReinspectOn ?? usual,
  };
  return { columns, store };
}

/** Records an operation in an activity: the caller's running one, unless another is named. */
export async function openOperation<Input extends OperationInput, Row extends Operation>(
  write: Write,
  kind: KindOfOperation<Input, Row>,
  input: Input,
): Promise<Row> {
  const { trx, actor, now } = write;
  const activityId = input.activityId ?? (await runningActivity(trx, actor.id))?.id ?? 0;
  enforce(whyNotWithoutActivity(activityId > 0));
  const activity = await holdActivity(write, activityId);
  forbid(whyNotMine(actor, activity));
  enforce(whyNotEditActivity(actor, activity));
  const scene = await sceneOf(write, input, activity);
  enforce(whyNotOffered(kind.kind, scene.site, scene.settings));
  const { columns, store } = await prepare(write, kind, input, scene);
  const { id } = await keepingSiteDue(write, input.siteId, (dueBefore) =>
    trx
      .insertInto('operations')
      .values({
        ...columns,
        kind: kind.kind,
        activityId,
        userId: activity.userId,
        siteId: input.siteId,
        serviceRequestId: input.serviceRequestId,
        dueBefore,
        createdAt: now,
        createdBy: actor.id,
      })
      .returning('id')
      .executeTakeFirstOrThrow(),
  );
  await store(id);
  await followWork(write, input.serviceRequestId, columns.reinspectOn);
  await noteChangeWithin(write, activity);
  return operationAuditor(kind)(write, 'recorded', id);
}

/** Locks an operation that is about to change, with its activity. */
async function claim<Input extends OperationInput, Row extends Operation>(
  write: Write,
  kind: KindOfOperation<Input, Row>,
  id: number,
  version: number,
) {
  const { trx, actor } = write;
  const { activityId } = await readOperation(trx, id, kind.kind);
  const activity = activityId === null ? null : await holdActivity(write, activityId);
  await lockRows(trx, 'operations', [id]);
  const before = await readWhole(trx, kind, id);
  forbid(whyNotMine(actor, before));
  await checkVersion(trx, 'operation', before, version);
  enforce(whyNotCorrect(actor, before));
  await checkNotBilled(trx, 'operationId', id);
  if (activity) await noteChangeWithin(write, activity);
  const update = trx.updateTable('operations').where('id', '=', id);
  return { before, activity, update: update.set('version', version + 1) };
}

export async function reviseOperation<Input extends OperationInput, Row extends Operation>(
  write: Write,
  kind: KindOfOperation<Input, Row>,
  id: number,
  changes: Changes<Input>,
): Promise<Row> {
  const { before, activity, update } = await claim(write, kind, id, changes.version);
  const startedAt = changes.startedAt ?? before.startedAt;
  // Imported history may lack what a record made here must have.
  const parsed = kind.input.safeParse({ ...before, ...changes, startedAt });
  if (!parsed.success)
    throw invalidFields(
      Object.fromEntries(parsed.error.issues.map((one) => [one.path.join('.'), one.message])),
    );
  const input = parsed.data;
  const scene = { ...(await sceneOf(write, input, activity)), userId: before.userId };
  const { columns, store } = await prepare(write, kind, input, scene, before);
  await keepingSiteDue(write, before.siteId, () => update.set(columns).execute());
  await store(id);
  const isRedated = columns.reinspectOn !== before.reinspectOn;
  await followWork(write, before.serviceRequestId, isRedated ? columns.reinspectOn : null);
  return operationAuditor(kind)(write, 'corrected', before);
}

/** A record of field work is never removed. It is marked, and stops counting. */
export async function strikeOperation<Input extends OperationInput, Row extends Operation>(
  write: Write,
  kind: KindOfOperation<Input, Row>,
  id: number,
  { version, reason }: { version: number; reason: string },
): Promise<void> {
  const { before, update } = await claim(write, kind, id, version);
  const mark = { deletedAt: write.now, deletedBy: write.actor.id, deletedReason: reason };
  await keepingSiteDue(write, before.siteId, () => update.set(mark).execute());
  await kind.undo?.(write, before, reason);
  await followWork(write, before.serviceRequestId, null);
  await operationAuditor(kind)(write, 'deleted', before);
}

/** For a finding that comes later, from someone else, and changes nothing of the field work. */
export async function restateOperation({ trx }: Write, before: Operation, summary: string) {
  const searchKey = keyOf(before.kind, before.site ?? '', summary);
  await trx
    .updateTable('operations')
    .set({ summary, searchKey, version: before.version + 1 })
    .where('id', '=', before.id)
    .execute();
}
