import { at } from '../arrays';
import { boxOfPaths, growBox, indexByBox } from './box';
import { distanceMetres, nearestOnPath } from './measure';
import type { Parts } from './parts';
import { covers, turn } from './rings';
import type { Position } from './types';

type Edge = [Position, Position];

const outlines = ({ points, lines, polygons }: Parts) => [
  ...points.map((point) => [point, point]),
  ...lines,
  ...polygons.flat(),
];

const edgesOf = (paths: Position[][]) =>
  paths.flatMap((path) => path.slice(1).map((to, index): Edge => [at(path, index), to]));

const isAcross = ([a, b]: Edge, [c, d]: Edge) => turn(a, b, c) * turn(a, b, d) < 0;

function edgeGap(one: Edge, other: Edge): number {
  if (isAcross(one, other) && isAcross(other, one)) return 0;
  const from = (ends: Edge, edge: Edge) =>
    ends.map((end) => distanceMetres(end, nearestOnPath(end, edge)));
  return Math.min(...from(one, other), ...from(other, one));
}

/**
 * Indexes a shape once. The result gives the metres from it to another shape, which is 0 where they
 * meet, or null when that is more than `mostMetres`.
 */
export function gapFrom(shape: Parts): (other: Parts, mostMetres: number) => number | null {
  const own = outlines(shape);
  const edgesNear = indexByBox(edgesOf(own), (edge) => boxOfPaths([edge]));
  return (other, mostMetres) => {
    const theirs = outlines(other);
    const startsIn = (paths: Position[][], { polygons }: Parts) =>
      paths.some((path) => covers(polygons, at(path, 0)));
    if (startsIn(theirs, shape) || startsIn(own, other)) return 0;
    let least = Infinity;
    for (const edge of edgesOf(theirs)) {
      const reach = growBox(boxOfPaths([edge]), Math.min(least, mostMetres));
      for (const near of edgesNear(reach)) least = Math.min(least, edgeGap(edge, near));
    }
    return least <= mostMetres ? least : null;
  };
}
