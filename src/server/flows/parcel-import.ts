import { DONE } from '../../contract/core/fields';
import { parcelRollsApi as api, type ParcelSource } from '../../contract/parcels';
import { lastImportOf } from '../features/imports/queries';
import {
  addParcels,
  beginRoll,
  publishRoll,
  retireRoll,
  sweepRetiredRolls,
} from '../features/parcels/operations';
import { selectRolls } from '../features/parcels/queries';
import type { NewParcel } from '../features/parcels/tables';
import { previewParcels, stageParcels } from '../features/parcels/tasks';
import { type Caller, handle } from '../http/endpoint';
import { loadFile } from '../records/files';
import { readUpload, uploadEndpoint } from '../records/uploads';
import { readStagingFile, withStagingFile } from '../services/staging';
import { importInBatch } from './import-batch';

async function jobOf({ db, actor }: Caller, { uploadId, layer, crs, mapping }: ParcelSource) {
  const { name, sha256 } = await readUpload(db, uploadId, actor.id);
  return { file: { name, bytes: await loadFile(db, sha256) }, sha256, layer, crs, mapping };
}

/** Nobody need wait for the old rows to go. Housekeeping finishes it if this is cut short. */
function sweepLater({ services, request }: Caller): void {
  sweepRetiredRolls(services.database, services.closing).catch((error: unknown) =>
    request.log.error({ err: error }, 'Removing old parcels failed'),
  );
}

export const parcelImportEndpoints = [
  uploadEndpoint(api.upload),
  handle(api.all, ({ db }) => selectRolls(db).orderBy('nameKey').execute()),
  handle(api.preview, async (call) => {
    const job = await jobOf(call, call.body);
    const preview = await call.compute(previewParcels, job);
    return { ...preview, importedBefore: await lastImportOf(call.db, job.sha256, 'parcels') };
  }),
  handle(api.create, (call) =>
    withStagingFile(async (path) => {
      const { name, uploadId } = call.body;
      const job = { ...(await jobOf(call, call.body)), path };
      const { count, notes } = await call.compute(stageParcels, job);
      return importInBatch(call, {
        kind: 'parcels',
        uploadId,
        rows: { count, chunks: readStagingFile<NewParcel>(path) },
        begin: (write, importBatchId) =>
          beginRoll(write, { name, parcelCount: count, importBatchId }),
        insert: addParcels,
        finish: async (write, id) => ({ ...(await publishRoll(write, id)), notes }),
      }).finally(() => sweepLater(call));
    }),
  ),
  handle(api.remove, async (call) => {
    await call.write((write) => retireRoll(write, call.params.id));
    sweepLater(call);
    return DONE;
  }),
];
