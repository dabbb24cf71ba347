import { at } from '../arrays';
import { distanceMetres } from '../geometry/measure';
import { samePosition } from '../geometry/rings';
import type { Position } from '../geometry/types';
import { count } from '../text';
import type { LogChoices } from './choices';
import type { Fix } from './fixes';

/** Faster than any spray aircraft. Only a receiver's glitch moves so. */
const FASTEST_METRES_PER_SECOND = 250;
const FARTHEST_METRES = 500_000;

const fixes = (amount: number) => count(amount, 'fix', 'fixes');

function middleOf(all: Fix[]): Position {
  const median = (axis: 0 | 1) =>
    at(Float64Array.from(all, ({ position }) => position[axis]).sort(), all.length >> 1);
  return [median(0), median(1)];
}

/** Fixes of one instant lie together once sorted, and few share one. */
function isRepeat(fix: Fix, index: number, all: Fix[]): boolean {
  for (let earlier = index - 1; index - earlier < 100; earlier--) {
    const other = all[earlier];
    if (other?.time !== fix.time) return false;
    if (samePosition(other.position, fix.position)) return true;
  }
  return false;
}

function joinByTime(all: Fix[], mostGapSeconds: number, notes: string[]): void {
  let [gaps, jumps] = [0, 0];
  for (const [index, to] of all.entries()) {
    const from = all[index - 1];
    const seconds = from ? (Number(to.time) - Number(from.time)) / 1000 : Infinity;
    const metres = from ? distanceMetres(from.position, to.position) : 0;
    const isJump = metres > FASTEST_METRES_PER_SECOND * Math.max(1, seconds);
    to.isJoined = seconds <= mostGapSeconds && !isJump;
    if (from?.spray && isJump) jumps++;
    else if (from?.spray && !to.isJoined) gaps++;
  }
  if (gaps > 0)
    notes.push(
      `Did not count ${count(gaps, 'gap')} of over ${mostGapSeconds} s as sprayed, though the spray was on.`,
    );
  if (jumps > 0)
    notes.push(`Did not count ${count(jumps, 'jump')} too fast for any vehicle as sprayed.`);
}

/**
 * A log's fixes in order of time, joined where the log is unbroken, with a note of everything that
 * was changed or left out. Lines, and points without times, keep the file's order and joins.
 */
export function orderFixes(
  given: Fix[],
  mostGapSeconds: number,
  {
    areLines = false,
    ounces = 'sinceLast',
  }: Partial<{ areLines: boolean; ounces: LogChoices['ounces'] }> = {},
) {
  const notes: string[] = [];
  let kept = given;
  const leaveOut = (isBad: typeof isRepeat, what: (amount: number) => string) => {
    const good = kept.filter((fix, index, all) => !isBad(fix, index, all));
    if (good.length < kept.length) notes.push(`Left out ${what(kept.length - good.length)}.`);
    kept = good;
  };
  leaveOut(
    ({ position }) => position[0] === 0 && position[1] === 0,
    (amount) => `${fixes(amount)} at 0,0, where the receiver had no position`,
  );
  if (kept.length === 0) return { fixes: kept, notes };
  const middle = middleOf(kept);
  leaveOut(
    ({ position }) => distanceMetres(middle, position) > FARTHEST_METRES,
    (amount) => `${fixes(amount)} hundreds of miles from the rest`,
  );
  if (areLines || kept.every(({ time }) => time === null)) {
    if (!areLines) notes.push('The fixes have no times, so they are joined in the order given.');
    return { fixes: kept, notes };
  }
  leaveOut(
    ({ time }) => time === null,
    (amount) => `${fixes(amount)} with no time`,
  );
  const late = kept.filter(({ time }, index, all) => Number(time) < Number(all[index - 1]?.time));
  if (late.length > 0) {
    notes.push(`Sorted the log by time, since ${fixes(late.length)} came out of order.`);
    kept = kept.toSorted((a, b) => Number(a.time) - Number(b.time));
  }
  const repeats = kept.filter(isRepeat);
  // A repeat has no length, so it can stay on the map. Only its product must not count again.
  if (ounces === 'sinceLast') for (const { readings } of repeats) delete readings.ounces;
  if (repeats.length > 0)
    notes.push(
      `Found ${count(repeats.length, 'repeated fix', 'repeated fixes')}. A repeat adds nothing to the miles, area or product.`,
    );
  joinByTime(kept, mostGapSeconds, notes);
  return { fixes: kept, notes };
}
