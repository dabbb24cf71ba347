import { sql } from 'kysely';
import type { z } from 'zod';
import { hoursList, type HoursRow } from '../../../contract/activities';
import type { User } from '../../../contract/users';
import { searchKey } from '../../../domain/text';
import { addDays, fromWallClock } from '../../../domain/time';
import { compares, isOneOf } from '../../db/conditions';
import { secondsBetween } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { type ListQuery, pageAndExports } from '../../http/list-routes';
import { isSeenBy } from './queries';

type Query = ListQuery & z.output<typeof hoursList.page.query>;

type Asked = Pick<Query, 'from' | 'to' | 'userIds' | 'actionTypeIds' | 'statuses'>;

/** By person and action type. An activity counts only for its part within the dates. */
export function readHours(db: Db, actor: User, query: Asked, timeZone: string) {
  const start = fromWallClock(query.from ?? '1900-01-01', timeZone);
  const end = fromWallClock(addDays(query.to ?? '2199-12-31', 1), timeZone);
  const seconds = secondsBetween(
    db,
    sql`case when started_at < ${start} then ${start} else started_at end`,
    sql`case when ended_at > ${end} then ${end} else ended_at end`,
  );
  const hours = (condition: string) =>
    sql<number>`coalesce(sum(${seconds}) filter (where ${sql.raw(condition)}), 0) / 3600`;
  return db
    .selectFrom('activities')
    .innerJoin('actionTypes', 'actionTypes.id', 'activities.actionTypeId')
    .innerJoin('users', 'users.id', 'activities.userId')
    .select([
      'userId',
      'users.name as user',
      'actionTypeId',
      'actionTypes.name as actionType',
      sql<number>`count(*)`.as('activities'),
      hours("hour_type = 'regular'").as('regular'),
      hours("hour_type = 'overtime'").as('overtime'),
      hours("hour_type = 'holiday'").as('holiday'),
      hours('true').as('total'),
      hours("status <> 'approved'").as('unapproved'),
    ])
    .where(isSeenBy(actor))
    .where('endedAt', '>', start)
    .where(compares('startedAt', '<', end))
    .where(isOneOf('userId', query.userIds))
    .where(isOneOf('actionTypeId', query.actionTypeIds))
    .where(isOneOf('status', query.statuses))
    .groupBy(['userId', 'users.name', 'actionTypeId', 'actionTypes.name'])
    .orderBy('userId')
    .orderBy('actionTypes.name')
    .execute();
}

export const hoursEndpoints = pageAndExports<HoursRow>(
  hoursList,
  async ({ db, actor }, given, { TIME_ZONE }, pageSize) => {
    const query = given as Query;
    const stored = await readHours(db, actor, query, TIME_ZONE);
    const words = searchKey(query.search ?? '').split(' ');
    const { value } = hoursList.columns[query.sort ?? hoursList.sort];
    const rows = stored
      .map((row, index) => ({ ...row, id: index + 1 }))
      .filter((row) => query.ids?.includes(row.id) ?? true)
      .filter((row) =>
        words.every((word) => searchKey(`${row.user} ${row.actionType}`).includes(word)),
      )
      .sort((a, b) => {
        const [first, second] = query.order === 'asc' ? [value(a), value(b)] : [value(b), value(a)];
        return typeof first === 'number'
          ? first - Number(second)
          : String(first).localeCompare(String(second));
      });
    const page = given.page ?? 1;
    const items = rows.slice((page - 1) * pageSize, page * pageSize);
    return { items, total: rows.length, page, pageSize };
  },
);
