import type { Updateable } from 'kysely';
import type { Activity, ActivityFields, ActivityInput } from '../../../contract/activities';
import type { Changes } from '../../../contract/core/changes';
import {
  ACTIVITY_STATUS_LABELS,
  HOUR_TYPE_LABELS,
  whyNotDeleteActivity,
  whyNotEditActivity,
  whyNotMine,
  whyNotStartAt,
} from '../../../domain/rules/activities';
import { lockRows } from '../../db/dialect';
import type { Tables } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, forbid, invalidField, Refusal } from '../../records/refusal';
import { usesOf } from '../../records/uses';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { latestActivity, listActionTypes, readActivity, runningActivity } from './queries';
import { checkHoldsItsOperations, checkSpan } from './spans';

const snapshot = (activity: Activity) => ({
  ...pickFields(activity, ['name', 'actionType', 'vehicle', 'notes', 'startedAt', 'endedAt']),
  hourType: HOUR_TYPE_LABELS[activity.hourType],
  state: ACTIVITY_STATUS_LABELS[activity.status],
  reason: activity.decisionReason,
});
const audited = auditor('activity', readActivity, snapshot);

/** Locks an activity, and its person too, since one person's activities must not overlap. */
export async function holdActivity({ trx }: Write, id: number, version?: number) {
  await lockRows(trx, 'users', [(await readActivity(trx, id)).userId]);
  const activity = await readActivity(trx, id);
  if (version !== undefined) await checkVersion(trx, 'activity', activity, version);
  return activity;
}

export async function changeActivity(
  write: Write,
  before: Activity,
  action: string,
  columns: Updateable<Tables['activities']>,
): Promise<Activity> {
  await write.trx
    .updateTable('activities')
    .set({ ...columns, version: before.version + 1 })
    .where('id', '=', before.id)
    .execute();
  return audited(write, action, before);
}

export async function closeActivity(
  write: Write,
  id: number,
  endedAt = write.now,
): Promise<Activity> {
  await lockRows(write.trx, 'users', [write.actor.id]);
  const running = await runningActivity(write.trx, write.actor.id);
  if (running?.id !== id) throw new Refusal('blocked', 'That is not your running activity.');
  return changeActivity(write, running, 'closed', { endedAt, status: 'pending' });
}

/** A running activity comes after all of its person's others. */
async function makeWay(write: Write, startedAt: string, closesId: number | null): Promise<void> {
  const { trx, actor, now } = write;
  const latest = await latestActivity(trx, actor.id);
  if (latest?.endedAt === null && closesId === null)
    throw new Refusal('blocked', 'You already have a running activity.');
  const blocker = whyNotStartAt(startedAt, now, latest?.endedAt ?? latest?.startedAt ?? null);
  if (blocker) throw invalidField('startedAt', blocker);
  if (closesId === null) return;
  const closed = await closeActivity(write, closesId, startedAt);
  await checkHoldsItsOperations(write, closed, 'startedAt');
}

export async function startActivity(write: Write, input: ActivityInput): Promise<Activity> {
  const { trx, actor, now } = write;
  const { closesId, ...fields } = input;
  if (!(await listActionTypes(trx)).some(({ id }) => id === input.actionTypeId))
    throw invalidField('actionTypeId', 'Please select an action type');
  await checkPicked(trx, 'vehicles', 'vehicleId', [input.vehicleId]);
  await lockRows(trx, 'users', [actor.id]);
  const row = { ...fields, userId: actor.id, startedAt: input.startedAt ?? now };
  if (input.endedAt === null) await makeWay(write, row.startedAt, closesId);
  else await checkSpan(write, row);
  const { id } = await trx
    .insertInto('activities')
    .values({ ...row, status: input.endedAt ? 'pending' : 'running' })
    .returning('id')
    .executeTakeFirstOrThrow();
  return audited(write, input.endedAt ? 'entered' : 'started', id);
}

export async function updateActivity(
  write: Write,
  id: number,
  { version, ...changes }: Changes<ActivityFields>,
): Promise<Activity> {
  const before = await holdActivity(write, id, version);
  forbid(whyNotMine(write.actor, before));
  enforce(whyNotEditActivity(write.actor, before));
  const after = { ...before, ...changes, startedAt: changes.startedAt ?? before.startedAt };
  if (before.endedAt && !after.endedAt) throw invalidField('endedAt', 'Please enter when it ended');
  for (const [field, list] of [
    ['actionTypeId', 'actionTypes'],
    ['vehicleId', 'vehicles'],
  ] as const)
    await checkPicked(write.trx, list, field, [after[field]], [before[field]]);
  await checkSpan(write, after);
  await checkHoldsItsOperations(write, after);
  const isClosing = before.status === 'running' && after.endedAt !== null;
  return changeActivity(write, before, isClosing ? 'closed' : 'edited', {
    ...changes,
    startedAt: after.startedAt,
    ...(isClosing && { status: 'pending' }),
  });
}

export async function deleteActivity(write: Write, id: number, version: number): Promise<void> {
  const activity = await holdActivity(write, id, version);
  forbid(whyNotMine(write.actor, activity));
  enforce(whyNotDeleteActivity(write.actor, activity));
  const [use] = await usesOf(write.trx, 'activities', id);
  enforce(use ? `It must be kept, for ${use}.` : null);
  await write.trx.deleteFrom('activities').where('id', '=', id).execute();
  await audit(write, { entity: 'activity', id, action: 'deleted', before: snapshot(activity) });
}
