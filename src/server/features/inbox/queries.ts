import { sql } from 'kysely';
import type { Inbox } from '../../../contract/inbox';
import type { User } from '../../../contract/users';
import { holidaysBetween } from '../../../domain/holidays';
import { addDays, localDate } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { readSettings } from '../settings/queries';

const DAYS_AHEAD = 45;
const MOST_NOTIFICATIONS = 50;

export async function readHolidays(db: Db, from: string, to: string) {
  return holidaysBetween(
    await db
      .selectFrom('holidays')
      .select(['name', 'date', 'repeats'])
      .where('active', '=', true)
      .execute(),
    from,
    to,
  );
}

export async function readInbox(db: Db, user: User, now: string): Promise<Inbox> {
  const today = localDate(now, (await readSettings(db)).TIME_ZONE);
  const isCurrent = sql<boolean>`notice.active and starts_on <= ${today} and coalesce(ends_on >= ${today}, true)
    and coalesce(access_group_id = ${user.roleId}, true)`;
  const isRead = (noun: string) =>
    sql<boolean | number>`exists (select 1 from ${sql.table(`${noun}Reads`)} as seen
      where ${sql.ref(`${noun}Id`)} = notice.id and seen.user_id = ${user.id})`.as('isRead');
  const notifications = await db
    .selectFrom('notifications as notice')
    .innerJoin('notificationTypes as types', 'types.id', 'notificationTypeId')
    .select([
      'notice.id',
      'notice.name',
      'message',
      'startsOn',
      'types.name as type',
      'colour',
      isRead('notification'),
    ])
    .where(isCurrent)
    .where(sql<boolean>`coalesce(user_id = ${user.id}, true)`)
    .orderBy('startsOn', 'desc')
    .orderBy('notice.id', 'desc')
    .limit(MOST_NOTIFICATIONS)
    .execute();
  const announcements = await db
    .selectFrom('announcements as notice')
    .select(['id', 'name', 'message', 'isUrgent', isRead('announcement')])
    .where(isCurrent)
    .orderBy('isUrgent', 'desc')
    .orderBy('id', 'desc')
    .execute();
  const marked = <T extends { isRead: unknown }>(rows: T[]) =>
    rows.map((row) => ({ ...row, isRead: Boolean(row.isRead) }));
  return {
    today,
    notifications: marked(notifications),
    announcements: marked(announcements),
    holidays: await readHolidays(db, today, addDays(today, DAYS_AHEAD)),
  };
}
