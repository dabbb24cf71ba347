import { at, sum } from '../arrays';
import type { PolygonRings, Position, Ring } from './types';

/** The WGS 84 ellipsoid. A sphere would be up to 0.5% out in area, which an invoice would show. */
export const EQUATOR_RADIUS = 6378137;
export const ECCENTRICITY_SQUARED = 0.00669437999014132;
export const RADIANS = Math.PI / 180;

export function metresPerDegree(latitude: number): { east: number; north: number } {
  const squeeze = 1 - ECCENTRICITY_SQUARED * Math.sin(latitude * RADIANS) ** 2;
  const scale = (EQUATOR_RADIUS * RADIANS) / Math.sqrt(squeeze);
  return {
    east: scale * Math.cos(latitude * RADIANS),
    north: (scale * (1 - ECCENTRICITY_SQUARED)) / squeeze,
  };
}

/** Square metres between the equator and a latitude, for each radian of longitude. */
function areaFromEquator(latitude: number): number {
  const sine = Math.sin(latitude * RADIANS);
  const x = ECCENTRICITY_SQUARED * sine * sine;
  const series = 1 + x * (2 / 3 + x * (3 / 5 + x * (4 / 7 + (x * 5) / 9)));
  return EQUATOR_RADIUS ** 2 * (1 - ECCENTRICITY_SQUARED) * sine * series;
}

function ringSquareMetres(ring: Ring): number {
  if (ring.length < 4) return 0;
  const base = areaFromEquator(at(ring, 0)[1]);
  let total = 0;
  let previous = 0;
  for (let index = 1; index < ring.length; index++) {
    const height = areaFromEquator(at(ring, index)[1]) - base;
    total += (at(ring, index)[0] - at(ring, index - 1)[0]) * (height + previous);
    previous = height;
  }
  return Math.abs((total * RADIANS) / 2);
}

export function squareMetres(polygons: readonly PolygonRings[]): number {
  return sum(
    polygons.flatMap((rings) => rings.map((ring, i) => (i ? -1 : 1) * ringSquareMetres(ring))),
  );
}

/** Within 0.01% of the geodesic for steps of up to 100 km. */
export function distanceMetres(from: Position, to: Position): number {
  const { east, north } = metresPerDegree((from[1] + to[1]) / 2);
  return Math.hypot((to[0] - from[0]) * east, (to[1] - from[1]) * north);
}

export function lengthMetres(paths: readonly Position[][]): number {
  let total = 0;
  for (const path of paths) {
    for (let index = 1; index < path.length; index++) {
      total += distanceMetres(at(path, index - 1), at(path, index));
    }
  }
  return total;
}

/** The nearest point of a path that is close by. */
export function nearestOnPath([x, y]: Position, path: readonly Position[]): Position {
  const { east, north } = metresPerDegree(y);
  const offsets = path.map((position): Position => [
    (position[0] - x) * east,
    (position[1] - y) * north,
  ]);
  const [right, up] = footOnPath([0, 0], offsets);
  return [x + right / east, y + up / north];
}

/** The nearest point of a path on a plane. */
function footOnPath([x, y]: Position, path: readonly Position[]): Position {
  let [foot, least] = [at(path, 0), Infinity];
  for (let index = 1; index < path.length; index++) {
    const [[x0, y0], [x1, y1]] = [at(path, index - 1), at(path, index)];
    const [dx, dy] = [x1 - x0, y1 - y0];
    const along = Math.max(
      0,
      Math.min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0),
    );
    const gap = Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
    if (gap < least) [foot, least] = [[x0 + along * dx, y0 + along * dy], gap];
  }
  return foot;
}

/** Leaves out polygons that are on average narrower than this. */
export const widerThan = (metres: number, polygons: PolygonRings[]) =>
  polygons.filter((rings) => squareMetres([rings]) > (metres / 2) * lengthMetres(rings));

/** The distance to it, in the plane's own units. */
export function gapToPath(spot: Position, path: readonly Position[]): number {
  const [x, y] = footOnPath(spot, path);
  return Math.hypot(spot[0] - x, spot[1] - y);
}
