import { count } from '../../../domain/text';
import { lockSection } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { addressOf } from '../../http/address';
import type { Caller } from '../../http/endpoint';
import { addToCounter, clearCounters, readCounter } from '../../records/counters';
import { Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';

export const FREE_TRIES = 3;
/** An office shares one address, so it gets more tries across all of its names. */
const FREE_TRIES_AN_ADDRESS = 30;
const LONGEST_WAIT_SECONDS = 60;
const REMEMBERED_MINUTES = 60;

/** Waits go by address, so that a stranger's guessing never holds up the owner elsewhere. */
async function keysOf(db: Db, { request }: Caller<unknown>, username: string) {
  const [from, name] = [await addressOf(db, request), username.toLowerCase()];
  return {
    here: `tries ${from} ${name}`,
    address: `failures ${from}`,
    name: `failures of ${name}`,
  };
}

/** Counts a try before the password is checked, so that many sent at once are slowed too. */
export async function takeTurn(caller: Caller<unknown>, username: string): Promise<void> {
  const { here, address } = await keysOf(caller.db, caller, username);
  return caller.write(async ({ trx, now }) => {
    await lockSection(trx, here);
    for (const [key, free] of [
      [here, FREE_TRIES],
      [address, FREE_TRIES_AN_ADDRESS],
    ] as const) {
      const counter = await readCounter(trx, key, now);
      if (!counter || counter.count < free) continue;
      const wait = Math.min(
        key === here ? LONGEST_WAIT_SECONDS : 2,
        2 ** (counter.count - free + 1),
      );
      const left = Math.ceil(wait - (Date.parse(now) - Date.parse(counter.lastAt)) / 1000);
      if (left <= 0) continue;
      caller.reply.header('retry-after', left);
      throw new Refusal('throttled', `Too many tries. Please wait ${count(left, 'second')}.`);
    }
    await addToCounter(trx, here, now, REMEMBERED_MINUTES);
  });
}

/** Gives how many times in a row this name has now failed, from anywhere. */
export async function noteFailure(
  caller: Caller<unknown>,
  { trx, now }: Write<unknown>,
  username: string,
): Promise<number> {
  const { address, name } = await keysOf(trx, caller, username);
  await addToCounter(trx, address, now, REMEMBERED_MINUTES);
  return addToCounter(trx, name, now, REMEMBERED_MINUTES);
}

export async function forgetFailures(
  caller: Caller<unknown>,
  { trx }: Write<unknown>,
  username: string,
): Promise<void> {
  const { here, name } = await keysOf(trx, caller, username);
  return clearCounters(trx, [here, name]);
}
