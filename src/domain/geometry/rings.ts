import { at } from '../arrays';
import { boxCovers, boxOfPaths, indexByBox } from './box';
import type { Box, PolygonRings, Position, Ring } from './types';

export const samePosition = (a: Position, b: Position) => a[0] === b[0] && a[1] === b[1];

export function between(from: Position, to: Position, fraction: number): Position {
  return [from[0] + (to[0] - from[0]) * fraction, from[1] + (to[1] - from[1]) * fraction];
}

/** Twice the area of the triangle: positive when `c` lies to the left of the line from a to b. */
export function turn(a: Position, b: Position, c: Position): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

export function withoutRepeats(path: Position[]): Position[] {
  return path.filter((position, i) => i === 0 || !samePosition(position, at(path, i - 1)));
}

export function closeRing(path: Position[]): Ring {
  const first = path[0];
  return !first || samePosition(first, at(path, path.length - 1)) ? path : [...path, first];
}

/** Area in the ring's own units: positive when it runs anticlockwise. */
export function signedArea(ring: Ring): number {
  let twice = 0;
  for (let i = 2; i < ring.length; i++) twice += turn(at(ring, 0), at(ring, i - 1), at(ring, i));
  return twice / 2;
}

export function wind(rings: PolygonRings, shell: 'clockwise' | 'anticlockwise'): PolygonRings {
  return rings.map((ring, index) => {
    const wantsAnticlockwise = (index === 0) === (shell === 'anticlockwise');
    return signedArea(ring) > 0 === wantsAnticlockwise ? ring : ring.toReversed();
  });
}

function locate(point: Position, ring: Ring): 'inside' | 'outside' | 'edge' {
  let inside = false;
  for (let index = 1; index < ring.length; index++) {
    const a = at(ring, index - 1);
    const b = at(ring, index);
    if ((a[1] < point[1] && b[1] < point[1]) || (a[1] > point[1] && b[1] > point[1])) continue;
    const side = turn(a, b, point);
    if (side === 0 && (point[0] - a[0]) * (point[0] - b[0]) <= 0) return 'edge';
    if (a[1] > point[1] !== b[1] > point[1] && side > 0 === b[1] > a[1]) inside = !inside;
  }
  return inside ? 'inside' : 'outside';
}

/** Whether a point is in any of the polygons or on an edge of one. */
export function covers(polygons: readonly PolygonRings[], point: Position): boolean {
  return polygons.some((rings) =>
    rings.every((ring, index) => locate(point, ring) !== (index === 0 ? 'outside' : 'inside')),
  );
}

const ENCLOSURE_SAMPLES = 24;

/** Exact for rings that do not cross. For rings that do, a spread of vertices decides. */
export function encloses(outer: Ring, inner: Ring): boolean {
  const step = Math.ceil(inner.length / ENCLOSURE_SAMPLES);
  let seenInside = false;
  for (let index = 0; index < inner.length - 1; index += step) {
    const place = locate(at(inner, index), outer);
    if (place === 'outside') return false;
    seenInside ||= place === 'inside';
  }
  return seenInside || locate(between(at(inner, 0), at(inner, 1), 0.5), outer) === 'inside';
}

interface Nested {
  ring: Ring;
  box: Box;
  size: number;
  parent?: Nested;
  holes?: Ring[];
}

/** Sorts rings into shells and holes by what encloses what, whatever their order and winding. */
export function nestRings(rings: Ring[]): PolygonRings[] {
  if (rings.length < 2) return rings.map((ring) => [ring]);
  const nodes = rings.map((ring): Nested => ({
    ring,
    box: boxOfPaths([ring]),
    size: Math.abs(signedArea(ring)),
  }));
  const near = indexByBox(nodes, (node) => node.box);
  for (const node of nodes.toSorted((a, b) => b.size - a.size)) {
    const parent = near(node.box)
      .filter((other) => other.size > node.size && boxCovers(other.box, node.box))
      .sort((a, b) => a.size - b.size)
      .find((other) => encloses(other.ring, node.ring));
    if (parent?.holes) node.parent = parent;
    else node.holes = [];
  }
  for (const node of nodes) node.parent?.holes?.push(node.ring);
  return nodes.flatMap((node) => (node.holes ? [[node.ring, ...node.holes]] : []));
}
