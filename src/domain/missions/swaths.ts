import { ClipperOffset, EndType, JoinType, type Paths64 } from 'clipper2-ts';
import { at } from '../arrays';
import { boxOfPaths, centreOf } from '../geometry/box';
import { toGrid } from '../geometry/clip';
import { localPlane } from '../geometry/local-plane';
import { RADIANS, widerThan } from '../geometry/measure';
import { between } from '../geometry/rings';
import type { Position } from '../geometry/types';
import { METRES_PER_FOOT } from '../units';
import type { Fix } from './fixes';
import { toGround } from './ground';
import { stackAll, uniteAll } from './overlap';
import { simplify } from './simplify';

/** Whole centimetres keep clipper's products within a double, where it is fastest. */
const STEPS_PER_METRE = 100;
const CHUNK_FIXES = 32;
/** More than a street corner: a vehicle that has turned this far is on its next pass. */
const PASS_RADIANS = 110 * RADIANS;
/** An overlap this thin is the receiver's error, or the seam between two pieces of one pass. */
const HAIRLINE_METRES = 1;

/** Neighbours share a stretch, so that the corner between them is round. */
function chunksOf(path: Position[]): Position[][] {
  const chunks: Position[][] = [];
  for (let first = 0; first === 0 || first < path.length - 2; first += CHUNK_FIXES - 2)
    chunks.push(path.slice(first, first + CHUNK_FIXES));
  return chunks;
}

/** Pieces that cannot lie on themselves, since none turns back. */
function passesOf(path: Position[]): Position[][] {
  const passes = [path.slice(0, 1)];
  let [turned, least, most, before] = [0, 0, 0, NaN];
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [at(path, index - 1), at(path, index)];
    const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const turn = Math.atan2(Math.sin(heading - before), Math.cos(heading - before)) || 0;
    turned += turn;
    [least, most, before] = [Math.min(least, turned), Math.max(most, turned), heading];
    if (Math.abs(turn) > PASS_RADIANS) {
      passes.push([from]);
      [turned, least, most] = [0, 0, 0];
    } else if (most - least > PASS_RADIANS) {
      // Parted halfway along the last stretch, where the two pieces meet end to end.
      const halfway = between(at(path, index - 2), from, 0.5);
      at(passes, passes.length - 1).splice(-1, 1, halfway);
      passes.push([halfway, from]);
      [turned, least, most] = [turn, Math.min(0, turn), Math.max(0, turn)];
    }
    at(passes, passes.length - 1).push(to);
  }
  return passes;
}

/** Runs laid out on a plane, each fix moved by its offset, and ready to be widened. */
export function swathsOf(runs: readonly Fix[][], swathFeet: number) {
  const box = boxOfPaths(runs.map((run) => run.map(({ position }) => position)));
  const plane = localPlane(runs.length > 0 ? centreOf(box) : [0, 0]);
  const radius = (swathFeet * METRES_PER_FOOT) / 2;
  // Half a metre, but finer for a drone's narrow swath.
  const tolerance = Math.min(0.5, radius / 20);
  const place = ({ position, readings: { offsetFeet = 0, offsetDegrees } }: Fix): Position => {
    const [east, north] = plane.toMetres(position);
    if (offsetDegrees === undefined) return [east, north];
    const [metres, bearing] = [offsetFeet * METRES_PER_FOOT, offsetDegrees * RADIANS];
    return [east + metres * Math.sin(bearing), north + metres * Math.cos(bearing)];
  };
  const paths = runs.map((run) => simplify(run.map(place), tolerance));

  function widen(path: Position[]): Paths64 {
    const steps = path.map(([east, north]) => ({
      x: Math.round(east * STEPS_PER_METRE),
      y: Math.round(north * STEPS_PER_METRE),
    }));
    const widened: Paths64 = [];
    // Clipper would make a disc of a vehicle that never moved, which has no stretch to widen.
    if (steps.every(({ x, y }) => x === steps[0]?.x && y === steps[0].y)) return widened;
    const offsetter = new ClipperOffset(2, (radius / 500) * STEPS_PER_METRE);
    offsetter.addPath(steps, JoinType.Round, EndType.Butt);
    offsetter.execute(radius * STEPS_PER_METRE, widened);
    return widened;
  }
  const onGround = (rings: Paths64) =>
    toGround(
      rings.map((ring) =>
        ring.map(({ x, y }) =>
          toGrid(plane.toPosition([x / STEPS_PER_METRE, y / STEPS_PER_METRE])),
        ),
      ),
    );
  const widenLong = (path: Position[]) => uniteAll(chunksOf(path).map(widen));
  return {
    /** Half the swath to each side, with flat ends and round corners. */
    sprayed: () => onGround(uniteAll(paths.map(widenLong))),
    twice() {
      const passes = paths.flatMap(passesOf).map((pass) => ({ once: widenLong(pass), twice: [] }));
      return widerThan(HAIRLINE_METRES, onGround(stackAll(passes).twice));
    },
  };
}
