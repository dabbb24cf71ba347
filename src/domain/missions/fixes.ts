import type { Position } from '../geometry/types';

/** What a fix may carry beside its place, time and spray state. The names give the units. */
export const READINGS = [
  'altitudeMetres',
  'speedMetresPerSecond',
  'mph',
  'trackDegrees',
  'crossTrack',
  'differentialAge',
  'ounces',
  'windMetresPerSecond',
  'windFromDegrees',
  'celsius',
  'humidityPercent',
  'pressure',
  'offsetFeet',
  'offsetDegrees',
  'swathFeet',
] as const;
export type Reading = (typeof READINGS)[number];

export interface Fix {
  position: Position;
  /** Milliseconds since 1970, if the log says. */
  time: number | null;
  /** Null when the log does not say. */
  spray: boolean | null;
  /** Whether the vehicle came here straight from the fix before, with no gap in the log. */
  isJoined: boolean;
  readings: Partial<Record<Reading, number>>;
  /** The cells of the columns that were not mapped. */
  others: string[];
}

export const METRES_PER_SECOND_PER_MPH = 0.44704;
export const toMph = (metresPerSecond: number) => metresPerSecond / METRES_PER_SECOND_PER_MPH;
export const toFahrenheit = (celsius: number) => celsius * 1.8 + 32;

/** Each unbroken run of sprayed stretches. A stretch is as the fix that it starts from. */
export function sprayedRuns(fixes: readonly Fix[], counts?: (from: Fix) => boolean): Fix[][] {
  const runs: Fix[][] = [];
  let [run, from]: [Fix[] | null, Fix | undefined] = [null, undefined];
  for (const to of fixes) {
    if (from?.spray && to.isJoined && (counts?.(from) ?? true)) {
      if (!run) runs.push((run = [from]));
      run.push(to);
    } else run = null;
    from = to;
  }
  return runs;
}
