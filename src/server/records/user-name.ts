import { type RawBuilder, sql } from 'kysely';

/** The full name of the user whose id is in a column. */
export function userName<Name extends string | null = string>(column: string): RawBuilder<Name> {
  return sql`(select name from users as named where named.id = ${sql.ref(column)})`;
}
