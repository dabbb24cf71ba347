import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';

/**
 * A staging file carries checked rows from a worker to the database a chunk at a time, so the
 * server never holds a whole county. Each chunk is its length in four bytes, and then its rows.
 */

export const ROWS_A_CHUNK = 500;

export interface Staged<Row> {
  count: number;
  chunks: AsyncIterable<Row[]> | Iterable<Row[]>;
}

/** Gives `work` a path that only this user can read, and removes it afterwards. */
export async function withStagingFile<T>(work: (path: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'dipper-import-'));
  try {
    return await work(join(folder, 'rows'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** For a worker. Gives the number of rows. */
export function writeStagingFile<Row>(path: string, rows: Iterable<Row>): number {
  const file = openSync(path, 'w');
  let [chunk, count]: [Row[], number] = [[], 0];
  const flush = () => {
    const [bytes, length] = [serialize(chunk), Buffer.alloc(4)];
    length.writeUInt32LE(bytes.length);
    writeSync(file, Buffer.concat([length, bytes]));
    [chunk, count] = [[], count + chunk.length];
  };
  try {
    for (const row of rows) if (chunk.push(row) === ROWS_A_CHUNK) flush();
    if (chunk.length > 0) flush();
    return count;
  } finally {
    closeSync(file);
  }
}

export async function* readStagingFile<Row>(path: string): AsyncIterable<Row[]> {
  const file = await open(path);
  const next = (length: number) => file.read(Buffer.alloc(length), 0, length, null);
  try {
    for (let head = await next(4); head.bytesRead > 0; head = await next(4))
      yield deserialize((await next(head.buffer.readUInt32LE())).buffer) as Row[];
  } finally {
    await file.close();
  }
}
