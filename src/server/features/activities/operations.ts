import type { Activity, ActivityInput } from '../../../contract/activities';
import { whyNotStartAt } from '../../../domain/rules/activities';
import { lockRows } from '../../db/dialect';
import { auditor, pickFields } from '../../records/audit';
import { invalidField, Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { latestActivity, listActionTypes, readActivity, runningActivity } from './queries';

const audited = auditor('activity', readActivity, (activity) =>
  pickFields(activity, ['actionType', 'hourType', 'notes', 'startedAt', 'endedAt']),
);

export async function closeActivity(
  write: Write,
  id: number,
  endedAt = write.now,
): Promise<Activity> {
  await lockRows(write.trx, 'users', [write.actor.id]);
  const running = await runningActivity(write.trx, write.actor.id);
  if (running?.id !== id) throw new Refusal('blocked', 'That is not your running activity.');
  await write.trx
    .updateTable('activities')
    .set({ endedAt, version: running.version + 1 })
    .where('id', '=', id)
    .execute();
  return audited(write, 'closed', running);
}

export async function startActivity(write: Write, input: ActivityInput): Promise<Activity> {
  const { trx, actor, now } = write;
  const { actionTypeId, hourType, notes, closesId } = input;
  if (!(await listActionTypes(trx)).some(({ id }) => id === actionTypeId)) {
    throw invalidField('actionTypeId', 'Please select an action type');
  }
  await lockRows(trx, 'users', [actor.id]);
  const startedAt = input.startedAt ?? now;
  const latest = await latestActivity(trx, actor.id);
  if (latest?.endedAt === null && closesId === null) {
    throw new Refusal('blocked', 'You already have a running activity.');
  }
  const blocker = whyNotStartAt(startedAt, now, latest?.endedAt ?? latest?.startedAt ?? null);
  if (blocker) throw invalidField('startedAt', blocker);
  if (closesId !== null) await closeActivity(write, closesId, startedAt);
  const { id } = await trx
    .insertInto('activities')
    .values({ userId: actor.id, actionTypeId, hourType, notes, startedAt })
    .returning('id')
    .executeTakeFirstOrThrow();
  return audited(write, 'started', id);
}
