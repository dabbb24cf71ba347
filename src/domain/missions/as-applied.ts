import { ClipType, type Paths64 } from 'clipper2-ts';
import { boxOf, boxOfPaths, growBox, indexByBox } from '../geometry/box';
import { clipPaths, toPaths } from '../geometry/clip';
import { grow } from '../geometry/grow';
import { squareMetres } from '../geometry/measure';
import { multiPolygon, partsOf } from '../geometry/parts';
import { covers } from '../geometry/rings';
import type { PolygonRings } from '../geometry/types';
import type { Limit } from '../stock/label';
import { type Exclusion, indexExclusions } from '../treatment/exclusions';
import { round, toAcres } from '../units';
import { type Fix, sprayedRuns, toMph } from './fixes';
import { toGround } from './ground';
import { stackAll } from './overlap';
import { swathsOf } from './swaths';

export interface WindRange {
  leastWindMph: Limit;
  mostWindMph: Limit;
}

export const isOffWind = (mph: number, { leastWindMph, mostWindMph }: WindRange) =>
  (typeof leastWindMph === 'number' && mph < leastWindMph) ||
  (typeof mostWindMph === 'number' && mph > mostWindMph);

/** The ground that was sprayed while the logged wind lay outside a label's range. */
export function offWindGround(fixes: Fix[], swathFeet: number, range: WindRange) {
  const runs = sprayedRuns(
    fixes,
    ({ readings: { windMetresPerSecond: wind } }) =>
      wind !== undefined && isOffWind(round(toMph(wind), 1), range),
  );
  return swathsOf(runs, swathFeet).sprayed();
}

export interface Breach {
  kind: 'exclusion' | 'buffer' | 'drift' | 'wind';
  /** The exclusion's. Empty for the wind. */
  name: string;
  acres: number;
}

export interface Application<Block> {
  logs: { sprayed: PolygonRings[]; twice: PolygonRings[]; offWind: PolygonRings[] }[];
  drift: PolygonRings[];
  blocks: Block[];
  exclusions: Exclusion[];
}

/** Less than this in a buffer is the receiver's error along an edge that was kept to. */
const LEAST_BUFFER_ACRES = 0.05;
/** A stream or a fence line has no area, so it is given a foot's width, with `grow`'s padding. */
const LINE_METRES = 0.01;

const within = (a: Paths64, b: Paths64) => clipPaths(ClipType.Intersection, a, b);
const beyond = (a: Paths64, b: Paths64) => clipPaths(ClipType.Difference, a, b);
const merged = (paths: Paths64) => clipPaths(ClipType.Union, paths, []);
const acresOf = (paths: Paths64) => toAcres(squareMetres(toGround(paths)));
const percent = (part: number, whole: number) => (whole > 0 ? round((100 * part) / whole, 2) : 0);

/** How much of an exclusion, without its buffer, the ground touches. Null if none. */
function touchedAcres({ geometry }: Exclusion, ground: PolygonRings[]): number | null {
  const near = indexByBox(ground, (rings) => boxOfPaths(rings))(boxOf(geometry));
  if (near.length === 0) return null;
  const { points, lines, polygons } = partsOf(geometry);
  const paths = toPaths(near);
  const inside = within(paths, toPaths(polygons));
  const isTouched =
    inside.length > 0 ||
    points.some((point) => covers(near, point)) ||
    (lines.length > 0 &&
      within(paths, grow({ points: [], polygons: [], lines }, LINE_METRES)).length > 0);
  return isTouched ? acresOf(inside) : null;
}

/** Lays what was sprayed over what was meant to be. */
export function asApplied<Block extends { polygons: PolygonRings[] }>(given: Application<Block>) {
  const { once: sprayed, twice } = stackAll(
    given.logs.map((log) => ({ once: toPaths(log.sprayed), twice: toPaths(log.twice) })),
  );
  const blocks = merged(given.blocks.flatMap(({ polygons }) => toPaths(polygons)));
  const ground = toGround(sprayed);
  const rings = [...ground, ...given.drift, ...given.blocks.flatMap((b) => b.polygons)].flat();
  const region = growBox(boxOfPaths(rings), 1);
  const near = rings.length > 0 ? indexExclusions(given.exclusions, region)(region) : [];
  // A buffer is padded to the safe side, which an exclusion without one must not be blamed for.
  const buffered = merged(
    near.flatMap(({ exclusion: { bufferFeet, geometry }, paths }) =>
      bufferFeet > 0 ? paths() : toPaths(partsOf(geometry).polygons),
    ),
  );
  const excluded = near.flatMap(({ exclusion }) => toPaths(partsOf(exclusion.geometry).polygons));
  const missed = beyond(beyond(blocks, buffered), sprayed);
  const inExclusion = within(sprayed, excluded);
  const inBuffer = within(sprayed, buffered);
  const shapes = {
    sprayed,
    covered: within(sprayed, blocks),
    missed,
    twice,
    outside: blocks.length > 0 ? beyond(sprayed, blocks) : [],
    exclusion: inExclusion,
    buffer: beyond(inBuffer, excluded),
    offWind: merged(given.logs.flatMap(({ offWind }) => toPaths(offWind))),
    drift: merged(toPaths(given.drift)),
  };
  const polygons = Object.entries(shapes).map(
    ([key, paths]) => [key, paths === sprayed ? ground : toGround(paths)] as const,
  );
  const areas = Object.fromEntries(polygons) as Record<keyof typeof shapes, PolygonRings[]>;
  const acres = (key: keyof typeof shapes) => round(toAcres(squareMetres(areas[key])), 3);

  const breaches = near.flatMap(({ exclusion, paths }) => {
    const found: [Breach['kind'], number | null][] = [
      ['exclusion', touchedAcres(exclusion, ground)],
      ['drift', touchedAcres(exclusion, areas.drift)],
    ];
    const close = found[0]?.[1] === null ? acresOf(within(inBuffer, paths())) : 0;
    if (close >= LEAST_BUFFER_ACRES) found.push(['buffer', close]);
    return found.flatMap(([kind, size]): Breach[] =>
      size === null ? [] : [{ kind, name: exclusion.name, acres: round(size, 3) }],
    );
  });
  if (areas.offWind.length > 0) breaches.push({ kind: 'wind', name: '', acres: acres('offWind') });

  const blockAcres = round(acresOf(blocks), 3);
  return {
    figures: {
      sprayedAcres: acres('sprayed'),
      blockAcres,
      coveredAcres: acres('covered'),
      coveragePercent: percent(acres('covered'), blockAcres),
      missedAcres: acres('missed'),
      twiceAcres: acres('twice'),
      outsideAcres: acres('outside'),
      exclusionAcres: acres('exclusion'),
      bufferAcres: acres('buffer'),
      offWindAcres: acres('offWind'),
      driftAcres: acres('drift'),
    },
    shapes: Object.fromEntries(polygons.map(([key, own]) => [key, multiPolygon(own)])) as Record<
      keyof typeof shapes,
      ReturnType<typeof multiPolygon>
    >,
    breaches,
    /** A block's share is of the ground that was to be treated, so an exclusion costs it nothing. */
    blocks: given.blocks.map(({ polygons: own, ...block }) => {
      const wanted = beyond(toPaths(own), buffered);
      const [all, left] = [acresOf(wanted), acresOf(within(wanted, missed))];
      return { ...block, acres: round(all, 3), treatedPercent: percent(all - left, all) };
    }),
  };
}
