import { difference, intersection, union } from './clip';
import { multiPolygon } from './parts';
import type { MultiPolygon } from './types';

/** Two people's edits of one area: whatever either took out stays out, and either added stays in. */
export function mergeEdits(
  base: MultiPolygon,
  mine: MultiPolygon,
  theirs: MultiPolygon,
): MultiPolygon {
  const [before, a, b] = [base.coordinates, mine.coordinates, theirs.coordinates];
  return multiPolygon(difference(union(a, b), difference(before, intersection(a, b))));
}
