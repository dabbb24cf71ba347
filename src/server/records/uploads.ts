import type { FileRoutes, UploadRoute } from '../../contract/core/uploads';
import type { Db } from '../db/tables';
import { type Caller, type Download, type Endpoint, handle } from '../http/endpoint';
import { loadFile, storeFile } from './files';
import { found, Refusal } from './refusal';
import type { Write } from './write';

export async function receiveUpload(call: Caller & { query: { name: string }; body: Uint8Array }) {
  const { services, now, write, query, body } = call;
  if (body.length === 0)
    throw new Refusal('unusable', `Cannot read ${query.name}: the file is empty.`);
  const sha256 = await storeFile(services.database, body, now);
  return write((w) => addUpload(w, query.name, sha256));
}

export const uploadEndpoint = (route: UploadRoute): Endpoint => handle(route, receiveUpload);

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

/** Always as plain bytes to be saved, so that a browser never runs what someone uploaded. */
export async function downloadOf(db: Db, id: number): Promise<Download> {
  const { name, sha256 } = await db
    .selectFrom('uploads')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return {
    fileName: name,
    mediaType: 'application/octet-stream',
    bytes: await loadFile(db, sha256),
  };
}

/** A document is given out only through a record that has it. */
export function fileEndpoints(
  routes: FileRoutes,
  uploadsOf: (caller: Caller, id: number) => Promise<unknown[]>,
): Endpoint[] {
  return [
    uploadEndpoint(routes.upload),
    handle(routes.download, async (call) => {
      const { id, uploadId } = call.params;
      const own = (await uploadsOf(call, id)).find((candidate) => candidate === uploadId);
      found(own, 'document', uploadId);
      return downloadOf(call.db, uploadId);
    }),
  ];
}
