import { ENTITIES } from '../../../contract/core/entities';
import type { Change } from '../../../contract/system';
import type { User } from '../../../contract/users';
import { isAllowed } from '../../../domain/rights';
import { authorise } from '../../http/authorise';
import type { Caller } from '../../http/endpoint';
import { changesAfter, lastChangeNumber } from '../../records/changes';
import { Refusal } from '../../records/refusal';

/** How soon a feed notices an expired sign-in, or a write by another process on SQLite. */
const POLL_MILLISECONDS = 5000;
const CHANGES_A_READ = 500;

function mayHear(user: User, { entity }: Change): boolean {
  const module = ENTITIES[entity];
  return module === null || isAllowed(user, { module, right: 'list' });
}

/** Sleeps until it is rung. A ring that comes while the feed is busy is not lost. */
function doorbell() {
  let rung = false;
  let wake = (): void => undefined;
  return {
    ring: () => {
      rung = true;
      wake();
    },
    async wait() {
      if (!rung) await new Promise<void>((resolve) => (wake = resolve));
      rung = false;
    },
  };
}

/** Streams changes after a number until the client leaves or its sign-in ends. */
export async function streamChanges(caller: Caller, since: number | undefined): Promise<undefined> {
  const { services, db, request, reply, signal } = caller;
  const latest = await lastChangeNumber(db);
  const resumed = Number(request.headers['last-event-id'] ?? since);
  let last = Number.isInteger(resumed) && resumed >= 0 ? Math.min(resumed, latest) : latest;

  const stream = reply.hijack().raw;
  stream.writeHead(200, {
    'content-type': 'text/event-stream',
    'cache-control': 'no-store',
    'x-accel-buffering': 'no',
    connection: 'close',
  });
  stream.write(`event: ready\nid: ${last}\ndata: ${last}\n\n`);

  const bell = doorbell();
  const stopListening = services.database.listen(bell.ring);
  const timer = setInterval(bell.ring, POLL_MILLISECONDS);
  services.closing.addEventListener('abort', bell.ring);
  try {
    while (!signal.aborted && !services.closing.aborted) {
      const user = await authorise(services, request, 'staff', { background: true });
      const changes = await changesAfter(db, last, CHANGES_A_READ);
      const events = changes
        .filter((change) => mayHear(user, change))
        .map(
          (change) => `event: change\nid: ${change.number}\ndata: ${JSON.stringify(change)}\n\n`,
        );
      stream.write(events.join('') || ':\n\n');
      last = changes.at(-1)?.number ?? last;
      if (changes.length < CHANGES_A_READ) await bell.wait();
    }
  } catch (error) {
    if (!(error instanceof Refusal)) request.log.error({ err: error }, 'The change feed failed');
  } finally {
    stopListening();
    clearInterval(timer);
    services.closing.removeEventListener('abort', bell.ring);
    stream.end();
  }
  return undefined;
}
