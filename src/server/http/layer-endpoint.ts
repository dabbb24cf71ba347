import { type RawBuilder, sql } from 'kysely';
import type { Entity } from '../../contract/core/entities';
import type { AnyList } from '../../contract/core/list';
import type { Answer, Route } from '../../contract/core/route';
import { isOneOf } from '../db/conditions';
import type { Services } from '../services/services';
import { type Caller, type Endpoint, handle } from './endpoint';
import {
  changedSince,
  isAsNew,
  type LayerQuery,
  layerVersion,
  searchOf,
  takesGzip,
  zipped,
} from './layer-calls';

type FeatureOf<R extends Route> = Answer<R> extends { features: (infer F)[] } ? F : never;

/** The condition for a layer's rows, from their id column and from what it usually shows. */
export type Scope = (idColumn: string, usual: RawBuilder<boolean>) => RawBuilder<boolean>;

export interface LayerOptions {
  /** What its features are. While only these change, `since` gives just the changed ones. */
  entity?: Entity;
  /** The list whose filters it takes. */
  list?: AnyList;
}

interface Whole {
  version: string;
  bytes: Promise<Buffer>;
  zipped?: Promise<Buffer>;
}

/**
 * A map layer as GeoJSON. An unchanged one costs nothing, and a changed one only its changes. It
 * must be the same for everyone who has its right, since they share one copy.
 */
export function layerEndpoint<R extends Route>(
  route: R,
  load: (caller: Caller, scope: Scope) => Promise<Omit<FeatureOf<R>, 'type'>[]>,
  { entity, list }: LayerOptions = {},
): Endpoint {
  /** The whole layer, as last sent, for everyone else who opens the map before it changes. */
  const wholes = new WeakMap<Services, Whole>();
  return handle<Route>(route, async (call) => {
    const query = (route.query ? call.query : {}) as LayerQuery;
    const search = await searchOf(call, query, list);
    const version = await layerVersion(call, route, search !== undefined);
    if (!version) return undefined;
    const changed =
      search || !entity
        ? undefined
        : await changedSince(call, route, entity, { since: query.since, version });
    const scope: Scope = (column, usual) =>
      search?.(column) ?? sql`(${usual}) and ${isOneOf(column, changed)}`;
    const read = async () => {
      const loaded = (await load(call, scope)) as unknown as { id: number }[];
      return {
        type: 'FeatureCollection',
        version,
        removed: changed?.filter((id) => !loaded.some((feature) => feature.id === id)),
        features: loaded.map((feature) => ({ type: 'Feature', ...feature })),
      };
    };
    if (search ?? changed) return read();
    let whole = wholes.get(call.services);
    if (!whole || !isAsNew(whole.version, version)) {
      const bytes = read().then((layer) => Buffer.from(call.reply.serialize(layer) as string));
      bytes.catch(() => wholes.delete(call.services));
      wholes.set(call.services, (whole = { version, bytes }));
    }
    const bytes = await whole.bytes;
    call.reply.type('application/json');
    return takesGzip(call) ? (whole.zipped ??= zipped(bytes)) : bytes;
  });
}
