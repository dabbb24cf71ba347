import type { InsertObject } from 'kysely';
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
