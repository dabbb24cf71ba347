import { overlayImportSteps, type OverlaySource } from '../../contract/imports';
import { overlaysApi } from '../../contract/overlays';
import { lastImportOf } from '../features/imports/queries';
import { previewOverlay, stageOverlay } from '../features/imports/tasks';
import { addOverlayShapes, beginOverlay, finishOverlay } from '../features/overlays/operations';
import { readZoneShapes } from '../features/zones/queries';
import { type Caller, handle } from '../http/endpoint';
import { uploadEndpoint } from '../http/upload-endpoints';
import { loadUpload } from '../records/uploads';
import { importerOf, importInBatch } from './import-batch';

async function jobOf({ db, actor }: Caller, { uploadId, layer, crs, nameField }: OverlaySource) {
  const upload = await loadUpload(db, uploadId, actor.id);
  return { ...upload, layer, crs, nameField, zones: await readZoneShapes(db) };
}

export const overlayImportEndpoints = [
  uploadEndpoint(overlayImportSteps.upload),
  handle(overlayImportSteps.preview, async (call) => {
    const job = await jobOf(call, call.body);
    const preview = await call.compute(previewOverlay, job);
    return { ...preview, importedBefore: await lastImportOf(call.db, job.sha256, 'overlay') };
  }),
  handle(overlaysApi.create, async (call) => {
    const job = await jobOf(call, call.body);
    const rows = await call.compute(stageOverlay, job);
    return importInBatch(importerOf(call), {
      origin: { kind: 'overlay', sha256: job.sha256, uploadId: call.body.uploadId },
      rows,
      begin: (write, batchId) => beginOverlay(write, call.body, rows, batchId),
      insert: addOverlayShapes,
      finish: finishOverlay,
    });
  }),
];
