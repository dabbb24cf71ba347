import { sql } from 'kysely';
import { chunk } from '../../domain/arrays';
import { InputError } from '../../domain/input-error';
import type { Database } from './database';
import type { Db } from './tables';
import { batchesOf, listTables, type WholeTable } from './whole-tables';

const MOST_PARAMETERS = 20_000;

async function copyTable(source: Db, target: Db, table: WholeTable): Promise<number> {
  const names = sql.join(table.columns.map((column) => sql.id(column)));
  let copied = 0;
  for await (const batch of batchesOf(source, table))
    for (const rows of chunk(batch, Math.floor(MOST_PARAMETERS / table.columns.length))) {
      const values = rows.map((row) => sql`(${sql.join(table.columns.map((key) => row[key]))})`);
      await sql`insert into ${sql.id(table.name)} (${names}) values ${sql.join(values)}`.execute(
        target,
      );
      copied += rows.length;
    }
  return copied;
}

/** Tables refer to one another in circles. Putting the keys back checks every row against them. */
async function withoutForeignKeys<T>(target: Db, work: () => Promise<T>): Promise<T> {
  const { rows: keys } = await sql<Record<'table' | 'name' | 'definition', string>>`
    select conrelid::regclass::text as "table", conname::text as name,
      pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(
    target,
  );
  for (const { table, name } of keys)
    await sql`alter table ${sql.raw(table)} drop constraint ${sql.id(name)}`.execute(target);
  const result = await work();
  for (const { table, name, definition } of keys)
    await sql`alter table ${sql.raw(table)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(
      target,
    );
  return result;
}

/** The id of a deleted record is never given again, or the new one would inherit its history. */
async function resumeIds(source: Db, target: Db): Promise<void> {
  const counters = sql<{ name: string; seq: number }>`select name, seq from sqlite_sequence`;
  for (const { name, seq } of (await counters.execute(source)).rows)
    if (seq > 0)
      await sql`select setval(pg_get_serial_sequence(${name}, 'id'), ${seq})`.execute(target);
}

/** Copies a SQLite district into an empty PostgreSQL database, wholly or not at all. */
export async function moveDistrict(from: Database, to: Database): Promise<number> {
  const moved = await from.snapshot((source) =>
    to.transact(async (target) => {
      if (await target.selectFrom('district').select('id').executeTakeFirst())
        throw new InputError('That PostgreSQL database already holds a district.');
      const tables = await listTables(source);
      const rows = await withoutForeignKeys(target, async () => {
        // It starts with the pick-lists of a new district.
        await sql`truncate ${sql.join(tables.map(({ name }) => sql.id(name)))}`.execute(target);
        let copied = 0;
        for (const table of tables) copied += await copyTable(source, target, table);
        return copied;
      });
      await resumeIds(source, target);
      return rows;
    }),
  );
  // Until its tables are vacuumed, PostgreSQL answers no count from an index alone.
  await sql`vacuum (analyze)`.execute(to.read);
  return moved;
}
