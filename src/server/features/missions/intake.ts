import type { MissionFileInput, MissionPreview } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import { boxOf, boxOfPaths, growBox, indexByBox } from '../../../domain/geometry/box';
import { whyNotAddMissionFile } from '../../../domain/rules/missions';
import { quoted } from '../../../domain/text';
import { daysBetween, formatDate, localDate } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { enforce } from '../../records/refusal';
import type { SourceFile } from '../../../formats/format';
import { readSettings } from '../settings/queries';
import { type Analyst, gatherAnalysis, leavesWindRange } from './analysis';
import { analysePlan, type MissionJob, readMission } from './tasks';

const NEAR_METRES = 1609;

export async function missionJob(
  db: Db,
  plan: Plan,
  file: SourceFile,
  { source, swathFeet, choices }: Omit<MissionFileInput, 'uploadId'>,
  now: string,
): Promise<MissionJob> {
  enforce(whyNotAddMissionFile(plan.status));
  const { TIME_ZONE, MISSION_GAP_SECONDS } = await readSettings(db);
  const options = {
    ...choices,
    timeZone: choices.timeZone ?? TIME_ZONE,
    day: localDate(plan.scheduledAt ?? now, TIME_ZONE),
    mostGapSeconds: MISSION_GAP_SECONDS,
  };
  return { file, source, options, swathFeet, usualSwathFeet: plan.swathFeet };
}

/** Reads a file, and finds its own breaches, ready to be stored. */
export async function takeIn({ db, compute }: Analyst, plan: Plan, job: MissionJob, now: string) {
  const read = { ...(await compute(readMission, job)), source: job.source };
  const { job: against } = await gatherAnalysis(db, plan, now, [read]);
  const { source, swathFeet, ground, log } = read;
  const track = leavesWindRange(log, against.wind) ? read.track : null;
  const files = [{ ...ground, source, swathFeet, track }];
  return { ...read, breaches: (await compute(analysePlan, { ...against, files })).breaches };
}

export type TakenIn = Awaited<ReturnType<typeof takeIn>>;

export const plansWithFile = (db: Db, sha256: string) =>
  db
    .selectFrom('missionFiles')
    .innerJoin('uploads', 'uploads.id', 'uploadId')
    .innerJoin('plans', 'plans.id', 'planId')
    .select(['plans.id', 'plans.name'])
    .where('sha256', '=', sha256)
    .execute();

export const ALREADY_ADDED = 'This plan already has this very file.';

/** Adds the signs that a file belongs to another plan, or is read in the wrong time zone. */
export async function withDoubts(db: Db, plan: Plan, sha256: string, preview: MissionPreview) {
  const { sprayOn, sprayOff, drift, log } = preview;
  const [clock, others] = [await readSettings(db), await plansWithFile(db, sha256)];
  const paths = [...sprayOn.coordinates, ...sprayOff.coordinates, ...drift.coordinates.flat()];
  const near = indexByBox(paths, (path) => boxOfPaths([path]))(
    growBox(boxOf(plan.geometry), NEAR_METRES),
  );
  const [logged, planned] = [log?.startedAt, plan.scheduledAt];
  const doubts = [
    paths.length > 0 &&
      near.length === 0 &&
      "The file comes nowhere within a mile of this plan's blocks.",
    logged &&
      planned &&
      Math.abs(daysBetween(planned, logged)) > 1 &&
      `The log is of ${formatDate(logged, clock)}, but the plan is for ${formatDate(planned, clock)}.`,
    ...others.map(
      ({ id, name }) =>
        id !== plan.id &&
        `${quoted(name)} has this file too. Take care to record its product only once.`,
    ),
  ].filter((doubt) => typeof doubt === 'string');
  return {
    ...preview,
    notes: [...doubts, ...preview.notes],
    refusal: others.some(({ id }) => id === plan.id) ? ALREADY_ADDED : preview.refusal,
  };
}
