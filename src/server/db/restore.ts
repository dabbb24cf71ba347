import * as fs from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { InputError } from '../../domain/input-error';
import { verifyBackup, withSqlite } from './backup-file';
import { loadDump } from './pg-dump';
import { openPostgres } from './postgres';
import { backupFolderOf, sqlitePathOf, stampOf, type StoreOptions } from './store';

/** A server's backup holds its own record, as it was while it was being made. */
const END_OWN_RECORD = `update backups set ended_at = started_at
  where id = (select max(id) from backups) and ended_at is null`;

/** What root makes must still open for the service, which owns the data folder. */
function handToOwnerOf(folder: string, path: string): void {
  const { uid, gid } = fs.statSync(folder);
  if (process.getuid?.() === 0 && uid !== 0) fs.chownSync(path, uid, gid);
}

/** Folds the log into the file, which SQLite allows only when nobody else has it open. */
export function checkNotInUse(path: string): void {
  try {
    withSqlite(path, { timeout: 0 }, (connection) => connection.pragma('journal_mode = DELETE'));
  } catch (error) {
    // Any other failure means damage, which is just what a restore is for.
    if ((error as { code?: string }).code?.startsWith('SQLITE_BUSY'))
      throw new InputError('A server is using this district. Stop it first.');
  }
}

/** Puts a backup in a data folder's place. Gives where the database that was there is now kept. */
export function restoreBackup(backup: string, store: StoreOptions): string | null {
  const current = sqlitePathOf(store);
  const incoming = `${current}.restoring`;
  fs.mkdirSync(store.data, { recursive: true, mode: 0o700 });
  try {
    // The copy is what is checked, so a fault on the way from another disk is caught too.
    fs.copyFileSync(backup, incoming);
    fs.chmodSync(incoming, 0o600);
    fs.truncateSync(incoming, verifyBackup(incoming).databaseBytes);
    withSqlite(incoming, {}, (connection) => connection.exec(END_OWN_RECORD));
    handToOwnerOf(store.data, incoming);
    fs.writeFileSync(incoming, '', { flag: 'a', flush: true });
    let kept: string | null = null;
    if (fs.existsSync(current)) {
      checkNotInUse(current);
      const folder = backupFolderOf({ data: store.data });
      if (fs.mkdirSync(folder, { recursive: true, mode: 0o700 })) handToOwnerOf(store.data, folder);
      kept = join(folder, `before-restore-${stampOf(new Date().toISOString())}.sqlite`);
    }
    // A log that was left behind belongs to the old file, and would corrupt the new one.
    for (const ending of ['', '-wal', '-shm'].filter((one) => fs.existsSync(current + one))) {
      if (kept) fs.renameSync(current + ending, kept + ending);
      else fs.rmSync(current + ending);
    }
    fs.renameSync(incoming, current);
    return kept;
  } finally {
    for (const ending of ['', '-wal', '-shm']) fs.rmSync(incoming + ending, { force: true });
  }
}

/** Fills an empty PostgreSQL database from a dump, so that nothing is ever replaced. */
export async function restoreDump(dump: string, url: string): Promise<void> {
  const { read: db, close } = await openPostgres(url);
  try {
    const used = await sql`select 1 where to_regclass('migrations') is not null`.execute(db);
    if (used.rows.length > 0)
      throw new InputError('Dipper has used that database. Restore into a new, empty one.');
    await loadDump(url, dump);
    await sql.raw(END_OWN_RECORD).execute(db);
    await sql`vacuum (analyze)`.execute(db);
  } finally {
    await close();
  }
}
