import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { causeOf, InputError } from '../domain/input-error';
import { formatBytes } from '../domain/units';
import { sqlitePathOf, type StoreOptions } from '../server/db/store';
import { checkHoldsDistrict, say, withStoreOptions } from './options';

async function backUp(file: string, store: StoreOptions): Promise<void> {
  if (!store.databaseUrl) checkHoldsDistrict(store);
  if (existsSync(file)) throw new InputError(`${file} already exists, so choose another name.`);
  const { writeVerified } = await import('../server/features/backups/write');
  const { writeBackup } = await import('../server/db/backup-file');
  const bytes = await writeVerified(store, file, ({ from, to }) => writeBackup(from, to)).catch(
    (error: unknown) => {
      if (error instanceof InputError) throw error;
      throw new InputError(`Cannot write ${file}: ${causeOf(error)}.`);
    },
  );
  say(`Backed up to ${file} (${formatBytes(bytes)}), and verified.`);
}

async function restore(file: string, store: StoreOptions): Promise<void> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`Cannot read ${file}: there is no such file.`);
  const { isDump } = await import('../server/db/pg-dump');
  const { restoreBackup, restoreDump } = await import('../server/db/restore');
  if (await isDump(file)) {
    if (!store.databaseUrl)
      throw new InputError(
        `${file} is a PostgreSQL dump. Give an empty database with --database-url.`,
      );
    await restoreDump(file, store.databaseUrl);
    return say(`Restored ${file}. Serve with this --database-url from now on.`);
  }
  if (store.databaseUrl)
    throw new InputError(
      `${file} is not a PostgreSQL dump. Restore a SQLite backup into a folder, then move that.`,
    );
  const kept = restoreBackup(file, store);
  say(`Restored ${file} as ${sqlitePathOf(store)}.`);
  if (kept) say(`What was there is kept as ${kept}. Restore that to undo this.`);
}

export function addBackup(program: Command): void {
  withStoreOptions(program.command('backup'))
    .description('copy a district, with its documents, to one verified file')
    .argument('<file>', 'the file to write')
    .action(backUp);
  withStoreOptions(program.command('restore'))
    .description('put a backup in place of a district, and keep what it replaces')
    .argument('<file>', 'the backup')
    .action(restore);
}
