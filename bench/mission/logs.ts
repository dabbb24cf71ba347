import { CENTRE } from '../../src/demo/shapes';
import { type Random, seeded } from '../../src/demo/random';
import { localPlane } from '../../src/domain/geometry/local-plane';
import type { Position } from '../../src/domain/geometry/types';

export const SWATH_FEET = 300;
export const plane = localPlane(CENTRE);

type Step = [east: number, north: number, isSpraying: boolean];

/** Passes of 5 km at 55 m/s, a swath apart, with the spray off in the turns. Then the next field. */
function* flight(): Generator<Step> {
  for (let pass = 0; ; pass++) {
    const [left, north, way] = [Math.floor(pass / 200) * 5600, (pass % 200) * 91.44, pass % 2];
    for (let fix = -10; fix <= 100; fix++)
      yield [left + 55 * (way ? 90 - fix : fix), north, fix >= 0 && fix < 90];
  }
}

/** A random walk at 10 mph, a fix a second, on streets 150 m apart. It has dead ends and shut-offs. */
function* drive(random: Random): Generator<Step> {
  let [east, north, heading] = [0, 0, 0];
  for (;;) {
    heading += random.chance(0.05) ? 2 : random.pick([-1, 0, 0, 1]);
    const [across, up] = [Math.cos, Math.sin].map((part) =>
      Math.round(part((heading * Math.PI) / 2)),
    ) as Position;
    const isSpraying = random.chance(0.85);
    for (let fix = 0; fix < 34; fix++)
      yield [(east += (across * 150) / 34), (north += (up * 150) / 34), isSpraying];
  }
}

const [ERROR_METRES, CORRELATION] = [1.5, 0.98];

/** A seeded log as CSV, with a receiver's error that drifts from fix to fix. */
export function logOf(kind: 'aerial' | 'truck', fixes: number): Uint8Array {
  const random = seeded(4242);
  const normal = () =>
    Math.sqrt(-2 * Math.log(random.between(0, 1))) * Math.cos(random.between(0, 2 * Math.PI));
  const drift = (error: number) =>
    CORRELATION * error + Math.sqrt(1 - CORRELATION ** 2) * ERROR_METRES * normal();
  const rows = ['TIME,Long,Lat,SPRAY_STAT,WindVelocity'];
  let [offEast, offNorth] = [0, 0];
  for (const [east, north, isSpraying] of kind === 'aerial' ? flight() : drive(random)) {
    if (rows.length > fixes) break;
    [offEast, offNorth] = [drift(offEast), drift(offNorth)];
    const place = plane
      .toPosition([east + offEast, north + offNorth])
      .map((degrees) => degrees.toFixed(7));
    const time = new Date(Date.UTC(2026, 6, 14, 0, 0, rows.length)).toISOString();
    rows.push([time, ...place, Number(isSpraying), 2.5].join());
  }
  return new TextEncoder().encode(rows.join('\n'));
}
