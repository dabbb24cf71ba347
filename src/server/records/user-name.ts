import { type RawBuilder, sql } from 'kysely';

/** The full name of the user whose id is in a column. */
export function userName<Name extends string | null = string>(column: string): RawBuilder<Name> {
  return sql`(select trim(first_name || ' ' || last_name) from users where users.id = ${sql.ref(column)})`;
}
