import { Clipper64, ClipType, FillRule, type Path64, type Paths64 } from 'clipper2-ts';
import { at } from '../arrays';
import { closeRing, nestRings, wind, withoutRepeats } from './rings';
import type { PolygonRings, Position, Ring } from './types';

/**
 * Polygon arithmetic runs on a grid of whole fractions of a degree, about a millimetre apart.
 * That keeps it exact, and keeps edges that are straight in degrees straight.
 */
export const STEPS_PER_DEGREE = 1e8;

export function toGrid(position: Position): Path64[number] {
  return {
    x: Math.round(position[0] * STEPS_PER_DEGREE),
    y: Math.round(position[1] * STEPS_PER_DEGREE),
  };
}

export const ringToPath = (ring: Ring): Path64 => ring.slice(0, -1).map(toGrid);

/** Wound so that under the non-zero rule overlapping polygons add up and holes stay holes. */
export function toPaths(polygons: readonly PolygonRings[]): Paths64 {
  return polygons.flatMap((rings) => wind(rings, 'anticlockwise').map(ringToPath));
}

/** A closed ring, still in grid steps, or rounded to coarser ones. */
export function pathToRing(path: Path64, coarseness = 1): Ring {
  const positions = path.map(({ x, y }): Position => [
    Math.round(x / coarseness),
    Math.round(y / coarseness),
  ]);
  return closeRing(withoutRepeats(positions));
}

export function toDegrees(rings: PolygonRings, stepsPerDegree = STEPS_PER_DEGREE): PolygonRings {
  return rings.map((ring) =>
    ring.map((position): Position => [position[0] / stepsPerDegree, position[1] / stepsPerDegree]),
  );
}

/** Clipper may return a ring that passes twice through one vertex. This parts it into loops. */
export function simpleLoops(ring: Ring): Ring[] {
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

export function toPolygons(paths: Paths64): PolygonRings[] {
  const loops = paths.flatMap((path) => simpleLoops(pathToRing(path)));
  return nestRings(loops).map((rings) => toDegrees(rings));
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
    toPolygons(clipPaths(type, toPaths(subject), toPaths(clip)));

export const union = operation(ClipType.Union);
export const difference = operation(ClipType.Difference);
export const intersection = operation(ClipType.Intersection);
