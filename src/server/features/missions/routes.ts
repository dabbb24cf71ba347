import { DONE } from '../../../contract/core/fields';
import { type MissionFileInput, missionsApi } from '../../../contract/missions';
import type { LogChoices } from '../../../domain/missions/choices';
import { type Caller, handle } from '../../http/endpoint';
import { ownAddress } from '../../http/own-address';
import { downloadOf, uploadEndpoint } from '../../http/upload-endpoints';
import { loadFile, storeFile } from '../../records/files';
import { found } from '../../records/refusal';
import { readUpload } from '../../records/uploads';
import { currentPlan } from './analysis';
import { readAsApplied } from './as-applied';
import { missionJob, takeIn, withDoubts } from './intake';
import {
  addMissionFile,
  linkMissionFile,
  mailBreaches,
  removeMissionFile,
  removePreset,
  savePreset,
} from './operations';
import { previewMission } from './tasks';

async function openUpload(call: Caller & { params: { id: number }; body: MissionFileInput }) {
  const { db, actor, body, now } = call;
  const plan = await currentPlan(call, call.params.id);
  const { name, sha256 } = await readUpload(db, body.uploadId, actor.id);
  const file = { name, bytes: await loadFile(db, sha256) };
  return { plan, sha256, job: await missionJob(db, plan, file, body, now) };
}

async function storedFile({ db }: Caller, id: number) {
  const files = db.selectFrom('missionFiles').select(['uploadId', 'trackSha256']);
  return found(await files.where('id', '=', id).executeTakeFirst(), 'mission file', id);
}

/** A sortie's treatment and a follow-up plan reach into other features: see `flows/missions.ts`. */
export const missionEndpoints = [
  uploadEndpoint(missionsApi.upload),
  handle(missionsApi.preview, async (call) => {
    const { plan, sha256, job } = await openUpload(call);
    return withDoubts(call.db, plan, sha256, await call.compute(previewMission, job));
  }),
  handle(missionsApi.add, async (call) => {
    const { plan, job } = await openUpload(call);
    const [read, origin] = [await takeIn(call, plan, job, call.now), await ownAddress(call)];
    const trackSha256 =
      read.track && (await storeFile(call.services.database, read.track, call.now));
    return call.write(async (write) => {
      const file = await addMissionFile(
        write,
        plan.id,
        { uploadId: call.body.uploadId, trackSha256 },
        read,
      );
      await mailBreaches(write, plan, file, origin);
      return file;
    });
  }),
  handle(missionsApi.asApplied, async (call) =>
    readAsApplied(call, await currentPlan(call, call.params.id)),
  ),
  handle(missionsApi.original, async (call) =>
    downloadOf(call.db, (await storedFile(call, call.params.id)).uploadId),
  ),
  handle(missionsApi.track, async (call) => {
    const { id } = call.params;
    const hash = found((await storedFile(call, id)).trackSha256 ?? undefined, 'log', id);
    const bytes = await loadFile(call.db, hash);
    return { fileName: `track-${id}`, mediaType: 'application/octet-stream', bytes };
  }),
  handle(missionsApi.remove, ({ write, params, query }) =>
    write((w) => removeMissionFile(w, params.id, query.reason)).then(() => DONE),
  ),
  handle(missionsApi.link, ({ write, params, body }) =>
    write((w) => linkMissionFile(w, params.id, body.treatmentId)),
  ),
  handle(missionsApi.presets, async ({ db }) => {
    const presets = await db.selectFrom('missionPresets').selectAll().execute();
    return presets
      .map((preset) => ({ ...preset, choices: JSON.parse(preset.choices) as LogChoices }))
      .sort((a, b) => a.name.localeCompare(b.name));
  }),
  handle(missionsApi.savePreset, ({ write, body }) => write((w) => savePreset(w, body))),
  handle(missionsApi.removePreset, ({ write, params }) =>
    write((w) => removePreset(w, params.id)).then(() => DONE),
  ),
];
