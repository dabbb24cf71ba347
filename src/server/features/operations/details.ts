import type { Insertable } from 'kysely';
import { type Db, type Tables, untyped } from '../../db/tables';

/** The way to store a kind's own row, whether its operation is new or corrected. */
export function storing<Table extends keyof Tables>(
  trx: Db,
  table: Table,
  columns: Omit<Insertable<Tables[Table]>, 'operationId'>,
) {
  const values = columns as Record<string, unknown>;
  return (operationId: number) =>
    untyped(trx)
      .insertInto(table as string)
      .values({ ...values, operationId })
      .onConflict((conflict) => conflict.column('operationId').doUpdateSet(values))
      .execute();
}
