import { type RawBuilder, sql, SqliteIntrospector } from 'kysely';
import type { Box } from '../../domain/geometry/types';
import { searchKey } from '../../domain/text';
import type { Db, Tables } from './tables';

/** Everything that queries must do differently on the two engines. */

export const CHANGE_CHANNEL = 'dipper_changes';

export const isSqlite = (db: Db) => db.introspection instanceof SqliteIntrospector;

const snakeCase = (name: string) =>
  name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** Finds candidates by the spatial index. Exact answers come from `domain`, so engines agree. */
export function touchesBox(db: Db, table: keyof Tables, box: Box): RawBuilder<boolean> {
  const [west, south, east, north] = box;
  if (!isSqlite(db)) {
    const envelope = sql`ST_MakeEnvelope(${west}, ${south}, ${east}, ${north}, 4326)`;
    return sql`${sql.ref(`${table}.geom`)} && ${envelope}`;
  }
  return sql`${sql.ref(`${table}.id`)} in (select id from ${sql.raw(`${snakeCase(table)}_boxes`)}
    where west <= ${east} and east >= ${west} and south <= ${north} and north >= ${south})`;
}

/** Rows whose name holds every word, or whose id is the number typed. */
export function matchesSearch(db: Db, table: keyof Tables, search: string): RawBuilder<boolean> {
  const id = sql.ref(`${table}.id`);
  // A search key is letters, digits and spaces, so no wildcard needs escaping.
  const words = searchKey(search).split(' ').filter(Boolean);
  const tests = words.map((word) =>
    isSqlite(db) && word.length >= 3
      ? sql`${id} in (select rowid from ${sql.raw(`${snakeCase(table)}_words`)} where search_key like ${`%${word}%`})`
      : sql`${sql.ref(`${table}.searchKey`)} like ${`%${word}%`}`,
  );
  const byWords = tests.length > 0 ? sql.join(tests, sql` and `) : sql`false`;
  return /^\d{1,9}$/.test(search)
    ? sql`(${id} = ${Number(search)} or (${byWords}))`
    : sql`(${byWords})`;
}

/** Holds rows for a rule that checks and then writes. SQLite's single writer needs no lock. */
export async function lockRows(
  trx: Db,
  table: keyof Tables,
  ids: readonly number[],
): Promise<void> {
  if (isSqlite(trx) || ids.length === 0) return;
  await sql`select 1 from ${sql.table(table)} where id in (${sql.join(ids)})
    order by id for no key update`.execute(trx);
}

/** Lets one server at a time into a section that has no row to lock. */
export async function lockSection(trx: Db, name: string): Promise<void> {
  if (!isSqlite(trx)) await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(trx);
}

/** Wakes other servers' change feeds when the transaction commits. */
export async function notifyOtherServers(trx: Db): Promise<void> {
  if (!isSqlite(trx)) await sql`select pg_notify(${CHANGE_CHANNEL}, '')`.execute(trx);
}
