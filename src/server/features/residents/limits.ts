import { count } from '../../../domain/text';
import { addressOf } from '../../http/address';
import type { Caller } from '../../http/endpoint';
import { addToCounter } from '../../records/counters';
import { Refusal } from '../../records/refusal';
import { readSettings } from '../settings/queries';

const MINUTES = 60;
/** How many of each a resident may need for one request. */
const SHARES = { requests: 1, 'sign-ups': 1, photos: 10, 'address searches': 5 };

/** Counts a call against its network address, and refuses it past the hour's allowance. */
export async function takeShare(caller: Caller<null>, what: keyof typeof SHARES): Promise<void> {
  const { PUBLIC_REQUESTS_AN_HOUR } = await readSettings(caller.db);
  const key = `public ${what} ${await addressOf(caller.db, caller.request)}`;
  const used = await caller.write(({ trx, now }) => addToCounter(trx, key, now, MINUTES));
  if (used <= PUBLIC_REQUESTS_AN_HOUR * SHARES[what]) return;
  caller.reply.header('retry-after', MINUTES * 60);
  throw new Refusal(
    'throttled',
    `Too many ${what} have come from your connection. Please try again in ${count(MINUTES, 'minute')}, or call the district.`,
  );
}
