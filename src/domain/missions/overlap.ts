import {
  Clipper64,
  ClipType,
  FillRule,
  getBounds,
  getBoundsPaths,
  type Path64,
  type Paths64,
  type Rect64,
} from 'clipper2-ts';
import { clipPaths } from '../geometry/clip';

/** Ground that was sprayed, and the part of it that was sprayed again. */
export interface Layered {
  once: Paths64;
  twice: Paths64;
}

type Boxed = Layered & { box: Rect64 };

const touches = (a: Rect64, b: Rect64) =>
  a.left <= b.right && a.right >= b.left && a.top <= b.bottom && a.bottom >= b.top;

const around = (a: Rect64, b: Rect64): Rect64 => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** A ring that is clear of the other piece comes out as it went in, so it need not go in. */
function partRings(key: keyof Layered, a: Boxed, b: Boxed) {
  const [near, clear]: [Paths64, Paths64] = [[], []];
  for (const ring of a[key]) (touches(getBounds(ring), b.box) ? near : clear).push(ring);
  for (const ring of b[key]) (touches(getBounds(ring), a.box) ? near : clear).push(ring);
  return { near, clear };
}

/** What the rings wind around twice or more. A frame wound the other way takes one off. */
function woundTwice(rings: Paths64, { left, top, right, bottom }: Rect64): Paths64 {
  const frame: Path64 = [
    { x: left - 9, y: top - 9 },
    { x: left - 9, y: bottom + 9 },
    { x: right + 9, y: bottom + 9 },
    { x: right + 9, y: top - 9 },
  ];
  const [clipper, twice]: [Clipper64, Paths64] = [new Clipper64(), []];
  clipper.preserveCollinear = false;
  clipper.addSubject([...rings, frame]);
  if (!clipper.execute(ClipType.Union, FillRule.Positive, twice))
    throw new Error('Polygon clipping failed.');
  return twice;
}

function join(a: Boxed, b: Boxed, countsTwice: boolean): Boxed {
  const [once, twice, box] = [
    partRings('once', a, b),
    partRings('twice', a, b),
    around(a.box, b.box),
  ];
  return {
    box,
    once: clipPaths(ClipType.Union, once.near, []).concat(once.clear),
    twice: countsTwice ? woundTwice(once.near.concat(twice.near), box).concat(twice.clear) : [],
  };
}

/** Halves the pieces by where they lie, so that each join has only a seam to work on. */
function joinAll(pieces: Boxed[], countsTwice: boolean): Boxed | undefined {
  if (pieces.length < 2) return pieces[0];
  const middles = ({ box }: Boxed) => ({ x: box.left + box.right, y: box.top + box.bottom });
  const { left, right, top, bottom } = getBounds(pieces.map(middles));
  const axis = right - left > bottom - top ? 'x' : 'y';
  const sorted = pieces.toSorted((a, b) => middles(a)[axis] - middles(b)[axis]);
  const a = joinAll(sorted.splice(0, sorted.length >> 1), countsTwice);
  const b = joinAll(sorted, countsTwice);
  return a && b && join(a, b, countsTwice);
}

const boxed = (pieces: readonly Layered[]) =>
  pieces.flatMap((piece) =>
    piece.once.length > 0 ? { ...piece, box: getBoundsPaths(piece.once) } : [],
  );

export const uniteAll = (pieces: readonly Paths64[]): Paths64 =>
  joinAll(boxed(pieces.map((once) => ({ once, twice: [] }))), false)?.once ?? [];

/** All the pieces together. Wherever two of them lie on each other is sprayed twice. */
export const stackAll = (pieces: readonly Layered[]): Layered =>
  joinAll(boxed(pieces), true) ?? { once: [], twice: [] };
