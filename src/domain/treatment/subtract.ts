import { ClipType, type Path64, type Paths64 } from 'clipper2-ts';
import { at } from '../arrays';
import { clipPaths, toDegrees, toGridRings, WRITTEN_GRID } from '../geometry/clip';
import { findCrossings } from '../geometry/crossings';
import { nestRings, signedArea } from '../geometry/rings';
import type { PolygonRings, Position, Ring } from '../geometry/types';

const MOST_ROUNDS = 12;

/** Left where two nearly equal edges were subtracted: on average under one grid step wide. */
function isSliver(ring: Ring): boolean {
  const area = signedArea(ring);
  if (area < 0) return false;
  let perimeter = 0;
  for (let i = 1; i < ring.length; i++) {
    perimeter += Math.hypot(
      at(ring, i)[0] - at(ring, i - 1)[0],
      at(ring, i)[1] - at(ring, i - 1)[1],
    );
    if (perimeter > 2 * area) return true;
  }
  return false;
}

function square([atX, atY]: Position, half: number): Path64 {
  const [x, y] = [Math.round(atX), Math.round(atY)];
  return [
    { x: x - half, y: y - half },
    { x: x + half, y: y - half },
    { x: x + half, y: y + half },
    { x: x - half, y: y + half },
  ];
}

function withoutSlivers(rings: Ring[]): Ring[] {
  const slivers = rings.filter(isSliver);
  if (slivers.length === 0) return rings;
  return nestRings(rings)
    .filter((polygon) => !slivers.includes(at(polygon, 0)))
    .flat();
}

/**
 * The subject less the clips, as polygons whose rings neither cross nor touch. Rounding to the
 * grid can pinch a ring; each pinch is cut away with a square a few grid steps wide, which only
 * ever takes ground out.
 */
export function subtractCleanly(subject: Paths64, clips: Paths64): PolygonRings[] {
  const cuts = [...clips];
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const rings = withoutSlivers(toGridRings(clipPaths(ClipType.Difference, subject, cuts)));
    const pinches = findCrossings(rings, { apart: true });
    if (pinches.length === 0) {
      return nestRings(rings)
        .filter((polygon) => signedArea(at(polygon, 0)) > 0)
        .map((polygon) => toDegrees(polygon, WRITTEN_GRID));
    }
    for (const pinch of pinches) cuts.push(square(pinch, 2 * round));
  }
  throw new Error('The treatment area could not be made valid.');
}
