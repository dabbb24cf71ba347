import { ClipperOffset, EndType, JoinType, type Path64, type Paths64 } from 'clipper2-ts';
import { at } from '../arrays';
import { boxOfPaths, centreOf } from './box';
import { toGrid } from './clip';
import { localPlane } from './local-plane';
import type { Parts } from './parts';
import { between, wind } from './rings';
import type { Position } from './types';

/** How far a chord may fall inside the arc that it stands for. */
const ARC_TOLERANCE_METRES = 0.04;
/** A vertex moves up to 8 cm when it is written with six decimals. The rest is to spare. */
const ROUNDING_METRES = 0.12;
export const PADDING_METRES = ARC_TOLERANCE_METRES + ROUNDING_METRES;
/** An edge this long bends by under 5 mm between degrees and the plane. */
const LONGEST_EDGE_DEGREES = 0.004;
const MILLIMETRES = 1000;

function densify(path: Position[]): Position[] {
  return path.flatMap((to, index) => {
    if (index === 0) return [to];
    const from = at(path, index - 1);
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / LONGEST_EDGE_DEGREES);
    return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
  });
}

function circle(centre: Position, radius: number): Path64 {
  const plane = localPlane(centre);
  const steps = Math.ceil(Math.PI / Math.acos(1 - ARC_TOLERANCE_METRES / radius));
  const path: Path64 = [];
  for (let step = 0; step < steps; step++) {
    const angle = (2 * Math.PI * step) / steps;
    path.push(toGrid(plane.toPosition([radius * Math.cos(angle), radius * Math.sin(angle)])));
  }
  return path;
}

function offset(paths: Position[][], ends: EndType, radius: number): Paths64 {
  const plane = localPlane(centreOf(boxOfPaths(paths)));
  const inPlane = paths.map((path) =>
    densify(path).map((position) => {
      const [east, north] = plane.toMetres(position);
      return { x: Math.round(east * MILLIMETRES), y: Math.round(north * MILLIMETRES) };
    }),
  );
  const offsetter = new ClipperOffset(2, ARC_TOLERANCE_METRES * MILLIMETRES, true);
  offsetter.addPaths(inPlane, JoinType.Round, ends);
  const grown: Paths64 = [];
  offsetter.execute(radius * MILLIMETRES, grown);
  return grown.map((path) =>
    path.map(({ x, y }) => toGrid(plane.toPosition([x / MILLIMETRES, y / MILLIMETRES]))),
  );
}

/**
 * Everything within a distance of the parts, on the clipping grid, to be filled by the non-zero
 * rule. It errs outward, by at most PADDING_METRES.
 */
export function grow(parts: Parts, metres: number): Paths64 {
  const radius = metres + PADDING_METRES;
  return [
    ...parts.points.map((point) => circle(point, radius)),
    ...parts.lines.flatMap((line) => offset([line], EndType.Round, radius)),
    ...parts.polygons.flatMap((rings) =>
      offset(wind(rings, 'anticlockwise'), EndType.Polygon, radius),
    ),
  ];
}
