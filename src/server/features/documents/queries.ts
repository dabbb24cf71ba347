import type { Entity } from '../../../contract/core/entities';
import type { Db, Tables } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';

/** The record that documents are kept with, and in whose history they appear. */
export interface Owner {
  table: keyof Tables;
  entity: Entity;
  id: number;
  name: string;
}

export function selectDocuments(db: Db, owner: Owner) {
  return db
    .selectFrom('documents')
    .innerJoin('documentTypes', 'documentTypes.id', 'documentTypeId')
    .select(['documents.id', 'documents.name', 'documents.description', 'uploadId', 'byteCount'])
    .select(['documentTypes.name as documentType', 'keepYears', 'createdAt'])
    .select(userName('documents.createdBy').as('createdBy'))
    .where('ownerTable', '=', owner.table)
    .where('ownerId', '=', owner.id)
    .orderBy('documents.id', 'desc');
}

export async function readDocument(db: Db, owner: Owner, id: number) {
  const query = selectDocuments(db, owner).where('documents.id', '=', id);
  return found(await query.executeTakeFirst(), 'document', id);
}
