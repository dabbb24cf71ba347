import { distanceMetres, nearestOnPath } from './measure';
import type { Parts } from './parts';
import { covers } from './rings';
import type { Position } from './types';

/** Metres from a position to the nearest part of a shape close by, which is 0 inside an area. */
export function distanceTo(position: Position, { points, lines, polygons }: Parts): number {
  if (covers(polygons, position)) return 0;
  return [...points.map((point) => [point]), ...lines, ...polygons.flat()].reduce(
    (least, path) => Math.min(least, distanceMetres(position, nearestOnPath(position, path))),
    Infinity,
  );
}
