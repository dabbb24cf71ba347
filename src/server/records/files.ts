import { createHash } from 'node:crypto';
import type { Expression } from 'kysely';
import type { Database } from '../db/database';
import type { Db } from '../db/tables';
import { giveWay } from '../services/give-way';

/** Files live in the database, by content hash, where every server and every backup has them. */

const CHUNK_BYTES = 1024 * 1024;

export const sha256 = (content: Uint8Array | string) =>
  createHash('sha256').update(content).digest('hex');

/** A transaction a chunk, so other writes get their turn. Refer to the file only afterwards. */
export async function storeFile(
  database: Pick<Database, 'transact'>,
  bytes: Uint8Array,
  now: string,
): Promise<string> {
  const hash = sha256(bytes);
  for (let position = 0; position * CHUNK_BYTES < bytes.length; position++) {
    if (position > 0) await giveWay();
    const part = bytes.subarray(position * CHUNK_BYTES, (position + 1) * CHUNK_BYTES);
    await database.transact((trx) =>
      trx
        .insertInto('fileChunks')
        .values({ sha256: hash, position, storedAt: now, bytes: part })
        .onConflict((conflict) =>
          conflict.columns(['sha256', 'position']).doUpdateSet({ storedAt: now }),
        )
        .execute(),
    );
  }
  return hash;
}

export async function loadFile(db: Db, hash: string): Promise<Uint8Array> {
  const query = db.selectFrom('fileChunks').select('bytes').where('sha256', '=', hash);
  const bytes = Buffer.concat((await query.orderBy('position').execute()).map((row) => row.bytes));
  if (sha256(bytes) !== hash)
    throw new Error(`The stored file ${hash} does not match its checksum.`);
  return bytes;
}

export async function removeFilesBefore(
  trx: Db,
  instant: string,
  hashesInUse: Expression<{ sha256: string }>,
): Promise<void> {
  await trx
    .deleteFrom('fileChunks')
    .where('storedAt', '<', instant)
    .where((eb) => eb('sha256', 'not in', hashesInUse as Expression<never>))
    .execute();
}
