import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { InputError, messageOf } from '../../domain/input-error';
import type { Database } from './database';
import { isSqlite, lockSection } from './dialect';
import { MIGRATIONS } from './migrations';
import { type Migration, POSTGRES_TERMS, SQLITE_TERMS } from './schema-terms';
import { backupFolderOf, stampOf } from './store';
import type { Db } from './tables';

async function appliedNames(trx: Db): Promise<string[]> {
  await lockSection(trx, 'migrations');
  await sql`create table if not exists migrations (name text primary key, applied_at text not null)`.execute(
    trx,
  );
  const rows = await trx.selectFrom('migrations').select('name').execute();
  return rows.map((row) => row.name);
}

async function backUp(database: Database, dataFolder: string): Promise<void> {
  const folder = backupFolderOf({ data: dataFolder });
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await database.backUp(join(folder, `before-upgrade-${stampOf(new Date().toISOString())}`));
  } catch (error) {
    throw new InputError(
      `The database was not upgraded, because its backup failed: ${messageOf(error).replace(/[.\s]+$/, '')}.`,
    );
  }
}

/** Brings a database up to date in one transaction, after backing up one that holds anything. */
export async function migrate(
  database: Database,
  dataFolder: string,
  migrations: Record<string, Migration> = MIGRATIONS,
): Promise<void> {
  const before = await database.transact(appliedNames);
  if (before.some((name) => !(name in migrations))) {
    throw new InputError(
      'This district was last opened by a newer Dipper, so upgrade Dipper to open it.',
    );
  }
  if (before.length === Object.keys(migrations).length) return;
  if (before.length > 0) await backUp(database, dataFolder);
  await database.transact(async (trx) => {
    // Another server may have got here first.
    const applied = await appliedNames(trx);
    const terms = isSqlite(trx) ? SQLITE_TERMS : POSTGRES_TERMS;
    for (const [name, migration] of Object.entries(migrations)) {
      if (applied.includes(name)) continue;
      for (const statement of migration(terms)) await sql.raw(statement).execute(trx);
      await trx
        .insertInto('migrations')
        .values({ name, appliedAt: new Date().toISOString() })
        .execute();
    }
  });
}
