import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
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

/** Dumps a database, and reads the whole dump back to be sure of it. */
export async function writeDump(url: string, path: string): Promise<void> {
  // The password goes by the environment, where other users of the machine cannot read it.
  const address = new URL(url);
  const password = address.password && { PGPASSWORD: decodeURIComponent(address.password) };
  address.password = '';
  await writeFile(path, '', { mode: 0o600 });
  await run('pg_dump', ['--format=custom', `--file=${path}`, address.href], password || {});
  await run('pg_restore', [`--file=${devNull}`, path]);
}
