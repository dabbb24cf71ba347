import { type InsertObject, sql } from 'kysely';
import { chunk } from '../../domain/arrays';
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
