import { z } from 'zod';
import type { Module, Permission } from '../../domain/rights';
import { byId, id, idText, requiredText } from './fields';
import { defineRoute } from './route';

/** An upload that nothing comes to use is removed after a day. */
export function defineUpload(path: string, access: Permission, what: string) {
  return defineRoute({
    method: 'POST',
    path: `${path}/uploads`,
    summary: `Upload ${what}, as application/octet-stream`,
    access,
    query: z.object({ name: requiredText(255, 'Please give the file name') }),
    body: 'bytes',
    response: z.object({ id, sha256: z.string() }),
    creates: true,
  });
}
export type UploadRoute = ReturnType<typeof defineUpload>;

/** The routes of documents that are fields of a record. */
export function defineFiles(path: string, module: Module, noun: string) {
  return {
    upload: defineUpload(path, { module, right: 'edit', orRight: 'add' }, 'a document to attach'),
    download: defineRoute({
      method: 'GET',
      path: `${path}/:id/files/:uploadId`,
      params: byId.extend({ uploadId: idText }),
      summary: `A document of one ${noun}`,
      access: { module, right: 'list' },
      response: 'file',
    }),
  };
}
export type FileRoutes = ReturnType<typeof defineFiles>;
