import type { Analysis, MissionFile } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import { boxAround, boxOf } from '../../../domain/geometry/box';
import { distanceMetres } from '../../../domain/geometry/measure';
import type { Box } from '../../../domain/geometry/types';
import { isOffWind, type WindRange } from '../../../domain/missions/as-applied';
import { basisOf } from '../../../domain/missions/wording';
import { type TreatmentDays, treatmentDays } from '../../../domain/rules/no-spray';
import { localDate } from '../../../domain/time';
import { isOpenPlan } from '../../../domain/rules/plans';
import { toFeet } from '../../../domain/units';
import { withBox } from '../../db/columns';
import type { Db } from '../../db/tables';
import type { Caller } from '../../http/endpoint';
import { loadFile, sha256 } from '../../records/files';
import { readBlockShapes } from '../blocks/queries';
import { refreshPlanAreas } from '../plans/areas';
import { idsOf } from '../plans/operations';
import { readPlan } from '../plans/queries';
import { gatherTreatment } from '../plans/treatment-job';
import { readSettings } from '../settings/queries';
import { readLabel } from '../materials/queries';
import { type AnalysisJob, analysePlan } from './tasks';

export async function currentPlan(
  { db, services }: Pick<Caller, 'db' | 'services'>,
  id: number,
): Promise<Plan> {
  await refreshPlanAreas(services, id);
  return readPlan(db, id);
}

/** Whoever can read the district and run a task: a call, or the demo as it is built. */
export type Analyst = Pick<Caller, 'db' | 'compute'>;

type Outline = Pick<MissionFile, 'source' | 'log'> & { box: Box };

/** A log that is further off than this is of another plan, and its exclusions are not fetched. */
const FARTHEST_FEET = 25 * 5280;

/** The registry is taken as it stood while the logs were written, or else on the plan's day. */
function daysOf(plan: Plan, files: Outline[], now: string, timeZone: string): TreatmentDays {
  const instants = files
    .flatMap(({ log }) => [log?.startedAt ?? [], log?.endedAt ?? []].flat())
    .sort();
  const [first = plan.scheduledAt, last = first] = [instants[0], instants.at(-1)];
  return files.length > 0 && first && last
    ? { from: localDate(first, timeZone), to: localDate(last, timeZone) }
    : treatmentDays(plan, now, timeZone);
}

/** The plan's blocks and its exclusions, as far out from them as the files reach. */
export async function groundOfPlan(db: Db, plan: Plan, now: string, files: Outline[] = []) {
  const blockIds = idsOf(plan.blocks);
  const inner = boxAround(
    (await readBlockShapes(db, { ids: blockIds })).map((one) => boxOf(one.geometry)),
  );
  const outer = boxAround([inner, ...files.map(({ box }) => box)]);
  const beyondMetres = Math.max(
    distanceMetres([inner[0], inner[1]], [outer[0], outer[1]]),
    distanceMetres([inner[2], inner[3]], [outer[2], outer[3]]),
    distanceMetres([inner[0], inner[3]], [outer[0], outer[3]]),
    distanceMetres([inner[2], inner[1]], [outer[2], outer[1]]),
  );
  const { blocks, exclusions, basis } = await gatherTreatment(db, {
    ...plan,
    days: daysOf(plan, files, now, (await readSettings(db)).TIME_ZONE),
    blockIds,
    routeIds: idsOf(plan.routes),
    // Exclusions are gathered a swath's width around, and a stray pass is that much wider.
    swathFeet: (plan.swathFeet ?? 0) + Math.min(FARTHEST_FEET, Math.ceil(toFeet(beyondMetres))),
    bufferFeet: 0,
  });
  return {
    basis,
    blocks: blocks.map(({ id, name, polygons }) => ({ id, name, polygons })),
    exclusions: exclusions.map(({ name, bufferFeet, geometry }) => ({
      name,
      bufferFeet,
      geometry,
    })),
  };
}

function windNoteOf(plan: Plan, wind: WindRange, files: Outline[]): string | null {
  const limits = [wind.leastWindMph, wind.mostWindMph];
  const silent = files.filter(({ log }) => log?.sprayOnPoints && !log.windMph).length;
  if (plan.materialId === null) return 'The wind was not checked: the plan names no product.';
  if (limits.every((limit) => limit === null))
    return "The wind was not checked: the label's range has not been entered.";
  if (silent === 0 || limits.every((limit) => typeof limit !== 'number')) return null;
  return silent === files.filter(({ log }) => log).length
    ? 'The wind was not checked: it was not logged.'
    : 'The wind was checked only in the logs that give it.';
}

/** Everything that an analysis needs but the files' own geometry. */
export async function gatherAnalysis(db: Db, plan: Plan, now: string, files: Outline[]) {
  const { basis: groundBasis, ...ground } = await groundOfPlan(db, plan, now, files);
  const label = plan.materialId === null ? null : await readLabel(db, plan.materialId);
  const wind = {
    leastWindMph: label?.leastWindMph ?? null,
    mostWindMph: label?.mostWindMph ?? null,
  };
  const isAerial = files.some(({ source }) => source === 'aircraft' || source === 'drone');
  const logs = files.flatMap(({ log }) => log ?? []);
  const job: Omit<AnalysisJob, 'files'> = {
    ...ground,
    wind,
    windNote: windNoteOf(plan, wind, files),
    basis: basisOf(
      isAerial && plan.kind === 'adulticide',
      logs.length > 0 && logs.every(({ hasOffset }) => hasOffset),
      logs.length < files.length,
    ),
  };
  return { job, groundBasis: sha256(JSON.stringify([groundBasis, wind, job.basis, job.windNote])) };
}

export const leavesWindRange = (log: MissionFile['log'], wind: WindRange) =>
  !!log?.windMph && [log.windMph.least, log.windMph.most].some((mph) => isOffWind(mph, wind));

/**
 * A plan's logs laid over its blocks and exclusions, or null while it has none. A closed plan keeps
 * the analysis that it had, so that a hive which arrives later is no breach of last year's flight.
 */
export async function readAnalysis(
  { db, compute, services }: Analyst & Pick<Caller, 'services'>,
  plan: Plan,
): Promise<Analysis | null> {
  const ofPlan = db.selectFrom('missionFiles').where('planId', '=', plan.id).orderBy('id');
  const outline = ofPlan.select(['id', 'source', 'summary', 'west', 'south', 'east', 'north']);
  const toOutline = <Row extends Awaited<ReturnType<typeof outline.execute>>[number]>(
    row: Row,
  ) => ({
    ...withBox(row),
    log: (JSON.parse(row.summary) as MissionFile).log,
  });
  const outlines = (await outline.execute()).map(toOutline);
  if (outlines.length === 0) return null;
  const filesBasis = idsOf(outlines).join();
  const stored = await db
    .selectFrom('planAnalyses')
    .selectAll()
    .where('planId', '=', plan.id)
    .executeTakeFirst();
  const kept = stored?.filesBasis === filesBasis ? stored : null;
  if (kept && !isOpenPlan(plan.status)) return JSON.parse(kept.analysis) as Analysis;
  const { job, groundBasis } = await gatherAnalysis(db, plan, services.now(), outlines);
  if (kept?.groundBasis === groundBasis) return JSON.parse(kept.analysis) as Analysis;

  const files = [];
  for (const row of await outline
    .select(['swathFeet', 'geometry', 'twice', 'trackSha256'])
    .execute()) {
    const isWindy = leavesWindRange(toOutline(row).log, job.wind);
    files.push({
      ...row,
      track: isWindy && row.trackSha256 ? await loadFile(db, row.trackSha256) : null,
    });
  }
  const { json: analysis } = await compute(analysePlan, { ...job, files });
  const values = { filesBasis: idsOf(files).join(), groundBasis, analysis };
  await services.database.transact((trx) =>
    trx
      .insertInto('planAnalyses')
      .values({ planId: plan.id, ...values })
      .onConflict((conflict) => conflict.column('planId').doUpdateSet(values))
      .execute(),
  );
  return JSON.parse(analysis) as Analysis;
}
