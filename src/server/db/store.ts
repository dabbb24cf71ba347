import { join } from 'node:path';

export interface StoreOptions {
  /** Holds the SQLite file, and on either engine the backups. */
  data: string;
  databaseUrl?: string | undefined;
  /** Where the server's own backups go instead, such as another disk. */
  backupDir?: string | undefined;
}

export const sqlitePathOf = ({ data }: StoreOptions) => join(data, 'dipper.sqlite');
/** Left by a move, so that nobody goes on in the SQLite file by mistake. */
export const movedNoteOf = ({ data }: StoreOptions) => join(data, 'moved-to-postgresql.txt');
export const backupFolderOf = ({ data, backupDir }: StoreOptions) =>
  backupDir ?? join(data, 'backups');

/** An instant as part of a file's name, which sorts by time and which Windows allows. */
export const stampOf = (instant: string) => instant.replace(/\W/g, '');
