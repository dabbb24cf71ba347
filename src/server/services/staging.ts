import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { deserialize, serialize } from 'node:v8';

/**
 * A staging file carries checked rows from a worker to the database a chunk at a time, so the
 * server never holds a whole county. Each chunk is its length in four bytes, and then its rows.
 */

export const ROWS_A_CHUNK = 500;

export interface Staged<Row> {
  rows: Row[];
  /** How much of the file has been read with them. */
  fraction: number;
}

/** Gives `work` an empty file that only this user can read, and removes it afterwards. */
export async function withStagingFile<T>(work: (path: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'dipper-import-'));
  try {
    writeFileSync(join(folder, 'rows'), '');
    return await work(join(folder, 'rows'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** For a worker. */
export function writeStagingFile<Row>(path: string, chunks: Iterable<Staged<Row>>): void {
  const file = openSync(path, 'r+');
  try {
    for (const chunk of chunks) {
      const [bytes, length] = [serialize(chunk), Buffer.alloc(4)];
      length.writeUInt32LE(bytes.length);
      writeFileSync(file, Buffer.concat([length, bytes]));
    }
  } finally {
    closeSync(file);
  }
}

const POLL_MILLISECONDS = 10;

/** Follows the file while the worker is still `writing` it, and fails if that does. */
export async function* readStagingFile<Row>(
  path: string,
  writing: Promise<unknown>,
): AsyncGenerator<Staged<Row>> {
  const ended = writing.then(() => true);
  // Its failure is thrown below, but may come while a chunk is being saved.
  ended.catch(() => undefined);
  const file = await open(path);
  let position = 0;
  async function next(length: number): Promise<Buffer | null> {
    const bytes = Buffer.alloc(length);
    for (
      let isLastTry = false;
      ;
      isLastTry = await Promise.race([ended, wait(POLL_MILLISECONDS, false)])
    ) {
      if ((await file.read(bytes, 0, length, position)).bytesRead === length) break;
      if (isLastTry) return null;
    }
    position += length;
    return bytes;
  }
  try {
    for (let head = await next(4); head; head = await next(4)) {
      const chunk = await next(head.readUInt32LE());
      if (!chunk) throw new Error('A staging file is cut short.');
      yield deserialize(chunk) as Staged<Row>;
    }
  } finally {
    await file.close();
  }
}
