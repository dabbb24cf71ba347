import type { Entity } from '../../contract/core/entities';
import type { User } from '../../contract/users';
import type { Database } from '../db/database';
import { notifyOtherServers } from '../db/dialect';
import { insertMany } from '../db/insert-many';
import type { Db } from '../db/tables';
import './tables';

/** What every operation takes, so that a flow can combine several in one transaction. */
export interface Write<Actor = User> {
  trx: Db;
  actor: Actor;
  now: string;
  /** Gathered by `audit`, and numbered as the transaction ends. */
  changes: { entity: Entity; entityId: number | null }[];
}

/** The counter's row stays locked from here to the commit, so numbers follow commit order. */
async function logChanges({ trx, changes }: Write<unknown>): Promise<void> {
  const { number: last } = await trx
    .updateTable('changeCounter')
    .set((eb) => ({ number: eb('number', '+', changes.length) }))
    .returning('number')
    .executeTakeFirstOrThrow();
  const first = last - changes.length + 1;
  await insertMany(
    trx,
    'changes',
    changes.map((change, i) => ({ ...change, number: first + i })),
  );
  await notifyOtherServers(trx);
}

export async function runWrite<Actor, Result>(
  database: Database,
  { actor, now }: { actor: Actor; now: string },
  work: (write: Write<Actor>) => Promise<Result>,
): Promise<Result> {
  const changes: Write['changes'] = [];
  const result = await database.transact(async (trx) => {
    const write = { trx, actor, now, changes };
    const outcome = await work(write);
    if (changes.length > 0) await logChanges(write);
    return outcome;
  });
  if (changes.length > 0) database.announce();
  return result;
}
