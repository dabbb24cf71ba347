import type { DocumentRoutes } from '../../../contract/core/documents';
import { DONE } from '../../../contract/core/fields';
import type { Db } from '../../db/tables';
import { type Endpoint, handle } from '../../http/endpoint';
import { downloadOf, uploadEndpoint } from '../../http/upload-endpoints';
import type { Write } from '../../records/write';
import { attachDocument, removeDocument } from './operations';
import { type Owner, readDocument, selectDocuments } from './queries';

/** Gives a kind of record its documents. `ownerOf` refuses an id that is not of that kind. */
export function documentEndpoints(
  routes: DocumentRoutes,
  ownerOf: (db: Db, id: number) => Promise<Owner>,
): Endpoint[] {
  async function claim(write: Write, id: number): Promise<Owner> {
    const owner = await ownerOf(write.trx, id);
    // Open lists of documents listen for the routes' entity, which may be broader than the owner's.
    for (const entity of routes.attach.writes)
      if (entity !== owner.entity) write.changes.push({ entity, entityId: id });
    return owner;
  }
  return [
    uploadEndpoint(routes.upload),
    handle(routes.list, async ({ db, params }) =>
      selectDocuments(db, await ownerOf(db, params.id)).execute(),
    ),
    handle(routes.download, async ({ db, params: { id, documentId } }) =>
      downloadOf(db, (await readDocument(db, await ownerOf(db, id), documentId)).uploadId),
    ),
    handle(routes.attach, ({ write, params, body }) =>
      write(async (w) => attachDocument(w, await claim(w, params.id), body)),
    ),
    handle(routes.remove, async ({ write, params }) => {
      await write(async (w) => removeDocument(w, await claim(w, params.id), params.documentId));
      return DONE;
    }),
  ];
}
