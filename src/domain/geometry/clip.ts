import { Clipper64, ClipType, FillRule, type Paths64 } from 'clipper2-ts';
import { at } from '../arrays';
import { closeRing, nestRings, wind, withoutRepeats } from './rings';
import type { PolygonRings, Position, Ring } from './types';

/**
 * Polygon arithmetic runs on whole fractions of a degree. That keeps it exact, keeps straight
 * edges straight, and means that a result is valid as it is written.
 */
export interface Grid {
  stepsPerDegree: number;
}

/** The six decimals that job files hold: about 11 cm. */
export const WRITTEN_GRID: Grid = { stepsPerDegree: 1e6 };
/** About a millimetre. */
export const FINE_GRID: Grid = { stepsPerDegree: 1e8 };

export function ringToPath(ring: Ring, { stepsPerDegree }: Grid): Paths64[number] {
  return ring.slice(0, -1).map((position) => ({
    x: Math.round(position[0] * stepsPerDegree),
    y: Math.round(position[1] * stepsPerDegree),
  }));
}

/** Wound so that under the non-zero rule overlapping polygons add up and holes stay holes. */
export function toPaths(polygons: readonly PolygonRings[], grid: Grid): Paths64 {
  return polygons.flatMap((rings) =>
    wind(rings, 'anticlockwise').map((ring) => ringToPath(ring, grid)),
  );
}

/** Closed rings, still in grid steps. */
export function toGridRings(paths: Paths64): Ring[] {
  return paths
    .map((path) => closeRing(withoutRepeats(path.map(({ x, y }): Position => [x, y]))))
    .filter((ring) => ring.length >= 4);
}

export function toDegrees(rings: PolygonRings, { stepsPerDegree }: Grid): PolygonRings {
  return rings.map((ring) =>
    ring.map((position): Position => [position[0] / stepsPerDegree, position[1] / stepsPerDegree]),
  );
}

/** Clipper may return a ring that passes twice through one vertex. This parts it into loops. */
function simpleLoops(ring: Ring): Ring[] {
  const loops: Ring[] = [];
  const open: Position[] = [];
  const seenAt = new Map<string, number>();
  for (const position of ring) {
    const earlier = seenAt.get(position.join());
    if (earlier !== undefined) {
      const loop = open.splice(earlier);
      for (const passed of loop) seenAt.delete(passed.join());
      if (loop.length >= 3) loops.push([...loop, at(loop, 0)]);
    }
    seenAt.set(position.join(), open.length);
    open.push(position);
  }
  return loops;
}

export function toPolygons(paths: Paths64, grid: Grid): PolygonRings[] {
  return nestRings(toGridRings(paths).flatMap(simpleLoops)).map((rings) => toDegrees(rings, grid));
}

export function clipPaths(type: ClipType, subject: Paths64, clip: Paths64): Paths64 {
  const clipper = new Clipper64();
  clipper.preserveCollinear = false;
  clipper.addSubject(subject);
  clipper.addClip(clip);
  const result: Paths64 = [];
  if (subject.length > 0 && !clipper.execute(type, FillRule.NonZero, result)) {
    throw new Error('Polygon clipping failed.');
  }
  return result;
}

const operation =
  (type: ClipType) =>
  (subject: readonly PolygonRings[], clip: readonly PolygonRings[] = []): PolygonRings[] =>
    toPolygons(clipPaths(type, toPaths(subject, FINE_GRID), toPaths(clip, FINE_GRID)), FINE_GRID);

export const union = operation(ClipType.Union);
export const difference = operation(ClipType.Difference);
export const intersection = operation(ClipType.Intersection);
