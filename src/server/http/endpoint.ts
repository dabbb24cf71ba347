import type { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Expression } from 'kysely';
import type { AnyList } from '../../contract/core/list';
import type { Answer, Input, Route } from '../../contract/core/route';
import type { Settings } from '../../contract/settings';
import type { User } from '../../contract/users';
import type { Db } from '../db/tables';
import type { Write } from '../records/write';
import type { Services } from '../services/services';
import type { Report, Task } from '../services/task';

/** What a handler can do, whatever its route. */
export interface Caller<Actor = User> {
  services: Services;
  db: Db;
  actor: Actor;
  now: string;
  /** The call's one transaction. On a create, its result is kept for the Idempotency-Key. */
  write: <T>(work: (write: Write<Actor>) => Promise<T>) => Promise<T>;
  /** Runs a task in a worker, which ends if the caller hangs up. */
  compute: <I, O>(task: Task<I, O>, input: I) => Promise<O>;
  report: Report;
  signal: AbortSignal;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Download {
  fileName: string;
  mediaType: string;
  bytes: Uint8Array;
}

/** A file too large to hold in memory. */
export type StreamedDownload = Omit<Download, 'bytes'> & { stream: Readable };

type Call<R extends Route> = Input<R> & Caller<R['access'] extends 'public' ? null : User>;
type Result<R extends Route> = R['response'] extends 'file'
  ? Download | StreamedDownload
  : Answer<R>;

/** How one list is searched, for the map and for the search that spans them all. */
interface Listed {
  list: AnyList;
  /** The ids that a search and filters find, as a subquery. */
  selectIds: (caller: Caller, query: object, settings: Settings) => Expression<unknown>;
  /** For a small table: whether it has any match, which many lists can be asked in one query. */
  mayFind?: ((db: Db, search: string) => Expression<boolean>) | undefined;
  find: (
    caller: Caller,
    search: string,
    settings: Settings,
    most: number,
  ) => Promise<{ id: number; name: string }[]>;
}

declare module 'fastify' {
  interface FastifyInstance {
    listings: Listed[];
  }
}

export interface Endpoint {
  listing?: Listed;
  route: Route;
  handler: (call: never) => unknown;
}

/** Pairs a route with its handler. Rights and validation come from the route, never from here. */
export function handle<R extends Route>(
  route: R,
  handler: (call: Call<R>) => Result<R> | Promise<Result<R>>,
): Endpoint {
  return { route, handler };
}
