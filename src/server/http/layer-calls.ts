import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { type RawBuilder, sql } from 'kysely';
import type { Entity } from '../../contract/core/entities';
import type { AnyList } from '../../contract/core/list';
import type { Route } from '../../contract/core/route';
import { unique } from '../../domain/arrays';
import { isOneOf } from '../db/conditions';
import { readSettings } from '../features/settings/queries';
import { changesAfter, versionOf } from '../records/changes';
import type { Caller } from './endpoint';

/** What both kinds of layer endpoint make of a call. */

export interface LayerQuery {
  since?: string | undefined;
  ids?: number[];
}

/** Beyond this many, the whole layer is as quick. */
const MOST_CHANGES = 1000;

/** Tags the reply by the last change to what it reads. Gives null if the caller has that already. */
export async function layerVersion(
  { db, request, reply }: Caller,
  route: Route,
  isSearch: boolean,
): Promise<string | null> {
  const version = await versionOf(db, route.reads ?? []);
  // What a search finds, such as the overdue, can change with the clock alone.
  if (isSearch) return version;
  const tag = `W/"${version}"`;
  reply.header('etag', tag).header('cache-control', 'private, no-cache');
  if (request.headers['if-none-match'] !== tag) return version;
  reply.code(304);
  return null;
}

/** The ids that changed after a version, or undefined if only the whole layer will do. */
export async function changedSince(
  { db }: Caller,
  route: Route,
  entity: Entity,
  { since = '', version }: { since: string | undefined; version: string },
): Promise<number[] | undefined> {
  if (since === version) return [];
  const [[sinceRun, sinceNumber], [run, latest]] = [since.split('-'), version.split('-')];
  const number = sinceRun === run ? Number(sinceNumber) : NaN;
  if (!Number.isInteger(number) || number > Number(latest)) return undefined;
  const changes = await changesAfter(db, number, MOST_CHANGES, route.reads);
  const ids = changes.flatMap((change) => (change.entity === entity ? (change.id ?? []) : []));
  return ids.length === changes.length && ids.length < MOST_CHANGES ? unique(ids) : undefined;
}

/** The condition on an id column that the call's ids and filters make, if it has any. */
export async function searchOf(
  call: Caller,
  { since: _, ...query }: LayerQuery,
  list: AnyList | undefined,
): Promise<((idColumn: string) => RawBuilder<boolean>) | undefined> {
  if (Object.keys(query).length === 0) return undefined;
  const listing = call.request.server.listings.find((candidate) => candidate.list === list);
  if (!listing) return (column) => isOneOf(column, query.ids);
  const ids = listing.selectIds(call, query, await readSettings(call.db));
  return (column) => sql`${sql.ref(column)} in ${ids}`;
}

/** Calls overtake each other, so what is held may be newer than the version that one has read. */
export function isAsNew(held: string, version: string): boolean {
  const [[heldRun, heldNumber], [run, number]] = [held.split('-'), version.split('-')];
  return heldRun === run && Number(heldNumber) >= Number(number);
}

/** If the caller takes gzip, marks the reply as that. A whole layer is zipped once for everyone. */
export function takesGzip({ request, reply }: Caller): boolean {
  if (!/\bgzip\b/.test(request.headers['accept-encoding'] ?? '')) return false;
  reply.header('content-encoding', 'gzip').header('vary', 'accept-encoding');
  return true;
}

export const zipped = (bytes: Uint8Array) => promisify(gzip)(bytes, { level: 1 });
