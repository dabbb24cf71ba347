import { HEADERS } from '../../../contract/core/route';
import type { SavedExport } from '../../../contract/desktop';
import { type ExportInput, exportsApi } from '../../../contract/exports';
import { callDesktop, isDesktop, stopOnAbort } from '../../api/desktop';
import { download } from '../../api/download';
import { type SendOptions, useSend } from '../../api/hooks';

/** A browser does not say where its download went. */
export type Exported = Omit<SavedExport, 'path'> & { path?: string };

type Input = ExportInput & { fileName: string; basis: string };

/** The console writes the file itself, and a browser downloads it. Null means a cancelled dialog. */
export function useSaveExport() {
  const send = useSend();
  return async (input: Input, options: SendOptions): Promise<Exported | null> => {
    if (isDesktop) {
      const task = options.headers?.[HEADERS.task] ?? '';
      stopOnAbort(task, options.signal);
      return callDesktop('exportFile', { input, task });
    }
    const record = await send(exportsApi.create, { body: input }, options);
    await download(exportsApi.file, { params: record });
    return { ...record, isDraft: false };
  };
}
