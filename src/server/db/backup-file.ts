import { createHash } from 'node:crypto';
import { closeSync, fsyncSync, openSync, readSync, statSync, writeSync } from 'node:fs';
import type BetterSqlite from 'better-sqlite3';
import { InputError, messageOf } from '../../domain/input-error';
import { MIGRATIONS } from './migrations';
import { loadDriver } from './sqlite-driver';

/**
 * A backup is a whole SQLite database, documents included, followed by a seal: the checksum of what
 * comes before it. SQLite ignores the seal, so any SQLite tool opens a backup as it is. All of this
 * blocks, so a server runs it in a worker.
 */

const sealOf = (digest: string) => `\nDipper backup, SHA-256 ${digest}\n`;
const SEAL_BYTES = sealOf('0'.repeat(64)).length;

function withFile<T>(path: string, flags: string, use: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags, 0o600);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function withSqlite<T>(
  path: string,
  options: BetterSqlite.Options,
  use: (connection: BetterSqlite.Database) => T,
): T {
  const connection = new (loadDriver())(path, { fileMustExist: true, ...options });
  try {
    return use(connection);
  } finally {
    connection.close();
  }
}

function sealFor(path: string, length: number): string {
  const [hash, buffer] = [createHash('sha256'), Buffer.alloc(2 ** 20)];
  withFile(path, 'r', (file) => {
    for (let done = 0, read = 1; done < length && read > 0; done += read) {
      read = readSync(file, buffer, 0, Math.min(buffer.length, length - done), done);
      hash.update(buffer.subarray(0, read));
    }
  });
  return sealOf(hash.digest('hex'));
}

function checkStoredFiles(connection: BetterSqlite.Database): void {
  const chunks = connection.prepare(
    'select bytes from file_chunks where sha256 = ? order by position',
  );
  const kept = connection.prepare(
    `select sha256 from uploads where kept union select sha256 from abatement_notices
      union select sha256 from request_photos
      union select sha256 from exports where sha256 in (select sha256 from file_chunks)
      union select track_sha256 from mission_files where track_sha256 is not null
      union select logo_sha256 from district where logo_sha256 is not null`,
  );
  for (const name of kept.pluck().all() as string[]) {
    const hash = createHash('sha256');
    for (const bytes of chunks.pluck().iterate(name)) hash.update(bytes as Buffer);
    if (hash.digest('hex') !== name) throw new Error(`the document ${name} is damaged`);
  }
}

/** Gives the length of the database proper. */
function checkContents(connection: BetterSqlite.Database): number {
  const ask = (pragma: string) => connection.pragma(pragma, { simple: true });
  const verdict = String(ask('integrity_check(1)'));
  if (verdict !== 'ok') throw new Error(verdict);
  if (!connection.prepare("select 1 from sqlite_master where name = 'district'").get())
    throw new InputError('This is a database, but not a backup of Dipper.');
  const applied = connection.prepare('select name from migrations').pluck().all() as string[];
  if (applied.some((name) => !(name in MIGRATIONS)))
    throw new InputError('This backup is from a newer Dipper, so upgrade Dipper to use it.');
  checkStoredFiles(connection);
  return Number(ask('page_size')) * Number(ask('page_count'));
}

/** Refuses anything but a whole backup. One without a seal passes if the database is sound. */
export function verifyBackup(path: string): { databaseBytes: number } {
  try {
    const { size } = statSync(path);
    if (size === 0) throw new Error('it is empty');
    const databaseBytes = withSqlite(path, { readonly: true }, checkContents);
    if (size === databaseBytes) return { databaseBytes };
    if (size !== databaseBytes + SEAL_BYTES) throw new Error('it is not of its full length');
    const seal = Buffer.alloc(SEAL_BYTES);
    withFile(path, 'r', (file) => readSync(file, seal, 0, SEAL_BYTES, databaseBytes));
    if (String(seal) !== sealFor(path, databaseBytes))
      throw new Error('it does not match its checksum');
    return { databaseBytes };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`The backup is damaged or cut short: ${messageOf(error)}.`);
  }
}

/** Copies a database as it stands at one moment, while others go on writing, and checks the copy. */
export function writeBackup(databasePath: string, path: string): void {
  // Made first, so that it is never readable by others: it holds residents' details and secrets.
  withFile(path, 'wx', () => undefined);
  withSqlite(databasePath, { readonly: true }, (source) =>
    source.prepare('vacuum into ?').run(path),
  );
  const seal = sealFor(path, statSync(path).size);
  withFile(path, 'a', (file) => {
    writeSync(file, seal);
    fsyncSync(file);
  });
  verifyBackup(path);
}
