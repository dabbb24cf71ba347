import { createChallenge, verifySolution } from 'altcha-lib/v1';
import { isFromLoopback } from '../../http/credentials';
import type { Caller } from '../../http/endpoint';
import { addToCounter } from '../../records/counters';
import { Refusal } from '../../records/refusal';
import { readDistrict } from '../settings/queries';

/** About a third of a second in a browser. */
const MOST_HASHES = 100_000;
const GOOD_FOR_MINUTES = 10;

async function keyOf({ db }: Caller<null>): Promise<string> {
  const district = await readDistrict(db);
  if (!district) throw new Refusal('blocked', 'This server holds no district yet.');
  return district.secret;
}

export async function newChallenge(caller: Caller<null>) {
  const expires = new Date(Date.now() + GOOD_FOR_MINUTES * 60_000);
  return createChallenge({ hmacKey: await keyOf(caller), maxNumber: MOST_HASHES, expires });
}

export async function signInNeedsBotCheck({ db, request }: Caller<null>): Promise<boolean> {
  return !isFromLoopback(request) && !(await readDistrict(db))?.isDemo;
}

/** The library accepts one solution any number of times, so used ones are remembered here. */
export async function checkNotABot(caller: Caller<null>, solution = ''): Promise<void> {
  const refuse = (detail: string) =>
    new Refusal('invalid', detail, { errors: { botSolution: detail } });
  if (!(await verifySolution(solution, await keyOf(caller)).catch(() => false)))
    throw refuse('The bot check failed. Please try again.');
  const { challenge } = JSON.parse(atob(solution)) as { challenge: string };
  const uses = await caller.write(({ trx, now }) =>
    addToCounter(trx, `challenge ${challenge}`, now, 2 * GOOD_FOR_MINUTES),
  );
  if (uses > 1) throw refuse('That bot check was already used. Please try again.');
}
