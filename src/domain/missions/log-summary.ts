import { sum } from '../arrays';
import { lengthMetres, RADIANS } from '../geometry/measure';
import { METRES_PER_FOOT, round, toAcres, toMiles } from '../units';
import type { LogChoices } from './choices';
import { type Fix, type Reading, sprayedRuns, toFahrenheit, toMph } from './fixes';

function spread(values: number[]) {
  if (values.length === 0) return null;
  return {
    least: round(
      values.reduce((a, b) => Math.min(a, b)),
      1,
    ),
    mean: round(sum(values) / values.length, 1),
    most: round(
      values.reduce((a, b) => Math.max(a, b)),
      1,
    ),
  };
}

/** The mean of bearings, by which 350° and 10° make north. */
function meanBearing(degrees: number[]): number | null {
  const total = (part: (radians: number) => number) => sum(degrees.map((d) => part(d * RADIANS)));
  const mean = Math.atan2(total(Math.sin), total(Math.cos)) / RADIANS;
  return degrees.length > 0 ? Math.round(mean + 360) % 360 : null;
}

const metresOf = (run: Fix[]) => lengthMetres([run.map(({ position }) => position)]);
const secondsOf = (from: Fix | undefined, to: Fix | undefined) =>
  from?.time && to?.time ? (to.time - from.time) / 1000 : 0;

function fluidOunces(
  fixes: Fix[],
  runs: Fix[][],
  meaning: LogChoices['ounces'],
  swathFeet: number,
) {
  const given = fixes.flatMap(({ readings }) => readings.ounces ?? []);
  const atRate = (measure: (from: Fix, to: Fix) => number) =>
    sum(
      runs.flatMap((run) =>
        run.map((from, index) => {
          const to = run[index + 1];
          return to ? (from.readings.ounces ?? 0) * measure(from, to) : 0;
        }),
      ),
    );
  if (given.length === 0 || meaning === 'ignored') return null;
  if (meaning === 'sinceLast') return sum(given);
  if (meaning === 'perMinute') return atRate((from, to) => secondsOf(from, to) / 60);
  if (meaning === 'perAcre')
    return atRate((from, to) => toAcres(metresOf([from, to]) * swathFeet * METRES_PER_FOOT));
  // A total that falls by half was set back to zero, as at a refill. A smaller fall is the meter's jitter.
  return sum(
    given.map((total, index) => {
      const last = given[index - 1] ?? total;
      return total < last / 2 ? total : Math.max(0, total - last);
    }),
  );
}

/** What a log comes to, apart from its ground. The weather is that of the fixes with spray on. */
export function summariseLog(fixes: Fix[], swathFeet: number, ounces: LogChoices['ounces']) {
  const [runs, on] = [sprayedRuns(fixes), fixes.filter(({ spray }) => spray)];
  const whileOn = (reading: Reading) => on.flatMap(({ readings }) => readings[reading] ?? []);
  const times = Float64Array.from(fixes.flatMap(({ time }) => time ?? [])).sort();
  const instant = (time?: number) => (time === undefined ? null : new Date(time).toISOString());
  const logged = fluidOunces(fixes, runs, ounces, swathFeet);
  return {
    points: fixes.length,
    sprayOnPoints: on.length,
    unknownPoints: fixes.filter(({ spray }) => spray === null).length,
    startedAt: instant(times[0]),
    endedAt: instant(times.at(-1)),
    sprayedMiles: round(toMiles(sum(runs.map(metresOf))), 3),
    sprayedMinutes: round(sum(runs.map((run) => secondsOf(run[0], run.at(-1)))) / 60, 1),
    fluidOunces: logged === null ? null : round(logged, 2),
    windMph: spread(whileOn('windMetresPerSecond').map(toMph)),
    windFromDegrees: meanBearing(whileOn('windFromDegrees')),
    fahrenheit: spread(whileOn('celsius').map(toFahrenheit)),
    hasOffset: on.some(({ readings }) => readings.offsetFeet && 'offsetDegrees' in readings),
  };
}

export type LogSummary = ReturnType<typeof summariseLog>;
