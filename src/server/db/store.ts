import { join } from 'node:path';

export interface StoreOptions {
  /** Holds the SQLite file, and on either engine the backups. */
  data: string;
  databaseUrl?: string | undefined;
  /** Where the server's own backups go instead, such as another disk. */
  backupDir?: string | undefined;
}

export const sqlitePathOf = ({ data }: StoreOptions) => join(data, 'dipper.sqlite');
export const backupFolderOf = ({ data, backupDir }: StoreOptions) =>
  backupDir ?? join(data, 'backups');

/** An instant as part of a file's name, which sorts by time and which Windows allows. */
export const stampOf = (instant: string) => instant.replace(/\W/g, '');
