import { type Expression, type RawBuilder, sql, SqliteIntrospector } from 'kysely';
import type { Box } from '../../domain/geometry/types';
import { searchKey } from '../../domain/text';
import { VERSION } from '../services/package-files';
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

/** The seconds from one instant to another, each a column or an expression. */
export function secondsBetween(
  db: Db,
  ...instants: [string | Expression<unknown>, string | Expression<unknown>]
): RawBuilder<number> {
  const [from, to] = instants.map((one) => (typeof one === 'string' ? sql.ref(one) : one));
  return isSqlite(db)
    ? sql`(unixepoch(${to}, 'subsec') - unixepoch(${from}, 'subsec'))`
    : sql`cast(extract(epoch from (${to}) - (${from})) as double precision)`;
}

/** Marks a condition that most rows pass. SQLite would take any equality for a sharp one. */
export const mostly = (db: Db, condition: RawBuilder<boolean>): RawBuilder<boolean> =>
  isSqlite(db) ? sql`likely(${condition})` : condition;

/** Rows whose search key holds every word. A small table has no index of words, and is scanned. */
export function holdsWords(
  db: Db,
  table: keyof Tables,
  search: string,
  isSmall = false,
): RawBuilder<boolean> {
  // A search key is letters, digits and spaces, so no wildcard or quote needs escaping.
  const words = searchKey(search).split(' ').filter(Boolean);
  const indexed = isSqlite(db) && !isSmall ? words.filter((word) => /.{3}/u.test(word)) : [];
  const tests = words
    .filter((word) => !indexed.includes(word))
    .map((word) => sql`${sql.ref(`${table}.searchKey`)} like ${`%${word}%`}`);
  // Unlike `like`, `match` is answered from the index alone.
  if (indexed.length > 0)
    tests.push(sql`${sql.ref(`${table}.id`)} in (select rowid from ${sql.raw(`${snakeCase(table)}_words`)}
      where search_key match ${indexed.map((word) => `"${word}"`).join(' ')})`);
  return tests.length > 0 ? sql`(${sql.join(tests, sql` and `)})` : sql`false`;
}

/** Any few of those rows. The index stops at the last of them, however many more there are. */
export function someHoldingWords(
  db: Db,
  table: keyof Tables,
  search: string,
  most: number,
): RawBuilder<boolean> {
  const [source, key] = isSqlite(db)
    ? [`${snakeCase(table)}_words`, 'rowid']
    : [snakeCase(table), 'id'];
  const words = searchKey(search).split(' ').filter(Boolean);
  const tests = words.map((word) => sql`search_key like ${`%${word}%`}`);
  if (tests.length === 0) return sql`false`;
  return sql`${sql.ref(`${table}.id`)} in (select ${sql.raw(key)} from ${sql.raw(source)}
    where ${sql.join(tests, sql` and `)} limit ${most})`;
}

/** The id that a search names, if it is nothing but a number that could be one. */
export const typedId = (search: string) => (/^\d{1,9}$/.test(search) ? Number(search) : null);

/** Rows whose name holds every word, or whose id is the number typed. */
export function matchesSearch(
  db: Db,
  table: keyof Tables,
  search: string,
  isSmall = false,
): RawBuilder<boolean> {
  const byWords = holdsWords(db, table, search, isSmall);
  const id = typedId(search);
  return id === null ? byWords : sql`(${sql.ref(`${table}.id`)} = ${id} or ${byWords})`;
}

/** The columns whose foreign keys would stop a row of this table from being deleted. */
export async function referrersOf(
  db: Db,
  table: string,
): Promise<{ table: string; column: string }[]> {
  const query = isSqlite(db)
    ? sql`select tables.name as "table", keys."from" as "column"
        from sqlite_master as tables join pragma_foreign_key_list(tables.name) as keys
        where tables.type = 'table' and keys."table" = ${snakeCase(table)} and on_delete = 'NO ACTION' order by 1, 2`
    : sql`select conrelid::regclass::text as "table", attname::text as "column"
        from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
        where contype = 'f' and confrelid = ${snakeCase(table)}::regclass and confdeltype = 'a' order by 1, 2`;
  return (await query.execute(db)).rows as { table: string; column: string }[];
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

const STARTED = Date.now().toString(36);

/**
 * Change numbers start again in a restored or new database, and an upgrade may change what they
 * stand for. This text then differs, but is the same for all the servers that share a database.
 */
export const runOf = (db: Db): RawBuilder<string> =>
  isSqlite(db)
    ? sql`${STARTED}`
    : sql`(select left(md5(oid || ${VERSION} || extract(epoch from pg_postmaster_start_time())), 8)
        from pg_database where datname = current_database())`;

/** Wakes other servers' change feeds when the transaction commits. */
export async function notifyOtherServers(trx: Db): Promise<void> {
  if (!isSqlite(trx)) await sql`select pg_notify(${CHANGE_CHANNEL}, '')`.execute(trx);
}

export async function databaseBytes(db: Db): Promise<number> {
  const query = isSqlite(db)
    ? sql`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`
    : sql`select pg_database_size(current_database()) as bytes`;
  return ((await query.execute(db)).rows[0] as { bytes: number }).bytes;
}
