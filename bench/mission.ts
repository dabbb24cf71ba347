import { buffer, featureCollection, lineString, union } from '@turf/turf';
import { ClipperOffset, ClipType, EndType, JoinType, areaPaths, type Paths64 } from 'clipper2-ts';
import { sum } from '../src/domain/arrays';
import { clipPaths } from '../src/domain/geometry/clip';
import { squareMetres } from '../src/domain/geometry/measure';
import { type Fix, sprayedRuns } from '../src/domain/missions/fixes';
import { swathsOf } from '../src/domain/missions/swaths';
import { formatNumber, METRES_PER_FOOT, round } from '../src/domain/units';
import { readLog } from '../src/formats/missions/read-log';
import { logOf, plane, SWATH_FEET } from './mission/logs';
import { serveAndShow } from './mission/served';
import { median, report } from './race';

const [FIXES, TEN_TIMES] = [20_000, 200_000];
const RADIUS = (SWATH_FEET * METRES_PER_FOOT) / 2;
const MOST = { error: 0.005, growth: 15, megabytes: 1024 };
const OPTIONS = { timeZone: 'UTC', day: '2026-07-14', mostGapSeconds: 30 };

const read = async (bytes: Uint8Array) =>
  (await readLog({ name: 'log.csv', bytes }, OPTIONS)).fixes;
const cover = (fixes: Fix[]) => swathsOf(sprayedRuns(fixes), SWATH_FEET).sprayed();

/** The processor time of a run, which a busy machine changes less than the clock's. */
function timed(work: () => unknown, runs: number): number {
  return median(
    Array.from({ length: runs }, () => {
      const before = process.cpuUsage();
      work();
      return process.cpuUsage(before).user / 1000;
    }),
  );
}

function turf(fixes: Fix[]): void {
  const lines = sprayedRuns(fixes).map((run) => lineString(run.map(({ position }) => position)));
  union(
    featureCollection(lines.flatMap((line) => buffer(line, RADIUS, { units: 'meters' }) ?? [])),
  );
}

/** Every fix of every run, widened whole with flat ends, to the millimetre. */
function unsimplifiedSquareMetres(fixes: Fix[]): number {
  const widened = sprayedRuns(fixes).flatMap((run) => {
    const path = run
      .map(({ position }) => plane.toMetres(position))
      .map(([x, y]) => ({ x: Math.round(x * 1000), y: Math.round(y * 1000) }));
    const [offsetter, swath]: [ClipperOffset, Paths64] = [new ClipperOffset(2, 20), []];
    offsetter.addPath(path, JoinType.Round, EndType.Butt);
    offsetter.execute(RADIUS * 1000, swath);
    return swath;
  });
  return areaPaths(clipPaths(ClipType.Union, widened, [])) / 1e6;
}

function expectAtMost(what: string, figure: number, most: number, unit: string): void {
  console.log(`${what}: ${round(figure, 3)}${unit} (target at most ${most}${unit})`);
  if (!(figure <= most)) process.exitCode = 1;
}

const errorPercent = (fixes: Fix[]) =>
  100 * Math.abs(squareMetres(cover(fixes)) / unsimplifiedSquareMetres(fixes) - 1);

const KINDS = ['aerial', 'truck'] as const;
// These come first, so that the peak of memory is Dipper's and not turf's.
for (const kind of KINDS) {
  const [small, large] = [await read(logOf(kind, FIXES)), await read(logOf(kind, TEN_TIMES))];
  cover(small);
  // Ten small runs are timed as one, so that both sides bear their share of garbage collection.
  const tenSmall = () => Array.from({ length: 10 }, () => cover(small));
  const growth = median(
    [1, 2, 3].map(() => (10 * timed(() => cover(large), 1)) / timed(tenSmall, 1)),
  );
  expectAtMost(`Time for ten times the ${kind} fixes`, growth, MOST.growth, '×');
  swathsOf(sprayedRuns(large), SWATH_FEET).twice();
}
expectAtMost(
  `Peak memory with ${formatNumber(TEN_TIMES)} fixes`,
  Math.round(process.resourceUsage().maxRSS / 1024),
  MOST.megabytes,
  ' MB',
);

const deadEnd = Array.from({ length: 181 }, (_, fix): Fix => {
  const position = plane.toPosition([4.5 * (100 - Math.abs(100 - fix)), 0]);
  return { position, time: fix * 1000, spray: true, isJoined: fix > 0, readings: {}, others: [] };
});
const streetSquareMetres = sum([450 * 2 * RADIUS, (Math.PI * RADIUS ** 2) / 2]);
expectAtMost(
  'Error in a dead-end street driven both ways',
  100 * Math.abs(squareMetres(cover(deadEnd)) / streetSquareMetres - 1),
  100 * MOST.error,
  '%',
);

const results: Parameters<typeof report>[0] = {};
for (const kind of KINDS) {
  const fixes = await read(logOf(kind, FIXES));
  expectAtMost(`Error in the ${kind} area`, errorPercent(fixes), 100 * MOST.error, '%');
  results[kind] = {
    title: `Coverage of ${formatNumber(FIXES)} ${kind} fixes`,
    against: 'turf',
    target: 5,
    ours: timed(() => cover(fixes), 5),
    baseline: timed(() => turf(fixes), 1),
  };
}
if (!(await serveAndShow(logOf('truck', TEN_TIMES), TEN_TIMES))) process.exitCode = 1;
report(results);
