import { type RawBuilder, sql } from 'kysely';
import type { z } from 'zod';
import type { Entity } from '../../contract/core/entities';
import type { AnyList } from '../../contract/core/list';
import type { Route } from '../../contract/core/route';
import { packPoints } from '../../domain/points/packing';
import {
  NO_POINTS,
  patchPoints,
  type PointRow,
  type PointTable,
  selectPoints,
} from '../../domain/points/table';
import { isOneOf } from '../db/conditions';
import type { Db, Tables } from '../db/tables';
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

interface PointLayer<Properties> {
  table: keyof Tables;
  entity: Entity;
  list?: AnyList;
  /** For a layer that shows only the recent: the condition that its rows meet on this day. */
  usual?: (day: string) => RawBuilder<boolean>;
  /** The first rows, by id, that meet the condition. */
  read: (db: Db, where: RawBuilder<boolean>, most: number) => Promise<PointRow<Properties>[]>;
}

interface Held<Properties> {
  day: string;
  version: string;
  table: PointTable<Properties>;
  zipped?: Promise<Buffer>;
}

const ROWS_A_STEP = 10_000;
const FEW = 1000;

/**
 * A layer of very many points, as columns. The server holds it in memory and follows the change
 * log, so only the first call after a start, an import or a change of zones reads every row.
 */
export function pointLayerEndpoint<Shape extends z.ZodObject>(
  route: Route & { response: 'points'; properties: Shape },
  { table: name, entity, list, read, usual }: PointLayer<z.output<Shape>>,
): Endpoint {
  type Properties = z.output<Shape>;
  const id = `${name}.id`;
  const memory = new WeakMap<Services, Promise<Held<Properties> | undefined>>();

  const dayOf = ({ now }: Caller) => (usual ? now.slice(0, 10) : '');
  const readUsual = (call: Caller, where: RawBuilder<boolean>, most: number) =>
    read(call.db, usual ? sql`${where} and (${usual(dayOf(call))})` : where, most);

  async function readAll(call: Caller) {
    let table: PointTable<Properties> = NO_POINTS;
    for (;;) {
      const rows = await readUsual(
        call,
        sql`${sql.ref(id)} > ${table.ids.at(-1) ?? 0}`,
        ROWS_A_STEP,
      );
      table = patchPoints(table, rows);
      if (rows.length < ROWS_A_STEP) return table;
      await new Promise(setImmediate);
    }
  }

  async function readChanges(call: Caller, since: string | undefined, version: string) {
    const ids = await changedSince(call, route, entity, { since, version });
    if (!ids) return undefined;
    const rows = await readUsual(call, isOneOf(id, ids), ids.length);
    return { rows, removed: ids.filter((changed) => !rows.some((row) => row.id === changed)) };
  }

  /** Calls take turns, so that many maps opening together cause one reading. */
  function catchUp(call: Caller, version: string): Promise<Held<Properties>> {
    const next = Promise.resolve(memory.get(call.services)).then(async (last) => {
      const day = dayOf(call);
      const held = last?.day === day ? last : undefined;
      if (held && isAsNew(held.version, version)) return held;
      const changes = await readChanges(call, held?.version, version);
      const table =
        held && changes
          ? patchPoints(held.table, changes.rows, changes.removed)
          : await readAll(call);
      return { day, version, table };
    });
    memory.set(
      call.services,
      next.catch(() => undefined),
    );
    return next;
  }

  /** A few rows are read outright. Many are picked from memory, which takes one pass over all. */
  async function readFound(call: Caller, where: RawBuilder<boolean>, version: string) {
    // What is held lacks the older rows, which a search may find.
    if (usual) return patchPoints(NO_POINTS, await read(call.db, where, 2 ** 31 - 1));
    const found = sql<{ id: number }>`select ${sql.ref(id)} from ${sql.table(name)} where ${where}`;
    const ids = (await found.execute(call.db)).rows.map((row) => row.id);
    return ids.length <= FEW
      ? patchPoints(NO_POINTS, await read(call.db, isOneOf(id, ids), FEW))
      : selectPoints((await catchUp(call, version)).table, new Set(ids));
  }

  async function answer(call: Caller, query: LayerQuery): Promise<Uint8Array | undefined> {
    const search = await searchOf(call, query, list);
    const version = await layerVersion(call, route, search !== undefined);
    if (!version) return undefined;
    if (search) return packPoints(await readFound(call, search(id), version), { version });
    const changes = await readChanges(call, query.since, version);
    if (changes) {
      const { rows, removed } = changes;
      return packPoints(patchPoints(NO_POINTS, rows), { version, removed });
    }
    const held = await catchUp(call, version);
    if (!takesGzip(call)) return packPoints(held.table, { version: held.version });
    return (held.zipped ??= zipped(packPoints(held.table, { version: held.version })));
  }

  return handle<Route>(route, async (call) => {
    const bytes = await answer(call, call.query as LayerQuery);
    call.reply.type('application/octet-stream');
    return bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  });
}
