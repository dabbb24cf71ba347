import { execFile } from 'node:child_process';
import { open, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { InputError } from '../../domain/input-error';

async function run(program: string, args: string[], env = {}): Promise<void> {
  try {
    await promisify(execFile)(program, args, { env: { ...process.env, ...env } });
  } catch (error) {
    const { code, stderr } = error as { code?: unknown; stderr?: string };
    const cause = code === 'ENOENT' ? 'it is not installed, or not on the path' : stderr?.trim();
    throw new InputError(`${program} failed: ${cause}.`);
  }
}

/** The password goes by the environment, where other users of the machine cannot read it. */
function runOn(url: string, program: string, args: string[]): Promise<void> {
  const address = new URL(url);
  const password = address.password && { PGPASSWORD: decodeURIComponent(address.password) };
  address.password = '';
  return run(program, [`--dbname=${address.href}`, ...args], password || {});
}

/** Dumps a database, and reads the whole dump back to be sure of it. */
export async function writeDump(url: string, path: string): Promise<void> {
  await writeFile(path, '', { mode: 0o600 });
  // That table is PostGIS's own, and only a superuser could restore it.
  const flags = ['--format=custom', '--exclude-table-data=spatial_ref_sys', `--file=${path}`];
  await runOn(url, 'pg_dump', flags);
  await run('pg_restore', [`--file=${devNull}`, resolve(path)]);
}

/** All of it or none. It leaves out whatever needs a superuser, or a role of the old server. */
export const loadDump = (url: string, path: string) =>
  runOn(url, 'pg_restore', [
    ...['--single-transaction', '--no-owner', '--no-privileges', '--no-comments'],
    resolve(path),
  ]);

export async function isDump(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read({ buffer: Buffer.alloc(5) }).finally(() => file.close());
  return String(buffer) === 'PGDMP';
}
