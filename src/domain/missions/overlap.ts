import { Clipper64, ClipType, FillRule, type Path64, type Paths64 } from 'clipper2-ts';
import { clipPaths } from '../geometry/clip';

/** Ground that was sprayed, and the part of it that was sprayed again. */
export interface Layered {
  once: Paths64;
  twice: Paths64;
}

/** Joins neighbours, then their neighbours, so that no step handles more edges than it must. */
function inPairs<T>(items: readonly T[], join: (a: T, b: T) => T): T | undefined {
  if (items.length < 2) return items[0];
  const half = items.length >> 1;
  const [a, b] = [inPairs(items.slice(0, half), join), inPairs(items.slice(half), join)];
  return a && b && join(a, b);
}

const unite = (a: Paths64, b: Paths64) => clipPaths(ClipType.Union, a.concat(b), []);

export const uniteAll = (pieces: readonly Paths64[]) => inPairs(pieces, unite) ?? [];

/** A clockwise frame around the paths. It takes one off every winding number inside it. */
function frameOf(paths: Paths64): Path64 {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of paths.flat()) {
    [west, east] = [Math.min(west, x - 9), Math.max(east, x + 9)];
    [south, north] = [Math.min(south, y - 9), Math.max(north, y + 9)];
  }
  return [
    { x: west, y: south },
    { x: west, y: north },
    { x: east, y: north },
    { x: east, y: south },
  ];
}

function stack(a: Layered, b: Layered): Layered {
  const [once, twice]: [Paths64, Paths64] = [a.once.concat(b.once), []];
  if (once.length === 0) return a;
  const clipper = new Clipper64();
  clipper.preserveCollinear = false;
  clipper.addSubject([...once, ...a.twice, ...b.twice, frameOf(once)]);
  if (!clipper.execute(ClipType.Union, FillRule.Positive, twice))
    throw new Error('Polygon clipping failed.');
  return { once: unite(a.once, b.once), twice };
}

/** All the pieces together. Wherever two of them lie on each other is sprayed twice. */
export const stackAll = (pieces: readonly Layered[]): Layered =>
  inPairs(pieces, stack) ?? { once: [], twice: [] };
