import { sql } from 'kysely';
import { addMinutes } from '../../domain/time';
import type { Db } from '../db/tables';

/** Counts of recent events, kept in the database so that every server sees the same. */

export async function readCounter(db: Db, key: string, now: string) {
  return db
    .selectFrom('counters')
    .select(['count', 'lastAt'])
    .where('key', '=', key)
    .where('expiresAt', '>', now)
    .executeTakeFirst();
}

/** Adds one and gives the total. The count is forgotten some minutes after its first event. */
export async function addToCounter(
  trx: Db,
  key: string,
  now: string,
  minutes: number,
): Promise<number> {
  await trx.deleteFrom('counters').where('key', '=', key).where('expiresAt', '<=', now).execute();
  const { count } = await trx
    .insertInto('counters')
    .values({ key, count: 1, lastAt: now, expiresAt: addMinutes(now, minutes) })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet({ count: sql`counters.count + 1`, lastAt: now }),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  return count;
}

export async function clearCounters(trx: Db, keys: string[]): Promise<void> {
  await trx.deleteFrom('counters').where('key', 'in', keys).execute();
}

export async function removeExpiredCounters(trx: Db, now: string): Promise<void> {
  await trx.deleteFrom('counters').where('expiresAt', '<=', now).execute();
}
