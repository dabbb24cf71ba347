import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COMMAND, serve } from '../demo-server';

/**
 * A throwaway large demo, moved to PostgreSQL if `.ci/with-postgres` has named an empty database.
 * The process that serves it is new, so its memory is that of serving alone.
 */
export async function serveLargeDistrict() {
  const { DIPPER_LARGE_DEMO: built, DIPPER_TEST_DATABASE_URL: databaseUrl } = process.env;
  const folder = mkdtempSync(join(tmpdir(), 'dipper-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const flags = ['--data', folder, ...(databaseUrl ? ['--database-url', databaseUrl] : [])];
  if (built) cpSync(built, folder, { recursive: true });
  else await (await serve(['--demo', 'large', '--data', folder])).stop();
  if (databaseUrl)
    execFileSync(process.execPath, [COMMAND, 'move', ...flags], { stdio: 'inherit' });
  return { ...(await serve(flags)), engine: databaseUrl ? 'PostgreSQL' : 'SQLite' };
}
