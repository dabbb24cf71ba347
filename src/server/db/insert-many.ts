import { CompiledQuery, type Insertable, type InsertObject, sql } from 'kysely';
import { chunk } from '../../domain/arrays';
import { isSqlite } from './dialect';
import type { Db, Tables } from './tables';

/** Keeps a statement of wide rows under both engines' limits on parameters. */
const ROWS_A_STATEMENT = 500;

export async function insertMany<Table extends keyof Tables>(
  trx: Db,
  table: Table,
  rows: readonly InsertObject<Tables, Table>[],
): Promise<void> {
  for (const part of chunk(rows, ROWS_A_STATEMENT)) {
    await trx.insertInto(table).values(part).execute();
  }
}

/**
 * For very many rows that all have the same plain fields. The statement is compiled once, since
 * building it anew for each part costs a third as much as the database's own work.
 */
export async function insertAlike<Table extends keyof Tables>(
  trx: Db,
  table: Table,
  rows: readonly Insertable<Tables[Table]>[],
): Promise<void> {
  const keys = Object.keys(rows[0] ?? {});
  const head =
    sql`insert into ${sql.table(table)} (${sql.join(keys.map((key) => sql.ref(key)))})`.compile(
      trx,
    ).sql;
  const mark = isSqlite(trx) ? () => '?' : (index: number) => `$${index + 1}`;
  const statements = new Map<number, string>();
  for (const part of chunk(rows, ROWS_A_STATEMENT)) {
    const tuple = (_: unknown, row: number) =>
      `(${keys.map((_key, at) => mark(row * keys.length + at)).join()})`;
    const statement = statements.get(part.length) ?? `${head} values ${part.map(tuple).join()}`;
    statements.set(part.length, statement);
    const values: unknown[] = [];
    for (const row of part)
      for (const key of keys) values.push((row as Record<string, unknown>)[key]);
    await trx.executeQuery(CompiledQuery.raw(statement, values));
  }
}

/** Gives the new ids in the order of the rows. */
export async function insertReturningIds<Table extends keyof Tables>(
  trx: Db,
  table: Table,
  rows: readonly InsertObject<Tables, Table>[],
): Promise<number[]> {
  const ids: number[] = [];
  for (const part of chunk(rows, ROWS_A_STATEMENT)) {
    const added = await trx
      .insertInto(table)
      .values(part)
      .returning(sql<number>`id`.as('id'))
      .execute();
    // Ids are given in order, but need not come back in it.
    ids.push(...added.map(({ id }) => id).sort((a, b) => a - b));
  }
  return ids;
}
