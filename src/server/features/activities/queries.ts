import { type InferResult, type RawBuilder, sql } from 'kysely';
import type { Activity } from '../../../contract/activities';
import type { User } from '../../../contract/users';
import { hoursBetween } from '../../../domain/hours';
import { overseesWork } from '../../../domain/rules/activities';
import { compares } from '../../db/conditions';
import { secondsBetween } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';

export function selectActivities(db: Db) {
  return db
    .selectFrom('activities')
    .innerJoin('actionTypes', 'actionTypes.id', 'activities.actionTypeId')
    .innerJoin('users', 'users.id', 'activities.userId')
    .leftJoin('vehicles', 'vehicles.id', 'activities.vehicleId')
    .selectAll('activities')
    .select([
      'actionTypes.name as actionType',
      'actionTypes.isBillable',
      sql<number>`(select coalesce(sum(billable_minutes), 0) from operations
        where activity_id = activities.id and deleted_at is null)`.as('billableMinutes'),
      'users.name as user',
      'vehicles.name as vehicle',
      userName<string | null>('decidedBy').as('decider'),
      secondsBetween(db, 'startedAt', 'endedAt').as('seconds'),
      sql<number>`(select count(*) from operations
        where activity_id = activities.id and deleted_at is null)`.as('operationCount'),
    ]);
}

export function toActivity(stored: InferResult<ReturnType<typeof selectActivities>>[number]) {
  const { startedAt, endedAt, user, actionType, decider } = stored;
  return {
    ...stored,
    name: `${actionType}, ${user}`,
    hours: endedAt === null ? null : hoursBetween(startedAt, endedAt),
    decidedBy: decider,
  } satisfies Activity;
}

/** People's hours are seen only by themselves and by those who oversee work. */
export const isSeenBy = (user: User): RawBuilder<boolean> =>
  compares('activities.userId', '=', overseesWork(user) ? undefined : user.id);

export async function readActivity(db: Db, id: number): Promise<Activity> {
  const stored = await selectActivities(db).where('activities.id', '=', id).executeTakeFirst();
  return toActivity(found(stored, 'activity', id));
}

export async function runningActivity(db: Db, userId: number): Promise<Activity | null> {
  const stored = await selectActivities(db)
    .where('userId', '=', userId)
    .where('endedAt', 'is', null)
    .executeTakeFirst();
  return stored ? toActivity(stored) : null;
}

export function latestActivity(db: Db, userId: number) {
  return db
    .selectFrom('activities')
    .select(['startedAt', 'endedAt', 'vehicleId'])
    .where('userId', '=', userId)
    .orderBy('startedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function readVehicleChoices(db: Db, userId: number) {
  const stored = await db
    .selectFrom('vehicles')
    .leftJoin('userVehicles', (join) =>
      join.onRef('vehicleId', '=', 'vehicles.id').on('userId', '=', userId),
    )
    .select(['id', 'name', 'userId'])
    .where('active', '=', true)
    .orderBy('userId', (by) => by.asc().nullsLast())
    .orderBy('sortKey')
    .execute();
  const last = (await latestActivity(db, userId))?.vehicleId;
  return {
    vehicles: stored.map((vehicle) => ({ ...vehicle, isMine: vehicle.userId !== null })),
    lastVehicleId: stored.find(({ id }) => id === last)?.id ?? null,
  };
}

export function listActionTypes(db: Db) {
  return db
    .selectFrom('actionTypes')
    .select(['id', 'name'])
    .where('active', '=', true)
    .orderBy('name')
    .execute();
}
