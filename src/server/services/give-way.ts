import { setImmediate as nextTurn, setTimeout as wait } from 'node:timers/promises';

/**
 * Long work that must run on the server's own thread, such as saving an import, goes in pieces. One
 * turn of the event loop between them is too little for a call, which takes a turn for each query.
 */

const QUIET_MILLISECONDS = 60;
const MOST_REST_MILLISECONDS = 1000;
const LOOK_MILLISECONDS = 10;

let [lastCallAt, resumedAt] = [-Infinity, 0];

export const noteCall = () => void (lastCallAt = performance.now());

/** How many times as long as its last piece the work may rest. In a write, saves wait for it too. */
const RESTS = { betweenWrites: 5, inWrite: 1 };
export type Pace = keyof typeof RESTS;

/** Rests while calls keep coming. A quiet server goes straight on. */
export async function giveWay(pace: Pace = 'betweenWrites'): Promise<void> {
  const stoppedAt = performance.now();
  const until = stoppedAt + Math.min(MOST_REST_MILLISECONDS, RESTS[pace] * (stoppedAt - resumedAt));
  await nextTurn();
  // Each look goes back to the one before, since a piece or a busy turn can outlast the quiet time.
  for (
    let since = resumedAt;
    performance.now() < until && lastCallAt > since - QUIET_MILLISECONDS;
  ) {
    since = performance.now();
    await wait(LOOK_MILLISECONDS);
  }
  resumedAt = performance.now();
}
