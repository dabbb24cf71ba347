import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A name beside a file's own, so that renaming it never crosses a file system. */
export const temporaryBeside = (path: string) =>
  join(dirname(path), `.dipper-${randomBytes(6).toString('hex')}.part`);

/** Replaces a small file of the profile, so that a power cut leaves the old one or the new. */
export function replaceFile(path: string, content: Uint8Array | string): void {
  const temporary = temporaryBeside(path);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(temporary, content, { mode: 0o600, flush: true });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export function readIfThere(path: string): Buffer | null {
  try {
    return readFileSync(path);
  } catch {
    return null;
  }
}
