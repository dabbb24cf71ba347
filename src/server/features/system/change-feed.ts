import type { ServerResponse } from 'node:http';
import { setTimeout as wait } from 'node:timers/promises';
import { ENTITIES } from '../../../contract/core/entities';
import type { Change } from '../../../contract/system';
import type { User } from '../../../contract/users';
import { groupBy } from '../../../domain/arrays';
import { isAllowed } from '../../../domain/rights';
import { tokenOf } from '../../http/credentials';
import type { Caller } from '../../http/endpoint';
import { changesAfter, lastChangeNumber } from '../../records/changes';
import { doorbell } from '../../services/doorbell';
import type { Services } from '../../services/services';
import { readLiveSessions } from '../sessions/queries';
import { readSettings } from '../settings/queries';

/** How soon a feed notices an expired sign-in, or a write by another process on SQLite. */
const POLL_MILLISECONDS = 5000;
/** Changes that follow each other more closely than this go out together. */
const REST_MILLISECONDS = 100;
const CHANGES_A_READ = 500;

interface Listener {
  token: string;
  stream: ServerResponse;
  /** The number of the last change that it has been told of, or spared. */
  last: number;
  toldAt: number;
}

/** A server reads each change once, however many are listening. */
const audiences = new WeakMap<Services, Set<Listener>>();

function mayHear(user: User, { entity }: Change): boolean {
  const { module } = ENTITIES[entity];
  return !module || isAllowed(user, { module, right: 'list' });
}

function tell(listener: Listener, user: User, changes: Change[]): void {
  const events = changes
    .filter((change) => mayHear(user, change))
    .map((change) => `event: change\nid: ${change.number}\ndata: ${JSON.stringify(change)}\n\n`);
  listener.last = changes.at(-1)?.number ?? listener.last;
  if (events.length === 0 && Date.now() - listener.toldAt < POLL_MILLISECONDS / 2) return;
  // A comment keeps proxies from closing a quiet line.
  listener.stream.write(events.join('') || ':\n\n');
  listener.toldAt = Date.now();
}

/** Gives whether anyone has more to hear. */
async function tellAll({ database, now }: Services, audience: Set<Listener>): Promise<boolean> {
  const db = database.read;
  let hasMore = false;
  for (const [last, listeners] of groupBy([...audience], (listener) => listener.last)) {
    const changes = await changesAfter(db, last, CHANGES_A_READ);
    const tokens = listeners.map(({ token }) => token);
    const sessions = await readLiveSessions(db, await readSettings(db), now(), tokens);
    for (const listener of listeners) {
      const user = sessions.get(listener.token)?.user;
      if (!user || Object.keys(user.rights).length === 0) {
        audience.delete(listener);
        listener.stream.end();
      } else if (listener.stream.writableNeedDrain) hasMore = true;
      else tell(listener, user, changes);
    }
    hasMore ||= changes.length === CHANGES_A_READ;
  }
  return hasMore;
}

async function broadcast({ services, request }: Caller, audience: Set<Listener>): Promise<void> {
  const bell = doorbell(services, POLL_MILLISECONDS);
  try {
    while (audience.size > 0 && !services.closing.aborted) {
      const hasMore = await tellAll(services, audience);
      await Promise.all([hasMore || bell.wait(), wait(REST_MILLISECONDS)]);
    }
  } catch (error) {
    if (!services.closing.aborted) request.log.error({ err: error }, 'The change feed failed');
  } finally {
    audiences.delete(services);
    bell.stop();
    for (const { stream } of audience) stream.end();
  }
}

/** Streams changes after a number until the client leaves or its sign-in ends. */
export async function streamChanges(caller: Caller, since: number | undefined): Promise<undefined> {
  const { services, db, request, reply, signal } = caller;
  const latest = await lastChangeNumber(db);
  const resumed = Number(request.headers['last-event-id'] ?? since);
  const last = Number.isInteger(resumed) && resumed >= 0 ? Math.min(resumed, latest) : latest;

  const stream = reply.hijack().raw;
  stream.writeHead(200, {
    'content-type': 'text/event-stream',
    'cache-control': 'no-store',
    'x-accel-buffering': 'no',
    connection: 'close',
  });
  stream.write(`event: ready\nid: ${last}\ndata: ${last}\n\n`);
  if (signal.aborted) return undefined;

  const listener = { token: tokenOf(request) ?? '', stream, last, toldAt: Date.now() };
  const audience = (audiences.get(services) ?? new Set()).add(listener);
  signal.addEventListener('abort', () => audience.delete(listener));
  // It may have missed something already.
  if (audiences.has(services)) services.database.announce();
  else {
    audiences.set(services, audience);
    void broadcast(caller, audience);
  }
  return undefined;
}
