import { type Answer, API_ROOT, HEADERS, type Route } from '../../contract/core/route';
import { type Session, sessionsApi } from '../../contract/sessions';
import { isUnreachable } from '../problems';
import type { Copy } from '../storage/cache';
import type { UserStore } from '../storage/user-store';
import { type Account, bearer, type SignIn } from './account';
import type { Call, Link } from './link';
import { accepted, parseBody, type Reply } from './reply';

/** A call whose path starts below the API's root. */
export type ApiCall = Omit<Call, 'isRead'> & { isRead?: boolean };

export const IN_BACKGROUND = { [HEADERS.background]: '1' };

const rightsIn = (session: Pick<Reply, 'body'>) =>
  JSON.stringify((parseBody(session) as Session).user.rights);

/** What was read under other rights may no longer be this user's to see. */
function followRights(store: UserStore, before: Copy | null, now: Reply): void {
  if (before && rightsIn(before) !== rightsIn(now)) store.records.clear();
}

/** Calls the API as whoever is signed in, and keeps what it reads. */
export class Client {
  constructor(
    readonly link: Link,
    readonly account: Account,
  ) {}

  async send(call: ApiCall, given?: SignIn | null): Promise<Reply> {
    const signIn = given === undefined ? await this.account.settled() : given;
    const { isRead = call.method === 'GET' } = call;
    const headers = { ...call.headers, ...(signIn && bearer(signIn.token)) };
    const reply = await this.link.send({ ...call, isRead, headers, path: API_ROOT + call.path });
    // To a write, 401 can also mean that a password in it was wrong.
    if (reply.status === 401 && isRead && signIn) await this.account.expire(signIn);
    return reply;
  }

  /** Calls a route that takes and gives JSON, keeping nothing. */
  async ask<R extends Route>(
    route: R,
    { json, ...call }: Partial<ApiCall> & { json?: unknown } = {},
    signIn?: SignIn,
  ): Promise<Answer<R>> {
    const content = json !== undefined && {
      body: JSON.stringify(json),
      headers: { ...call.headers, 'content-type': 'application/json' },
    };
    const whole = { method: route.method, path: route.path, ...call, ...content };
    return parseBody(accepted(await this.send(whole, signIn))) as Answer<R>;
  }

  kept(key: string): Copy | null {
    return this.account.current?.store.cacheFor(key)?.get(key) ?? null;
  }

  /** Asks the server, by ETag where there is one, and brings the kept copy up to date. */
  async revalidate(call: ApiCall, key = call.path): Promise<Reply> {
    const signIn = await this.account.settled();
    const kept = this.kept(key);
    const tag = kept?.headers.etag;
    const asOf = new Date().toISOString();
    const headers = { ...call.headers, ...(tag && { 'if-none-match': tag }) };
    const reply = await this.send({ ...call, headers, isRead: true }, signIn);
    const cache = signIn?.store.cacheFor(key);
    if (reply.status === 304 && kept) {
      cache?.confirm(key, { ...kept, asOf });
      return { ...kept, status: 200 };
    }
    if (!signIn || !cache) return reply;
    // A file is saved to be relied on, and has no banner to say how old it is.
    if (reply.status === 200 && !reply.headers['content-disposition']?.startsWith('attachment')) {
      if (key === sessionsApi.current.path) followRights(signIn.store, kept, reply);
      cache.put(key, { ...reply, asOf });
    } else if (reply.status < 500) cache.remove(key);
    return reply;
  }

  /** The server's answer, or while it cannot be reached the kept one, with its age. */
  async read(call: ApiCall, key = call.path): Promise<Reply & { keptAsOf?: string }> {
    try {
      return await this.revalidate(call, key);
    } catch (error) {
      const kept = isUnreachable(error) && this.kept(key);
      if (!kept) throw error;
      return { ...kept, status: 200, keptAsOf: kept.asOf };
    }
  }
}
