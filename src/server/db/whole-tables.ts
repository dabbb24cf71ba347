import { sql } from 'kysely';
import { giveWay } from '../services/give-way';
import { isSqlite } from './dialect';
import type { Db } from './tables';

/** For work on every table, whatever it holds. Names here are as the database has them. */

export interface WholeTable {
  name: string;
  columns: string[];
}
export type WholeRow = Record<string, string | number | boolean | Uint8Array | null>;

/** A row of a stored file holds a megabyte. */
const batchSizeOf = (table: string) => (table === 'file_chunks' ? 16 : 2000);

/** The tables that hold data. Indexes of words and boxes, and PostGIS's own, derive from them. */
export async function listTables(db: Db): Promise<WholeTable[]> {
  const query = isSqlite(db)
    ? sql`select tables.name as "table", columns.name as "column"
        from pragma_table_list as tables join pragma_table_info(tables.name) as columns
        where tables.type = 'table' and tables.name not like 'sqlite%' order by 1, cid`
    : sql`select table_name::text as "table", column_name::text as "column"
        from information_schema.tables join information_schema.columns
          using (table_schema, table_name)
        where table_schema = current_schema() and table_type = 'BASE TABLE'
          and table_name <> 'spatial_ref_sys' and is_generated = 'NEVER'
        order by 1, ordinal_position`;
  const tables = new Map<string, string[]>();
  for (const row of (await query.execute(db)).rows as { table: string; column: string }[])
    tables.set(row.table, [...(tables.get(row.table) ?? []), row.column]);
  return [...tables].map(([name, columns]) => ({ name, columns }));
}

/** A table's rows in batches. Call it inside `Database.snapshot`, for one table at a time. */
export async function* batchesOf(
  snapshot: Db,
  { name, columns }: WholeTable,
  condition = sql<boolean>`true`,
): AsyncGenerator<WholeRow[]> {
  const db = snapshot.withoutPlugins();
  const list = sql.join(columns.map((column) => sql.id(column)));
  const source = sql`from ${sql.id(name)} where ${condition}`;
  const isLite = isSqlite(db);
  const order = columns.includes('id') ? sql`order by id` : sql``;
  if (!isLite) await sql`declare whole cursor for select ${list} ${source} ${order}`.execute(db);
  for (let after = -1; ;) {
    const next = isLite
      ? sql<WholeRow>`select rowid + 0 as _position, ${list} ${source} and rowid > ${after}
          order by rowid limit ${batchSizeOf(name)}`
      : sql<WholeRow>`fetch ${sql.lit(batchSizeOf(name))} from whole`;
    const { rows } = await next.execute(db);
    if (rows.length === 0) break;
    after = Number(rows.at(-1)?._position);
    yield rows;
    // SQLite answers at once, so without this nothing else would get a turn.
    await giveWay();
  }
  if (!isLite) await sql`close whole`.execute(db);
}
