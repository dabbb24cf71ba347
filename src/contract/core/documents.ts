import { z } from 'zod';
import type { Module } from '../../domain/rights';
import type { Entity } from './entities';
import { byId, done, id, idText, instant, pick, text } from './fields';
import { defineRoute } from './route';
import { defineUpload } from './uploads';

const attached = z.object({
  id,
  name: z.string(),
  byteCount: z.int(),
  documentType: z.string(),
  keepYears: z.int().nullable(),
  description: z.string(),
  createdAt: instant,
  createdBy: z.string(),
});
export type Attached = z.output<typeof attached>;

export const documentInput = z.object({
  uploadId: id,
  documentTypeId: pick('Please select a document type'),
  description: text(500).default(''),
});
export type DocumentInput = z.output<typeof documentInput>;

/** The documents of one kind of record, under its own path and rights. */
export function defineDocuments(records: string, module: Module, entity: Entity) {
  const [list, edit] = [
    { module, right: 'list' },
    { module, right: 'edit' },
  ] as const;
  const path = `${records}/:id/documents`;
  const one = { path: `${path}/:documentId`, params: byId.extend({ documentId: idText }) };
  return {
    list: defineRoute({
      method: 'GET',
      path,
      summary: 'The documents kept with this record, newest first',
      access: list,
      params: byId,
      response: z.array(attached),
      reads: [entity, 'documentTypes'],
    }),
    upload: defineUpload(`${records}/documents`, edit, 'a document'),
    attach: defineRoute({
      method: 'POST',
      path,
      summary: 'Keep an upload with this record',
      access: edit,
      params: byId,
      body: documentInput,
      response: attached,
      creates: true,
      writes: [entity],
    }),
    download: defineRoute({
      method: 'GET',
      ...one,
      summary: "A document's file",
      access: list,
      response: 'file',
    }),
    remove: defineRoute({
      method: 'DELETE',
      ...one,
      summary: 'Remove a document, unless its type must still be kept',
      access: edit,
      response: done,
      writes: [entity],
    }),
  };
}
export type DocumentRoutes = ReturnType<typeof defineDocuments>;
