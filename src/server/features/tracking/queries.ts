import { sql } from 'kysely';
import type { Tracked } from '../../../contract/tracking';
import { addMinutes } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { readSettings } from '../settings/queries';

export const keptSince = async (db: Db, now: string) =>
  addMinutes(now, -24 * 60 * (await readSettings(db)).POSITION_KEPT_DAYS);

export async function readPositions(db: Db, now: string, date?: string): Promise<Tracked[]> {
  const latest = sql<boolean>`at = (select max(at) from positions as own where own.user_id = users.id)`;
  const rows = await db
    .selectFrom('positions')
    .innerJoin('users', 'users.id', 'userId')
    .select(['userId', 'firstName', 'lastName', 'latitude', 'longitude', 'accuracyMetres', 'at'])
    .where('users.active', '=', true)
    .where('at', '>', await keptSince(db, now))
    .where((eb) => (date ? eb('day', '=', date) : latest))
    .orderBy('users.sortKey')
    .execute();
  return rows.map((row) => ({
    ...row,
    ageSeconds: Math.max(0, Math.round((Date.parse(now) - Date.parse(row.at)) / 1000)),
  }));
}
