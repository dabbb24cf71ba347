import Flatbush from 'flatbush';
import { at } from '../arrays';
import { metresPerDegree } from './measure';
import { partsOf, pathsOf } from './parts';
import type { Box, Geometry, Position } from './types';

export function boxOfPaths(paths: Iterable<Position[]>): Box {
  const box: Box = [Infinity, Infinity, -Infinity, -Infinity];
  for (const path of paths) {
    for (const position of path) {
      if (position[0] < box[0]) box[0] = position[0];
      if (position[1] < box[1]) box[1] = position[1];
      if (position[0] > box[2]) box[2] = position[0];
      if (position[1] > box[3]) box[3] = position[1];
    }
  }
  return box;
}

export const boxOf = (geometry: Geometry) => boxOfPaths(pathsOf(partsOf(geometry)));

export function boxAround(boxes: readonly Box[]): Box {
  return boxOfPaths(
    boxes.map(([west, south, east, north]): Position[] => [
      [west, south],
      [east, north],
    ]),
  );
}

export const centreOf = (box: Box): Position => [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];

export function boxCovers(outer: Box, inner: Box): boolean {
  return (
    outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3]
  );
}

/** A box that holds everything within the distance of this one, with 2% to spare. */
export function growBox([west, south, east, north]: Box, metres: number): Box {
  const down = (metres * 1.02) / metresPerDegree(0).north;
  const poleward = Math.min(89.9, Math.max(Math.abs(south), Math.abs(north)) + down);
  const across = (metres * 1.02) / metresPerDegree(poleward).east;
  return [west - across, south - down, east + across, north + down];
}

/** Indexes items once. The result lists those whose box touches a given one, in their order. */
export function indexByBox<T>(items: readonly T[], boxOfItem: (item: T) => Box): (box: Box) => T[] {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const item of items) index.add(...boxOfItem(item));
  index.finish();
  return (box) =>
    index
      .search(...box)
      .sort((a, b) => a - b)
      .map((found) => at(items, found));
}
