import type { Efficacy, EfficacyWindows } from '../../../contract/efficacy';
import type { Plan } from '../../../contract/plans';
import { at, groupBy, sum } from '../../../domain/arrays';
import { boxOfPaths, growBox } from '../../../domain/geometry/box';
import { distanceTo } from '../../../domain/geometry/distance-to';
import { joinParts, partsOf } from '../../../domain/geometry/parts';
import type { Position } from '../../../domain/geometry/types';
import { percentControl, whyNotControlSite } from '../../../domain/rules/missions';
import { quoted } from '../../../domain/text';
import { addDays, localDate } from '../../../domain/time';
import { LENGTH_UNITS, round, toMiles } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { readBlockShapes } from '../blocks/queries';
import { readMissionFiles, readPlanTreatments } from '../missions/queries';
import { idsOf } from '../plans/operations';
import { readSettings } from '../settings/queries';
import { sprayingsIn } from '../spray-papers/findings';

/** A trap at the edge of a block draws its catch from inside it. */
const BESIDE_MILES = 0.1;
const [SEASON_DAYS, MOST_CANDIDATES] = [365, 30];

/** When the plan was carried out, from its records and logs, or else when it is meant to be. */
async function spanOf(db: Db, plan: Plan) {
  const treatments = await readPlanTreatments(db, plan.id);
  const logs = (await readMissionFiles(db, plan.id)).flatMap(({ log }) => log ?? []);
  const known = [...treatments, ...logs]
    .flatMap((one) => [one.startedAt ?? [], one.endedAt ?? []].flat())
    .sort();
  const [start = plan.scheduledAt, end = plan.scheduledAt] = [known[0], known.at(-1)];
  return { treatments, start, end, isDone: known.length + plan.treatedBlockCount > 0 };
}

function readCollections(db: Db, from: string, to: string) {
  return db
    .selectFrom('trapCollections')
    .select(['siteId', 'trapTypeId', 'placedAt', 'placedOn', 'collectedAt', 'collectedOn'])
    .select(['nights', 'females', 'trapNights'])
    .where('collectedOn', '>=', from)
    .where('collectedOn', '<=', to)
    .where('trapNights', '>', 0)
    .where('females', 'is not', null)
    .$narrowType<{ collectedOn: string; females: number }>()
    .execute();
}

type Catch = Efficacy['treated']['before'];

function catchOf(counts: { females: number; trapNights: number }[]): Catch {
  const [females, trapNights] = [
    sum(counts.map((one) => one.females)),
    sum(counts.map((one) => one.trapNights)),
  ];
  return trapNights > 0 ? { females, trapNights, perTrapNight: females / trapNights } : null;
}

/** Every site that was trapped in the year, with its catch before and after the treatment. */
async function readTrapSites(
  db: Db,
  span: { start: string; end: string },
  days: [string, string],
  window: [string, string],
) {
  const collections = groupBy(await readCollections(db, ...window), ({ siteId }) => siteId);
  const sites = await db
    .selectFrom('sites')
    .select(['id', 'name', 'west', 'south'])
    .where(
      'id',
      'in',
      db
        .selectFrom('trapCollections')
        .select('siteId')
        .where('collectedOn', '>=', addDays(window[0], -SEASON_DAYS))
        .where('collectedOn', '<=', window[1]),
    )
    .execute();
  return sites.map(({ id, name, west, south }) => {
    const own = collections.get(id) ?? [];
    // A trap that was out during the treatment belongs to neither side. Traps are set late in the day and fetched early.
    const before = own.filter((one) =>
      one.collectedAt ? one.collectedAt <= span.start : one.collectedOn <= days[0],
    );
    const after = own.filter((one) =>
      one.placedAt
        ? one.placedAt >= span.end
        : (one.placedOn ?? addDays(one.collectedOn, -(one.nights ?? 1))) > days[1],
    );
    // Kinds of trap catch very differently, so only those that ran on both sides are compared.
    const alike = (side: typeof own, other: typeof own) =>
      other.length === 0
        ? side
        : side.filter((one) => other.some(({ trapTypeId }) => trapTypeId === one.trapTypeId));
    const position: Position = [west, south];
    return {
      id,
      name,
      position,
      before: catchOf(alike(before, after)),
      after: catchOf(alike(after, before)),
    };
  });
}

function whyUnknown(
  { treatedSites, treated, control }: Pick<Efficacy, 'treatedSites' | 'treated' | 'control'>,
  isDone: boolean,
) {
  if (!isDone) return 'The plan has not been carried out yet.';
  if (treatedSites.length === 0) return 'No trap site lies in or beside the treated blocks.';
  if (!treated.before) return 'No trap in the treated blocks has counts both before and after.';
  if (treated.before.females === 0)
    return 'The treated traps caught nothing before, so there was nothing to reduce.';
  if (!control) return 'Choose a control site, to tell the treatment from the weather.';
  if (control.fault) return `${quoted(control.name)} is no valid control. ${control.fault}`;
  if (!control.before || !control.after) return 'The control site lacks a count before or after.';
  return control.before.females * control.after.females === 0
    ? 'The control site caught nothing before or after.'
    : null;
}

/** Trap counts around a plan against a control site: the one that it has, unless another is named. */
export async function readEfficacy(
  db: Db,
  plan: Plan,
  now: string,
  windows: EfficacyWindows,
  siteId?: number,
): Promise<Efficacy> {
  const { daysBefore = 7, daysAfter = plan.kind === 'adulticide' ? 8 : 14 } = windows;
  const { TIME_ZONE, CONTROL_SITE_MILES: leastMiles } = await readSettings(db);
  const { treatments, isDone, ...known } = await spanOf(db, plan);
  const span = { start: known.start ?? now, end: known.end ?? now };
  const days: [string, string] = [localDate(span.start, TIME_ZONE), localDate(span.end, TIME_ZONE)];
  const window: [string, string] = [addDays(days[0], -daysBefore), addDays(days[1], daysAfter)];

  const blocks = await readBlockShapes(db, { ids: idsOf(plan.blocks) });
  const done = idsOf(plan.blocks.filter(({ treated }) => treated || plan.treatedBlockCount === 0));
  const ground = joinParts(
    blocks.flatMap(({ id, geometry }) => (done.includes(id) ? partsOf(geometry) : [])),
  );
  const sites = (await readTrapSites(db, span, days, window))
    .map((site) => ({ ...site, miles: toMiles(distanceTo(site.position, ground)) }))
    .sort((a, b) => a.miles - b.miles);
  const treatedSites = sites.filter(({ miles }) => miles <= BESIDE_MILES);
  const paired = treatedSites.flatMap(({ before, after }) =>
    before && after ? [{ before, after }] : [],
  );
  const treated = {
    before: catchOf(paired.map((one) => one.before)),
    after: catchOf(paired.map((one) => one.after)),
  };

  const stored = await db
    .selectFrom('planControlSites')
    .select('siteId')
    .where('planId', '=', plan.id)
    .executeTakeFirst();
  const chosen = sites.find(({ id }) => id === (siteId ?? stored?.siteId));
  const far = sites.filter(({ miles }) => miles >= leastMiles).slice(0, MOST_CANDIDATES);
  const places = [...far, ...(chosen ? [chosen] : [])].map(({ position }) => position);
  const box = growBox(boxOfPaths([places]), leastMiles * LENGTH_UNITS.mi.metres);
  // A briquet in a catch basin does not move a trap's count a mile away. Treating an area does.
  const others = (places.length > 0 ? await sprayingsIn(db, box, window) : []).filter(
    ({ kind, geometry }) =>
      (kind === plan.kind || kind === 'adulticide') && geometry.type === 'MultiPolygon',
  );
  const faultOf = ({ position, miles }: (typeof sites)[number]) => {
    const other = others.find(
      ({ geometry }) => toMiles(distanceTo(position, partsOf(geometry))) < leastMiles,
    );
    return whyNotControlSite({ miles, treatedBy: other ? quoted(other.place) : null }, leastMiles);
  };
  const control = chosen ? { ...chosen, fault: faultOf(chosen) } : null;

  const rates = ({ before, after }: Efficacy['treated']) => ({
    before: before?.perTrapNight ?? 0,
    after: after?.perTrapNight ?? 0,
  });
  const unknown = whyUnknown({ treatedSites, treated, control }, isDone);
  const against = (other: ReturnType<typeof rates>) => {
    const percent = isDone ? percentControl(rates(treated), other) : null;
    return percent === null ? null : round(percent, 1);
  };
  const costed = treatments.filter(({ costCents, acres }) => costCents !== null && acres);
  const [costCents, costedAcres] = [
    sum(costed.map((one) => one.costCents ?? 0)),
    sum(costed.map((one) => one.acres ?? 0)),
  ];
  return {
    ...{ daysBefore, daysAfter, treatedSites, treated, control, whyUnknown: unknown },
    firstDay: known.start && at(days, 0),
    lastDay: known.end && at(days, 1),
    candidates: far.filter((site) => !faultOf(site)),
    reductionPercent: against({ before: 1, after: 1 }),
    percentControl: control && !unknown ? against(rates(control)) : null,
    acres: round(sum(treatments.map(({ acres }) => acres ?? 0)), 3),
    costCents: costed.length > 0 ? costCents : null,
    centsPerAcre: costed.length > 0 ? round(costCents / costedAcres, 1) : null,
  };
}
