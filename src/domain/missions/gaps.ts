import { ClipperOffset, EndType, JoinType, type Paths64 } from 'clipper2-ts';
import { boxOfPaths, centreOf } from '../geometry/box';
import { intersection, toGrid, toPolygons } from '../geometry/clip';
import { localPlane } from '../geometry/local-plane';
import { squareMetres } from '../geometry/measure';
import { wind } from '../geometry/rings';
import type { PolygonRings } from '../geometry/types';
import { fromAcres, METRES_PER_FOOT } from '../units';

/** Nobody goes back for less. */
export const LEAST_GAP = { feet: 30, acres: 0.25 };
const STEPS_PER_METRE = 100;

function offset(paths: Paths64, metres: number): Paths64 {
  const [offsetter, moved]: [ClipperOffset, Paths64] = [new ClipperOffset(2), []];
  offsetter.addPaths(paths, JoinType.Miter, EndType.Polygon);
  offsetter.execute(metres * STEPS_PER_METRE, moved);
  return moved;
}

/** The missed ground of one block that is worth another visit: without the slivers between swaths. */
export function gapsIn(block: PolygonRings[], missed: PolygonRings[]): PolygonRings[] {
  const own = intersection(block, missed);
  if (own.length === 0) return [];
  const plane = localPlane(centreOf(boxOfPaths(own.flat())));
  const paths = own
    .flatMap((rings) => wind(rings, 'anticlockwise'))
    .map((ring) =>
      ring.slice(1).map((position) => {
        const [east, north] = plane.toMetres(position);
        return { x: Math.round(east * STEPS_PER_METRE), y: Math.round(north * STEPS_PER_METRE) };
      }),
    );
  const half = (LEAST_GAP.feet * METRES_PER_FOOT) / 2;
  // Growing back a little short keeps the gaps inside their block, whatever the rounding.
  const opened = offset(offset(paths, -half), half - 0.1).map((path) =>
    path.map(({ x, y }) => toGrid(plane.toPosition([x / STEPS_PER_METRE, y / STEPS_PER_METRE]))),
  );
  return intersection(toPolygons(opened), own).filter(
    (rings) => squareMetres([rings]) >= fromAcres(LEAST_GAP.acres),
  );
}
