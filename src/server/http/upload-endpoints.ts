import type { FileRoutes, UploadRoute } from '../../contract/core/uploads';
import type { Db } from '../db/tables';
import { loadFile, storeFile } from '../records/files';
import { found, Refusal } from '../records/refusal';
import { addUpload } from '../records/uploads';
import { type Caller, type Download, type Endpoint, handle } from './endpoint';

export async function receiveUpload(call: Caller & { query: { name: string }; body: Uint8Array }) {
  const { services, now, write, query, body } = call;
  if (body.length === 0)
    throw new Refusal('unusable', `Cannot read ${query.name}: the file is empty.`);
  const sha256 = await storeFile(services.database, body, now);
  return write((w) => addUpload(w, query.name, sha256));
}

export const uploadEndpoint = (route: UploadRoute): Endpoint => handle(route, receiveUpload);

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
