import { z } from 'zod';
import type { Permission } from '../../domain/rights';
import { id, requiredText } from './fields';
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
