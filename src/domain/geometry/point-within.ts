import { at, chunk } from '../arrays';
import { boxOfPaths, centreOf } from './box';
import type { PolygonRings, Position } from './types';

/** The middle of the widest span across an area. The middle of its box can miss an L-shaped lot. */
export function pointWithin(polygons: PolygonRings[]): Position {
  const rings = polygons.flat();
  const [middle, y] = centreOf(boxOfPaths(polygons[0] ?? []));
  const crossings = rings.flatMap((ring) =>
    ring.slice(1).flatMap(([x2, y2], index) => {
      const [x1, y1] = at(ring, index);
      return y1 > y === y2 > y ? [] : x1 + ((y - y1) / (y2 - y1)) * (x2 - x1);
    }),
  );
  const spans = chunk(
    crossings.sort((a, b) => a - b),
    2,
  ).map(([from = 0, to = from]) => ({ x: (from + to) / 2, width: to - from }));
  return [spans.sort((a, b) => b.width - a.width)[0]?.x ?? middle, y];
}
