import { statSync } from 'node:fs';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  SqliteDialect,
  type SqliteDatabase,
} from 'kysely';
import { asBuffer } from '../../formats/decode-text';
import { defineTask } from '../services/task';
import { Workers } from '../services/workers';
import { connectSqlite } from './sqlite-driver';

/**
 * SQLite answers on the thread that asks, so one long query would hold up every other call. In a
 * large district, a query runs in a thread of its own until it has shown itself to be quick.
 */

/** No query of a smaller file takes long enough to be worth a thread. */
export const LARGE_BYTES = 64 * 2 ** 20;
const QUICK_MILLISECONDS = 3;
const MOST_KNOWN = 2000;
const THREADS = 4;

type Row = Record<string, unknown>;

function timed(connection: SqliteDatabase, sql: string, parameters: readonly unknown[]) {
  const statement = connection.prepare(sql);
  const start = performance.now();
  const rows = statement.all(parameters) as Row[];
  return { rows, isQuick: performance.now() - start < QUICK_MILLISECONDS };
}

let ofThisThread: SqliteDatabase | undefined;

export const runQuery = defineTask(
  'runQuery',
  ({ path, sql, parameters }: { path: string; sql: string; parameters: readonly unknown[] }) =>
    timed((ofThisThread ??= connectSqlite(path, 'reader')), sql, parameters),
);

function driverOf(path: string, largeBytes: number): Driver {
  const here = connectSqlite(path, 'reader');
  const threads = new Workers('reader.js', THREADS);
  const [quick, underWay] = [new Set<string>(), new Set<Promise<unknown>>()];

  async function inThread({ sql, parameters }: CompiledQuery) {
    const running = threads.run(runQuery, { path, sql, parameters });
    underWay.add(running);
    const answer = await running.finally(() => underWay.delete(running));
    // A Buffer comes out of a thread as plain bytes.
    for (const row of answer.rows)
      for (const key in row) if (row[key] instanceof Uint8Array) row[key] = asBuffer(row[key]);
    return answer;
  }

  const connection: DatabaseConnection = {
    async executeQuery(query) {
      const { sql, parameters } = query;
      const isHere = quick.has(sql) || statSync(path).size < largeBytes;
      const { rows, isQuick } = isHere ? timed(here, sql, parameters) : await inThread(query);
      if (quick.size > MOST_KNOWN) quick.clear();
      if (isQuick) quick.add(sql);
      else quick.delete(sql);
      return { rows: rows as never[] };
    },
    streamQuery() {
      throw new Error('Rows are read in pages, not streamed.');
    },
  };
  const nothing = () => Promise.resolve();
  const refuse = () => Promise.reject(new Error('This connection only reads.'));
  return {
    ...{ init: nothing, releaseConnection: nothing },
    ...{ beginTransaction: refuse, commitTransaction: refuse, rollbackTransaction: refuse },
    acquireConnection: () => Promise.resolve(connection),
    async destroy() {
      // Ending a thread while it is inside SQLite can end the process.
      while (underWay.size > 0) await Promise.allSettled(underWay);
      await threads.close();
      here.close();
    },
  };
}

export function readerDialect(path: string, largeBytes = LARGE_BYTES): SqliteDialect {
  const dialect = new SqliteDialect({ database: () => Promise.reject(new Error('Not used.')) });
  dialect.createDriver = () => driverOf(path, largeBytes);
  return dialect;
}
