import type { Activity } from '../../../contract/activities';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';

function selectActivities(db: Db) {
  return db
    .selectFrom('activities')
    .innerJoin('actionTypes', 'actionTypes.id', 'activities.actionTypeId')
    .select([
      'activities.id',
      'activities.version',
      'actionTypeId',
      'actionTypes.name as actionType',
    ])
    .select(['hourType', 'notes', 'startedAt', 'endedAt']);
}

export async function readActivity(db: Db, id: number): Promise<Activity> {
  return found(
    await selectActivities(db).where('activities.id', '=', id).executeTakeFirst(),
    'activity',
    id,
  );
}

export function latestActivity(db: Db, userId: number): Promise<Activity | undefined> {
  return selectActivities(db)
    .where('userId', '=', userId)
    .orderBy('startedAt', 'desc')
    .orderBy('activities.id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function runningActivity(db: Db, userId: number): Promise<Activity | null> {
  const latest = await latestActivity(db, userId);
  return latest?.endedAt === null ? latest : null;
}

export function listActionTypes(db: Db) {
  return db
    .selectFrom('actionTypes')
    .select(['id', 'name'])
    .where('active', '=', true)
    .orderBy('name')
    .execute();
}
