import { at } from '../arrays';
import { boxOfPaths, centreOf } from './box';
import { metresPerDegree } from './measure';
import type { Position } from './types';

/** Stops improving once a swap saves less than this, so rounding cannot keep it going. */
const LEAST_GAIN_METRES = 0.01;

interface Spot<Stop> {
  stop: Stop;
  x: number;
  y: number;
}

/** The path is open, so the way to a stop beyond either end is free. */
const gap = (a?: { x: number; y: number }, b?: { x: number; y: number }) =>
  a && b ? Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) : 0;

function nearestFirst<Stop>(spots: Spot<Stop>[]): Spot<Stop>[] {
  const left = spots.toSorted((a, b) => gap(b, { x: 0, y: 0 }) - gap(a, { x: 0, y: 0 }));
  const path = left.splice(0, 1);
  while (left.length > 0) {
    const gaps = left.map((spot) => gap(path.at(-1), spot));
    path.push(...left.splice(gaps.indexOf(Math.min(...gaps)), 1));
  }
  return path;
}

/** Turns round every stretch that makes the path shorter, and says whether there was one. */
function untangle<Stop>(path: Spot<Stop>[]): boolean {
  let isShorter = false;
  for (let from = 0; from < path.length - 1; from++) {
    for (let to = from + 1; to < path.length; to++) {
      const [before, after] = [from > 0 ? path[from - 1] : undefined, path[to + 1]];
      const now = gap(before, path[from]) + gap(path[to], after);
      if (now - gap(before, path[to]) - gap(path[from], after) < LEAST_GAIN_METRES) continue;
      path.splice(from, to - from + 1, ...path.slice(from, to + 1).reverse());
      isShorter = true;
    }
  }
  return isShorter;
}

/**
 * A short path through the stops that never crosses itself: nearest neighbour from the outermost
 * stop, then 2-opt. Distances are straight lines, since Dipper knows no roads.
 */
export function drivingOrder<Stop extends { id: number; position: Position }>(
  stops: readonly Stop[],
): Stop[] {
  if (stops.length === 0) return [];
  const centre = centreOf(boxOfPaths([stops.map(({ position }) => position)]));
  const { east, north } = metresPerDegree(centre[1]);
  const path = nearestFirst(
    stops
      .toSorted((a, b) => a.id - b.id)
      .map((stop) => ({
        stop,
        x: (at(stop.position, 0) - centre[0]) * east,
        y: (at(stop.position, 1) - centre[1]) * north,
      })),
  );
  while (untangle(path));
  return path.map(({ stop }) => stop);
}
