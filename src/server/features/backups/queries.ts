import { statfs } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { sql } from 'kysely';
import type { Backup, ServerStatus } from '../../../contract/backups';
import { addMinutes, describeAge } from '../../../domain/time';
import { databaseBytes, isSqlite } from '../../db/dialect';
import { backupFolderOf } from '../../db/store';
import type { Db } from '../../db/tables';
import { userName } from '../../records/names';
import { VERSION } from '../../services/package-files';
import type { Services } from '../../services/services';
import type { AlertSource } from '../alerts/source';
import { readSettings } from '../settings/queries';

/** A backup that has not ended after this long died with its server. */
const LONGEST_MINUTES = 60;
const MOST_SHOWN = 60;

export async function readBackups(db: Db, now: string): Promise<Backup[]> {
  const stored = await db
    .selectFrom('backups')
    .select(['id', 'startedAt', 'endedAt', 'fileName', 'byteCount', 'error'])
    .select(userName<string | null>('backups.startedBy').as('startedBy'))
    .where('removedAt', 'is', null)
    .orderBy('id', 'desc')
    .limit(MOST_SHOWN)
    .execute();
  return stored.map(({ endedAt, ...backup }) => {
    if (endedAt) return { ...backup, status: backup.error ? 'failed' : 'verified' };
    return addMinutes(backup.startedAt, LONGEST_MINUTES) > now
      ? { ...backup, status: 'running' }
      : { ...backup, status: 'failed', error: 'The server stopped before it was done.' };
  });
}

/** On the disk that holds a folder, or that will once the folder is made. */
async function freeBytesAt(folder: string): Promise<number | null> {
  try {
    const { bavail, bsize } = await statfs(folder);
    return bavail * bsize;
  } catch {
    return dirname(folder) === folder ? null : freeBytesAt(dirname(folder));
  }
}

export async function readServerStatus(services: Services): Promise<ServerStatus> {
  const [db, backupFolder] = [services.database.read, resolve(backupFolderOf(services.store))];
  const mail = await db
    .selectFrom('mail')
    .select([
      sql<number>`count(*) filter (where status = 'queued')`.as('queued'),
      sql<number>`count(*) filter (where status = 'failed')`.as('failed'),
      sql<string | null>`min(created_at) filter (where status = 'queued')`.as('oldestQueuedAt'),
    ])
    .where('status', '<>', 'sent')
    .executeTakeFirstOrThrow();
  return {
    version: VERSION,
    engine: isSqlite(db) ? 'SQLite' : 'PostgreSQL',
    databaseBytes: await databaseBytes(db),
    freeBytes: await freeBytesAt(resolve(services.store.data)),
    backupFolder,
    backupFreeBytes: await freeBytesAt(backupFolder),
    backups: await readBackups(db, services.now()),
    mail: { ...mail, isSetUp: (await readSettings(db)).SMTP_HOST !== '' },
  };
}

export const failedBackup: AlertSource = async (db, now) => {
  const last = (await readBackups(db, now)).find(({ status }) => status !== 'running');
  if (last?.status !== 'failed') return [];
  const title = `The backup failed ${describeAge(last.startedAt, now)}`;
  return [{ kind: 'backup', id: last.id, title, detail: last.error, isUrgent: true }];
};
