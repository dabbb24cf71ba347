import {
  blockImportSteps,
  importsApi,
  type ImportSource,
  type ImportSteps,
  overlayImportSteps,
} from '../../contract/imports';
import { overlaysApi } from '../../contract/overlays';
import { submission } from '../features/blocks/operations';
import { lastImportOf } from '../features/imports/queries';
import type { ImportKind } from '../features/imports/tables';
import { previewImport, stageBlocks, stageOverlay } from '../features/imports/tasks';
import { addOverlayShapes, beginOverlay, finishOverlay } from '../features/overlays/operations';
import { checkSiteType, insertSites } from '../features/sites/operations';
import { readZoneShapes } from '../features/zones/queries';
import { type Caller, handle } from '../http/endpoint';
import { audit } from '../records/audit';
import { loadFile } from '../records/files';
import { readUpload, uploadEndpoint } from '../records/uploads';
import { importInBatch } from './import-batch';

export async function jobOf(
  { db, actor }: Caller,
  kind: ImportKind,
  { uploadId, layer, crs, nameField }: ImportSource,
) {
  const { name, sha256 } = await readUpload(db, uploadId, actor.id);
  const file = { name, bytes: await loadFile(db, sha256) };
  return { kind, file, sha256, layer, crs, nameField, zones: await readZoneShapes(db) };
}

export const stepEndpoints = (kind: ImportKind, steps: ImportSteps) => [
  uploadEndpoint(steps.upload),
  handle(steps.preview, async (call) => {
    const job = await jobOf(call, kind, call.body);
    const preview = await call.compute(previewImport, job);
    return { ...preview, importedBefore: await lastImportOf(call.db, job.sha256, kind) };
  }),
];

export const importEndpoints = [
  ...stepEndpoints('blocks', blockImportSteps),
  ...stepEndpoints('overlay', overlayImportSteps),

  handle(importsApi.blocks, async (call) => {
    const { uploadId, siteTypeId, siteSubTypeId } = call.body;
    await checkSiteType(call.db, 'block', call.body);
    const job = await jobOf(call, 'blocks', call.body);
    const { rows, notes } = await call.compute(stageBlocks, job);
    const shared = { kind: 'block' as const, siteTypeId, siteSubTypeId, ...submission(call) };
    return importInBatch(call, {
      kind: 'blocks',
      uploadId,
      rows,
      insert: (write, importBatchId, part) =>
        insertSites(
          write,
          part.map((row) => ({ ...row, ...shared, importBatchId })),
        ),
      async finish(write, importBatchId) {
        const after = { fileName: job.file.name, blocksInFile: rows.length };
        await audit(write, { entity: 'block', id: null, importBatchId, action: 'imported', after });
        return { id: importBatchId, count: rows.length, notes };
      },
    });
  }),

  handle(overlaysApi.create, async (call) => {
    const rows = await call.compute(stageOverlay, await jobOf(call, 'overlay', call.body));
    return importInBatch(call, {
      kind: 'overlay',
      uploadId: call.body.uploadId,
      rows,
      begin: (write, batchId) => beginOverlay(write, call.body, rows, batchId),
      insert: addOverlayShapes,
      finish: finishOverlay,
    });
  }),
];
