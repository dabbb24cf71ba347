import { difference, intersection, union } from '../geometry/clip';
import { squareMetres, widerThan } from '../geometry/measure';
import type { PolygonRings } from '../geometry/types';
import { fail, type Finding, pass, unknown, warn } from '../rules/spray-checks';
import type { Limit } from '../stock/label';
import { formatQuantity } from '../stock/quantity';
import { count, searchKey } from '../text';
import { type Clock, daysBetween, formatDay } from '../time';
import { formatAcres, round, toAcres } from '../units';

/** One product, put or to be put on some ground at one rate. */
export interface Dose {
  name: string;
  day: string;
  materialId: number;
  material: string;
  /** The pounds are null where a rate or a strength is not known. */
  ingredients: { name: string; poundsPerAcre: number | null }[];
  polygons: PolygonRings[];
}

/** Neighbouring blocks share a strip about this wide, from rounding and not from spraying. */
const SLIVER_METRES = 0.25;
const NEAR_CAP = 0.9;

/** The doses that fall on some ground, each cut down to the part that does. */
export const dosesOn = (ground: PolygonRings[], doses: Dose[]): Dose[] =>
  doses
    .map((dose) => ({
      ...dose,
      polygons: widerThan(SLIVER_METRES, intersection(dose.polygons, ground)),
    }))
    .filter(({ polygons }) => polygons.length > 0)
    .sort((a, b) => a.day.localeCompare(b.day));

const acresOf = (polygons: PolygonRings[]) => formatAcres(toAcres(squareMetres(polygons)));
const describe = (dose: Dose, clock: Clock) =>
  `${formatDay(dose.day, clock)}: ${dose.material}, ${dose.name}, on ${acresOf(dose.polygons)} of it`;

export function retreatmentLine(
  own: Dose,
  leastDays: Limit,
  others: Dose[],
  clock: Clock,
): Finding {
  if (leastDays === 'none') return pass('The label sets no re-treatment interval.');
  if (leastDays === null) return unknown("The label's re-treatment interval has not been entered.");
  const interval = count(leastDays, 'day');
  const close = others.filter(
    ({ materialId, day }) =>
      materialId === own.materialId && Math.abs(daysBetween(day, own.day)) < leastDays,
  );
  return close.length > 0
    ? fail(
        `The label asks for ${interval} between treatments, and this ground has another within that.`,
        close.map((dose) => describe(dose, clock)),
      )
    : pass(`This ground has no other treatment with ${own.material} within ${interval}.`);
}

/** Divides the ground by how many pounds an acre each piece of it gets in all. */
function totalsOver(
  ground: PolygonRings[],
  layers: { pounds: number; polygons: PolygonRings[] }[],
) {
  let totals = new Map([[0, ground]]);
  for (const { pounds, polygons } of layers) {
    const next = new Map<number, PolygonRings[]>();
    const add = (total: number, pieces: PolygonRings[]) => {
      if (pieces.length > 0) next.set(total, union([...(next.get(total) ?? []), ...pieces]));
    };
    for (const [total, pieces] of totals) {
      add(round(total + pounds, 9), widerThan(SLIVER_METRES, intersection(pieces, polygons)));
      add(total, widerThan(SLIVER_METRES, difference(pieces, polygons)));
    }
    totals = next;
  }
  return totals;
}

function capOf(own: Dose, name: string, cap: Limit, others: Dose[], clock: Clock) {
  const judged = (finding: Finding, over: PolygonRings[] = []) => ({ finding, over });
  if (cap === 'none') return judged(pass(`The label sets no yearly cap on ${name}.`));
  if (cap === null) return judged(unknown(`The yearly cap on ${name} has not been entered.`));
  const layers = [...others, own].flatMap((dose) =>
    dose.ingredients
      .filter((ingredient) => searchKey(ingredient.name) === searchKey(name))
      .map(({ poundsPerAcre }) => ({
        ...dose,
        isKnown: poundsPerAcre !== null,
        pounds: poundsPerAcre ?? 0,
      })),
  );
  const pounds = (figure: number) => `${formatQuantity(round(figure, 6), 'lb')} an acre`;
  const details = layers.map(
    (layer) =>
      `${describe(layer, clock)}: ${layer.isKnown ? pounds(layer.pounds) : 'amount not known'}`,
  );
  const totals = [...totalsOver(own.polygons, layers)];
  const most = Math.max(0, ...totals.map(([total]) => total));
  const over = totals.flatMap(([total, pieces]) => (round(total, 6) > cap ? pieces : []));
  const reach = `${name} reaches ${pounds(most)} in ${own.day.slice(0, 4)}`;
  if (over.length > 0)
    return judged(
      fail(`${reach}, over the cap of ${pounds(cap)} on ${acresOf(over)}.`, details),
      over,
    );
  if (layers.some(({ isKnown }) => !isKnown))
    return judged(
      unknown(
        `The pounds of ${name} cannot be worked out: a rate or a strength is missing.`,
        details,
      ),
    );
  return judged(
    (most > NEAR_CAP * cap ? warn : pass)(`${reach}, of the ${pounds(cap)} allowed.`, details),
  );
}

const WORST_FIRST = ['fail', 'unknown', 'warn', 'pass'] as const;

/** Adds up each ingredient over the calendar year, across products, piece of ground by piece. */
export function yearlyCapLine(
  own: Dose,
  caps: { name: string; yearlyPoundsPerAcre: Limit }[],
  doses: Dose[],
  clock: Clock,
): { finding: Finding; overCap: PolygonRings[] } {
  if (caps.length === 0)
    return {
      finding: unknown("The label's active ingredients have not been entered."),
      overCap: [],
    };
  const year = doses.filter(({ day }) => day.slice(0, 4) === own.day.slice(0, 4));
  const each = caps.map((cap) => capOf(own, cap.name, cap.yearlyPoundsPerAcre, year, clock));
  const findings = each.map(({ finding }) => finding);
  const worst =
    WORST_FIRST.find((one) => findings.some(({ verdict }) => verdict === one)) ?? 'pass';
  return {
    finding: { fail, unknown, warn, pass }[worst](
      findings.map(({ reason }) => reason).join(' '),
      findings.flatMap(({ details }) => details),
    ),
    overCap: union(
      each.flatMap(({ over }) => over),
      [],
    ),
  };
}
