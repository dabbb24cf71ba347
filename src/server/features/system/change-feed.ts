import { ENTITIES } from '../../../contract/core/entities';
import type { Change } from '../../../contract/system';
import type { User } from '../../../contract/users';
import { isAllowed } from '../../../domain/rights';
import { authorise } from '../../http/authorise';
import type { Caller } from '../../http/endpoint';
import { changesAfter, lastChangeNumber } from '../../records/changes';
import { Refusal } from '../../records/refusal';
import { doorbell } from '../../services/doorbell';

/** How soon a feed notices an expired sign-in, or a write by another process on SQLite. */
const POLL_MILLISECONDS = 5000;
const CHANGES_A_READ = 500;

function mayHear(user: User, { entity }: Change): boolean {
  const { module } = ENTITIES[entity];
  return !module || isAllowed(user, { module, right: 'list' });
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

  const bell = doorbell(services, POLL_MILLISECONDS);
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
    bell.stop();
    stream.end();
  }
  return undefined;
}
