import { sql } from 'kysely';
import type { Attached, DocumentInput } from '../../../contract/core/documents';
import { whyNotRemoveDocument } from '../../../domain/rules/documents';
import { audit } from '../../records/audit';
import { enforce } from '../../records/refusal';
import { keepUpload, readUpload } from '../../records/uploads';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { type Owner, readDocument } from './queries';

const logged = (write: Write, { entity, id, name }: Owner, action: string, document: Attached) =>
  audit(write, {
    entity,
    id,
    subject: name,
    action,
    after: { document: document.name, documentType: document.documentType },
  });

export async function attachDocument(
  write: Write,
  owner: Owner,
  input: DocumentInput,
): Promise<Attached> {
  const { trx, actor, now } = write;
  await checkPicked(trx, 'documentTypes', 'documentTypeId', [input.documentTypeId]);
  const { name, sha256 } = await readUpload(trx, input.uploadId, actor.id);
  await keepUpload(write, input.uploadId);
  const { id } = await trx
    .insertInto('documents')
    .values({
      ...input,
      ownerTable: owner.table,
      ownerId: owner.id,
      name,
      byteCount: sql`(select sum(length(bytes)) from file_chunks where sha256 = ${sha256})`,
      createdAt: now,
      createdBy: actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const document = await readDocument(trx, owner, id);
  await logged(write, owner, 'documentAttached', document);
  return document;
}

export async function removeDocument(write: Write, owner: Owner, id: number): Promise<void> {
  const document = await readDocument(write.trx, owner, id);
  enforce(whyNotRemoveDocument(document, write.now));
  await write.trx.deleteFrom('documents').where('id', '=', id).execute();
  await logged(write, owner, 'documentRemoved', document);
}
