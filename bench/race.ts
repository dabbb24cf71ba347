import { at } from '../src/domain/arrays';
import { round } from '../src/domain/units';

const RUNS = 5;

interface Times {
  ours: number;
  baseline: number;
}

function milliseconds(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const median = (values: number[]) =>
  at(
    values.toSorted((a, b) => a - b),
    values.length >> 1,
  );

/** The medians of alternating runs, so that a busy machine slows both sides alike. */
export function race(sides: Record<keyof Times, () => void>): Times {
  const runs = Array.from({ length: RUNS }, () => ({
    ours: milliseconds(sides.ours),
    baseline: milliseconds(sides.baseline),
  }));
  return {
    ours: median(runs.map((run) => run.ours)),
    baseline: median(runs.map((run) => run.baseline)),
  };
}

/** Prints each result, then the ratios as JSON, and fails if one misses its target. */
export function report(
  results: Record<
    string,
    Times & { title: string; against: string; target: number; unit?: string | undefined }
  >,
): void {
  const ratios: Record<string, number> = {};
  for (const [key, { title, against, target, ours, baseline, unit = 'ms' }] of Object.entries(
    results,
  )) {
    const ratio = (ratios[key] = round(baseline / ours, 2));
    console.log(
      `${title}: Dipper ${round(ours, 1)} ${unit}, ${against} ${round(baseline, 1)} ${unit}, ${ratio}× (target ${target}×)`,
    );
    if (baseline / ours < target) process.exitCode = 1;
  }
  console.log(JSON.stringify(ratios));
}
