import { at } from '../domain/arrays';
import { localPlane } from '../domain/geometry/local-plane';
import { multiLine, multiPolygon } from '../domain/geometry/parts';
import { between, closeRing } from '../domain/geometry/rings';
import type { Point, Position } from '../domain/geometry/types';
import { round } from '../domain/units';
import type { Random } from './random';

/** The demo is laid out in metres east and north of its centre, on dry land in south-west Florida. */
export type Spot = Position;
export const CENTRE: Position = [-81.4, 26.4];

const plane = localPlane(CENTRE);

function onEarth(spot: Spot): Position {
  const [x, y] = plane.toPosition(spot);
  return [round(x, 6), round(y, 6)];
}

export const asPoint = (spot: Spot): Point => ({ type: 'Point', coordinates: onEarth(spot) });
export const asLine = (path: Spot[]) => multiLine([path.map(onEarth)]);
export const asArea = (...rings: Spot[][]) =>
  multiPolygon([rings.map((ring) => closeRing(ring.map(onEarth)))]);

export const gap = (a: Spot, b: Spot) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function shifted([x, y]: Spot, [east, north]: Spot, angle = 0): Spot {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x + east * cos - north * sin, y + east * sin + north * cos];
}

/** An irregular outline, such as a marsh has, that stays within the radius. */
export function blob(random: Random, centre: Spot, radius: number, corners = 36): Spot[] {
  const waves = [2, 3, 5, 8].map((count) => ({
    count,
    size: random.between(0.1, 0.4) / count,
    phase: random.between(0, 7),
  }));
  return Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const swell = waves.reduce(
      (total, { count, size, phase }) => total + size * Math.sin(count * angle + phase),
      0,
    );
    return shifted(centre, [radius * Math.min(1, 0.76 + swell * 0.8), 0], angle);
  });
}

/** A fenced field within the radius, often with a corner taken by a farmhouse. */
export function field(random: Random, centre: Spot, radius: number): Spot[] {
  const slant = random.between(0.55, 1);
  const [w, h] = [radius * Math.cos(slant), radius * Math.sin(slant)];
  const [cutX, cutY] = [w * random.between(0.1, 0.6), h * random.between(0.1, 0.6)];
  const corner: Spot[] = random.chance(0.45)
    ? [
        [w, cutY],
        [cutX, cutY],
        [cutX, h],
      ]
    : [[w, h]];
  const angle = random.pick([0, 1, 2, 3]) * (Math.PI / 2);
  const corners: Spot[] = [[-w, -h], [w, -h], ...corner, [-w, h]];
  return corners.map((offset) => shifted(centre, offset, angle));
}

/** Rounds a path's corners, with some wander, as a river's are. */
export function meander(random: Random, path: Spot[], wander: number, rounds = 3): Spot[] {
  if (rounds === 0) return path;
  const stray = (spot: Spot) =>
    shifted(spot, [random.between(-wander, wander), random.between(-wander, wander)]);
  const cut = path
    .slice(1)
    .flatMap((to, i) => [
      stray(between(at(path, i), to, 0.25)),
      stray(between(at(path, i), to, 0.75)),
    ]);
  return meander(random, [at(path, 0), ...cut, at(path, path.length - 1)], wander / 3, rounds - 1);
}

export function somewhereAlong(random: Random, path: Spot[]): Spot {
  const index = Math.floor(random.between(0, path.length - 1));
  return between(at(path, index), at(path, index + 1), random.between(0, 1));
}
