import { type RawBuilder, sql } from 'kysely';
import { count, nameSome, quoted, toWords } from '../../domain/text';
import { referrersOf } from '../db/dialect';
import type { Db } from '../db/tables';
import { Refusal } from './refusal';

const MOST_NAMED = 3;

/** What refers to a record, as "2 in sites (“A” and “B”)". The foreign keys know, so no list is kept. */
export async function usesOf(
  db: Db,
  table: string,
  id: number,
  only: Record<string, RawBuilder<boolean>> = {},
): Promise<string[]> {
  const uses: string[] = [];
  for (const referrer of await referrersOf(db, table)) {
    const rows = sql`from ${sql.table(referrer.table)} where ${sql.ref(referrer.column)} = ${id}
      and ${only[referrer.table] ?? sql`true`}`;
    const total = (await sql<{ total: number }>`select count(*) as total ${rows}`.execute(db))
      .rows[0]?.total;
    if (!total) continue;
    const some = (await sql<{ name?: string }>`select * ${rows} limit ${MOST_NAMED}`.execute(db))
      .rows;
    const names = some.flatMap(({ name }) => (name ? [quoted(name)] : []));
    const examples =
      names.length > 0 ? ` (${total > MOST_NAMED ? 'such as ' : ''}${nameSome(names)})` : '';
    uses.push(`${count(total, 'record')} in ${toWords(referrer.table)}${examples}`);
  }
  return uses;
}

export async function checkUnused(
  db: Db,
  table: string,
  { id, name }: { id: number; name: string },
): Promise<void> {
  const uses = await usesOf(db, table, id);
  if (uses.length > 0)
    throw new Refusal(
      'blocked',
      `${quoted(name)} is used by ${nameSome(uses)}. Deactivate it instead.`,
    );
}
