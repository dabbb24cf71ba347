import type { Db } from '../db/tables';
import { loadFile } from './files';
import { found } from './refusal';
import type { Write } from './write';

/** Names a file that has been stored. */
export function addUpload({ trx, actor, now }: Write, name: string, sha256: string) {
  return trx
    .insertInto('uploads')
    .values({ name, sha256, createdAt: now, createdBy: actor.id })
    .returning(['id', 'sha256'])
    .executeTakeFirstOrThrow();
}

/** Until a record has it, an upload is seen only by whoever sent it. */
export async function readUpload(db: Db, id: number, userId: number) {
  const query = db.selectFrom('uploads').select(['name', 'sha256']).where('id', '=', id);
  return found(await query.where('createdBy', '=', userId).executeTakeFirst(), 'upload', id);
}

export async function loadUpload(db: Db, uploadId: number, userId: number) {
  const { name, sha256 } = await readUpload(db, uploadId, userId);
  return { file: { name, bytes: await loadFile(db, sha256) }, sha256 };
}

/** A file that a record has had is kept for good, since the record's history names it. */
export async function keepUpload({ trx, actor }: Write, id: number): Promise<void> {
  await readUpload(trx, id, actor.id);
  await trx.updateTable('uploads').set({ kept: true }).where('id', '=', id).execute();
}
