import type { Db } from '../db/tables';
import { Refusal } from './refusal';
import type { Write } from './write';

export interface Attempt {
  userId: number;
  key: string;
  /** A hash of the request, so that a key cannot stand for two different ones. */
  fingerprint: string;
}

/** The answer that an earlier try with this key got, if there was one. */
export async function earlierAnswer(db: Db, attempt: Attempt): Promise<unknown> {
  const row = await db
    .selectFrom('idempotencyKeys')
    .select(['fingerprint', 'answer'])
    .where('userId', '=', attempt.userId)
    .where('key', '=', attempt.key)
    .executeTakeFirst();
  if (!row) return undefined;
  if (row.fingerprint !== attempt.fingerprint) {
    throw new Refusal('unusable', 'This Idempotency-Key was already used for a different request.');
  }
  return JSON.parse(row.answer ?? 'null');
}

/** Does the work unless it was done under this key. A simultaneous twin waits on the key's row. */
export async function once<T>(
  { trx, now }: Write<unknown>,
  attempt: Attempt,
  work: () => Promise<T>,
): Promise<T> {
  const claimed = await trx
    .insertInto('idempotencyKeys')
    .values({ ...attempt, createdAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key')
    .executeTakeFirst();
  if (!claimed) return (await earlierAnswer(trx, attempt)) as T;
  const answer = await work();
  await trx
    .updateTable('idempotencyKeys')
    .set({ answer: JSON.stringify(answer) })
    .where('userId', '=', attempt.userId)
    .where('key', '=', attempt.key)
    .execute();
  return answer;
}

export async function forgetKeysBefore(trx: Db, instant: string): Promise<void> {
  await trx.deleteFrom('idempotencyKeys').where('createdAt', '<', instant).execute();
}
