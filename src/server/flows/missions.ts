import { missionsApi, type SortieInput } from '../../contract/missions';
import type { Plan } from '../../contract/plans';
import { at } from '../../domain/arrays';
import { squareMetres } from '../../domain/geometry/measure';
import { multiPolygon } from '../../domain/geometry/parts';
import type { PolygonRings } from '../../domain/geometry/types';
import { LEAST_GAP } from '../../domain/missions/gaps';
import { whyNotFollowUp } from '../../domain/rules/missions';
import { quoted, truncate } from '../../domain/text';
import { addMinutes, formatDateTime } from '../../domain/time';
import { startActivity } from '../features/activities/operations';
import { createPartOfBlock } from '../features/blocks/operations';
import { readBlockShapes } from '../features/blocks/queries';
import { currentPlan, readAnalysis } from '../features/missions/analysis';
import {
  addFollowUp,
  addGapBlock,
  holdPlan,
  linkMissionFile,
} from '../features/missions/operations';
import { readFollowUps, readMissionFiles, readPlanTreatments } from '../features/missions/queries';
import { findGaps } from '../features/missions/tasks';
import { openOperation } from '../features/operations/operations';
import { idsOf } from '../features/plans/operations';
import { readSettings } from '../features/settings/queries';
import { treatment } from '../features/treatments/operations';
import { handle } from '../http/endpoint';
import { allFound, enforce, invalidField } from '../records/refusal';
import type { Write } from '../records/write';
import { planTreatment } from './planning';

/** A log comes in after the work, so its record goes in the activity of that time, or a new one. */
async function activityFor(write: Write, input: SortieInput, startedAt: string, notes: string) {
  const held = await write.trx
    .selectFrom('activities')
    .select('id')
    .where('userId', '=', write.actor.id)
    .where('startedAt', '<=', startedAt)
    .where((eb) => eb.or([eb('endedAt', 'is', null), eb('endedAt', '>', startedAt)]))
    .executeTakeFirst();
  if (held) return held.id;
  const { actionTypeId, endedAt } = input;
  if (actionTypeId === null)
    throw invalidField(
      'actionTypeId',
      'You have no activity at that time, so please select its type',
    );
  const span = { startedAt, endedAt: endedAt ?? startedAt, closesId: null };
  const entry = { ...span, actionTypeId, notes, hourType: 'regular', vehicleId: null } as const;
  return (await startActivity(write, entry)).id;
}

/** A record that was typed in the field is seldom timed to the minute. */
const SLACK_MINUTES = 60;

async function recordSortie(write: Write, planId: number, input: SortieInput) {
  const { trx } = write;
  await holdPlan(write, planId);
  const all = await readMissionFiles(trx, planId);
  const logs = all.filter(({ id, log }) => log && input.fileIds.includes(id));
  for (const { name, treatmentId } of allFound(
    logs,
    input.fileIds,
    'fileIds',
    'log of this plan numbered',
  ))
    enforce(
      treatmentId ? `This log is already recorded, as treatment ${treatmentId}.` : null,
      name,
    );
  const startedAt = input.startedAt ?? logs.flatMap(({ log }) => log?.startedAt ?? []).sort()[0];
  if (!startedAt)
    throw invalidField('startedAt', 'The log has no times, so please enter the start');
  const lastFix = logs
    .flatMap(({ log }) => log?.endedAt ?? [])
    .sort()
    .at(-1);
  const endedAt = input.endedAt ?? (input.startedAt ? null : (lastFix ?? null));

  const twin = (await readPlanTreatments(trx, planId)).find((one) => {
    // One that has a log is timed exactly, and may be this same night exported again.
    const slack = all.some(({ treatmentId }) => treatmentId === one.id) ? 0 : SLACK_MINUTES;
    return (
      one.startedAt < addMinutes(endedAt ?? startedAt, slack) &&
      addMinutes(one.endedAt ?? one.startedAt, slack) > startedAt
    );
  });
  if (twin && !input.isSeparate)
    throw invalidField(
      'isSeparate',
      `${twin.summary} is already recorded for ${formatDateTime(twin.startedAt, await readSettings(trx))}. Link the log to that record, or confirm that this was another sortie`,
    );
  const timed = { ...input, startedAt, endedAt, planId, siteId: null, serviceRequestId: null };
  const activityId =
    input.activityId ??
    (await activityFor(write, timed, startedAt, `From the log ${at(logs, 0).name}.`));
  const record = await openOperation(write, treatment, { ...timed, activityId });
  for (const { id } of logs) await linkMissionFile(write, id, record.id);
  return record;
}

/** A block that was all but wholly missed is planned again as it is. */
const WHOLE_SHARE = 0.98;
const suffixed = (name: string, suffix: string) => truncate(name, 100 - suffix.length) + suffix;

async function planGaps(
  write: Write,
  plan: Plan,
  blocks: { id: number; name: string; isWhole: boolean; gaps: PolygonRings[] }[],
) {
  const blockIds = [];
  for (const { id, name, isWhole, gaps } of blocks) {
    const part = {
      name: suffixed(name, `, gaps of plan ${plan.id}`),
      geometry: multiPolygon(gaps),
      comments: `What ${quoted(plan.name)} missed.`,
    };
    const blockId = isWhole ? id : (await createPartOfBlock(write, id, part)).id;
    if (!isWhole) await addGapBlock(write, blockId, id);
    blockIds.push(blockId);
  }
  const followUp = await planTreatment(write, {
    ...plan,
    name: suffixed(plan.name, ', follow-up'),
    notes: `The ground that ${quoted(plan.name)} missed.`,
    blockIds,
    routeIds: [],
    scheduledAt: null,
  });
  await addFollowUp(write, plan, followUp);
  return followUp;
}

export const missionFlowEndpoints = [
  handle(missionsApi.recordSortie, ({ write, params, body }) =>
    write((w) => recordSortie(w, params.id, body)),
  ),
  handle(missionsApi.followUp, async (call) => {
    const plan = await currentPlan(call, call.params.id);
    const analysis = await readAnalysis(call, plan);
    const shapes = await readBlockShapes(call.db, { ids: idsOf(plan.blocks) });
    const found = await call.compute(findGaps, {
      blocks: shapes.map(({ geometry }) => geometry.coordinates),
      missed: analysis?.shapes.missed.coordinates ?? [],
    });
    const blocks = shapes.flatMap(({ id, name, geometry }, index) => {
      const gaps = at(found, index);
      const isWhole = squareMetres(gaps) > WHOLE_SHARE * squareMetres(geometry.coordinates);
      return gaps.length > 0 ? [{ id, name, gaps, isWhole }] : [];
    });
    const { id } = await call.write(async (write) => {
      await holdPlan(write, plan.id);
      enforce(whyNotFollowUp({ analysis, ...(await readFollowUps(write.trx, plan.id)) }));
      const { feet, acres } = LEAST_GAP;
      enforce(
        blocks[0] ? null : `Only slivers were missed: no gap is ${feet} ft wide and ${acres} ac.`,
      );
      return planGaps(write, plan, blocks);
    });
    return currentPlan(call, id);
  }),
];
