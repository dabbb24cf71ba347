import { type RawBuilder, sql } from 'kysely';

/** The name of the record whose id is in a column. */
export function nameIn<Name extends string | null = string | null>(
  table: string,
  column: string,
): RawBuilder<Name> {
  return sql`(select name from ${sql.table(table)} as named where named.id = ${sql.ref(column)})`;
}

/** The full name of the user whose id is in a column. */
export function userName<Name extends string | null = string>(column: string): RawBuilder<Name> {
  return nameIn<Name>('users', column);
}
