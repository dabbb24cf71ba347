import type { Plan } from '../../../contract/plans';
import { gapFrom } from '../../../domain/geometry/gap';
import { partsOf } from '../../../domain/geometry/parts';
import { METRES_PER_FOOT } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { sha256 } from '../../records/files';
import { licenceOf } from '../plans/product';
import { fingerprint, gatherTreatment } from '../plans/treatment-job';
import { neighboursOf } from '../spray-notices/neighbours';
import { readLabel } from '../materials/queries';

const CHANGES = {
  area: 'the area has changed',
  product: 'the product or its rate has changed',
  date: 'the date has changed',
  postponements: 'the plan was postponed',
  crew: 'the applicator or equipment has changed',
} as const;

export type Basis = Record<keyof typeof CHANGES, string> & { neighbours: string[] };

const hash = (...parts: unknown[]) => sha256(JSON.stringify(parts));

/** What a check is about. The whole plan counts, so treating part of it does not void the check. */
export async function sceneOf(db: Db, plan: Plan, now: string) {
  const blocks = plan.blocks.map((block) => ({ ...block, treated: false }));
  const around = await neighboursOf(db, { ...plan, blocks }, now);
  const job = await gatherTreatment(db, {
    ...plan,
    blockIds: blocks.map(({ id }) => id),
    routeIds: plan.routes.map(({ id }) => id),
    days: around.days,
    bufferFeet: 0,
  });
  const gapTo = gapFrom(around.ground);
  const swathFeet = plan.routes.length > 0 ? job.swathFeet : 0;
  const cutting = job.exclusions.filter(
    ({ geometry, bufferFeet }) =>
      gapTo(partsOf(geometry), (bufferFeet + swathFeet) * METRES_PER_FOOT) !== null,
  );
  const label = plan.materialId === null ? null : await readLabel(db, plan.materialId);
  const licence = await licenceOf(db, plan);
  const basis: Basis = {
    area: hash(around.ground, cutting.map(fingerprint), swathFeet),
    product: hash(plan.kind, plan.method, plan.rate, label),
    date: hash(plan.scheduledAt),
    postponements: String(plan.postponements),
    crew: hash(licence, plan.equipmentId, plan.usesOwnProduct),
    neighbours: [
      ...around.toTell.map(({ id, noticeHours }) => `${id} ${noticeHours}`),
      ...around.signUps.map(({ id }) => `${id} waiting`),
    ],
  };
  return { plan, around, job, cutting, label, licence, basis };
}

export type Scene = Awaited<ReturnType<typeof sceneOf>>;

export function changesSince(then: Basis, now: Basis): string[] {
  const changed = (Object.keys(CHANGES) as (keyof typeof CHANGES)[]).filter(
    (key) => then[key] !== now[key],
  );
  if (changed.length > 0) return changed.map((key) => CHANGES[key]);
  return now.neighbours.every((one) => then.neighbours.includes(one))
    ? []
    : ['the registry has changed nearby'];
}
