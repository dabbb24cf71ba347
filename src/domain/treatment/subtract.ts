import { ClipType, type Path64, type Paths64 } from 'clipper2-ts';
import { at } from '../arrays';
import { formatPosition } from '../coordinates';
import { clipPaths, pathToRing, STEPS_PER_DEGREE, toDegrees } from '../geometry/clip';
import { findCrossings } from '../geometry/crossings';
import { nestRings, signedArea } from '../geometry/rings';
import type { PolygonRings, Position, Ring } from '../geometry/types';
import { InputError } from '../input-error';

/** The six decimals that job files hold: about 11 cm. Every format gets the same coordinates. */
const WRITTEN_STEPS_PER_DEGREE = 1e6;
const COARSENESS = STEPS_PER_DEGREE / WRITTEN_STEPS_PER_DEGREE;
const MOST_ROUNDS = 30;

/** Left where two nearly equal edges were subtracted: on average under one written step wide. */
function isSliver(ring: Ring): boolean {
  const twiceArea = 2 * Math.abs(signedArea(ring));
  let perimeter = 0;
  for (let index = 1; index < ring.length && perimeter <= twiceArea; index++) {
    const [from, to] = [at(ring, index - 1), at(ring, index)];
    perimeter += Math.hypot(to[0] - from[0], to[1] - from[1]);
  }
  return ring.length < 4 || perimeter > twiceArea;
}

function square([atX, atY]: Position, writtenSteps: number): Path64 {
  const [x, y, half] = [
    Math.round(atX) * COARSENESS,
    Math.round(atY) * COARSENESS,
    writtenSteps * COARSENESS,
  ];
  return [
    { x: x - half, y: y - half },
    { x: x + half, y: y - half },
    { x: x + half, y: y + half },
    { x: x - half, y: y + half },
  ];
}

/** Cutting does not mend a long needle, which is what a mistyped corner makes. */
function tooThin([x, y]: Position): InputError {
  const place = formatPosition([x / WRITTEN_STEPS_PER_DEGREE, y / WRITTEN_STEPS_PER_DEGREE]);
  return new InputError(
    `The treatment area is too thin to be written near ${place}. Look for a misplaced corner there.`,
  );
}

/**
 * The subject less the clips, rounded once to the decimals that are written, as polygons whose
 * rings neither cross nor touch. Rounding can pinch a ring; each pinch is cut away with a square
 * a few steps wide, which only ever takes ground out.
 */
export function subtractCleanly(subject: Paths64, clips: Paths64): PolygonRings[] {
  const cuts = [...clips];
  for (let round = 1; ; round++) {
    const rings = clipPaths(ClipType.Difference, subject, cuts)
      .map((path) => pathToRing(path, COARSENESS))
      .filter((ring) => !isSliver(ring));
    const pinches = findCrossings(rings, { apart: true, most: Infinity });
    if (pinches.length === 0) {
      // Clipper winds holes clockwise, so one that outlived a sliver of a shell is never sprayed.
      return nestRings(rings)
        .filter((polygon) => signedArea(at(polygon, 0)) > 0)
        .map((polygon) => toDegrees(polygon, WRITTEN_STEPS_PER_DEGREE));
    }
    if (round === MOST_ROUNDS) throw tooThin(at(pinches, 0));
    for (const pinch of pinches) cuts.push(square(pinch, 1 + round));
  }
}
