import { at } from '../arrays';
import type { Position } from '../geometry/types';

/** A long run is simplified a window at a time, which keeps the worst case linear. */
const WINDOW = 256;

/**
 * Douglas and Peucker's simplification on a plane, by distance to the segment. Distance to its
 * line, which libraries use, would drop a dead-end street that is driven both ways.
 */
export function simplify(path: readonly Position[], tolerance: number): Position[] {
  const isKept = new Uint8Array(path.length);
  const spans: [number, number][] = [];
  for (let first = 0; first < path.length - 1; first += WINDOW)
    spans.push([first, Math.min(first + WINDOW, path.length - 1)]);
  for (let span = spans.pop(); span; span = spans.pop()) {
    const [first, last] = span;
    isKept[first] = isKept[last] = 1;
    const [[x0, y0], [x1, y1]] = [at(path, first), at(path, last)];
    const [dx, dy] = [x1 - x0, y1 - y0];
    let [farthest, most] = [0, tolerance ** 2];
    for (let index = first + 1; index < last; index++) {
      const [x, y] = at(path, index);
      const share = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy) || 0;
      const along = Math.max(0, Math.min(1, share));
      const gap = (x - x0 - along * dx) ** 2 + (y - y0 - along * dy) ** 2;
      if (gap > most) [farthest, most] = [index, gap];
    }
    if (farthest > 0) spans.push([first, farthest], [farthest, last]);
  }
  return path.filter((_, index) => isKept[index]);
}
