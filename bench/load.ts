import { readFileSync } from 'node:fs';
import { round } from '../src/domain/units';
import { serveLargeDistrict } from './load/district';
import { heavyWork } from './load/heavy-work';
import { hireStaff } from './load/staff';
import { describe, percentile95, workAlone, workTogether } from './load/timing';

/** A hundred staff at work on the large demo, against one alone. */

const SECONDS = Number(process.env.DIPPER_LOAD_SECONDS ?? 120);
const CALLS_ALONE = SECONDS * 10;
const MOST = { times: 5, milliseconds: 100, megabytes: 1024 };
const MOST_WHILE_HEAVY = { milliseconds: 1000, megabytes: 3072 };

const server = await serveLargeDistrict();

function peakMegabytes(): number {
  const status = readFileSync(`/proc/${server.pid}/status`, 'utf8');
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024);
}

try {
  const { staff, admin, leave } = await hireStaff(server.url);
  const heavy = await heavyWork(admin);
  // Code is compiled as it is first run, which would flatter the ratio by slowing the baseline.
  const warmUp = await workAlone(staff, CALLS_ALONE / 2);
  const alone = await workAlone(staff, CALLS_ALONE);
  describe('One user alone', alone);

  const together = await workTogether(staff, SECONDS);
  const megabytes = peakMegabytes();
  const target = Math.max(MOST.times * percentile95(alone), MOST.milliseconds);
  describe(`${staff.length} users (target ${Math.round(target)} ms)`, together);
  console.log(`The server peaked at ${megabytes} MB (target ${MOST.megabytes} MB)\n`);

  const busy = workTogether(staff, SECONDS);
  const [whileHeavy] = await Promise.all([busy, heavy.repeatUntil(busy)]);
  const heavyMegabytes = peakMegabytes();
  describe(
    `With imports and coverage analyses (target ${MOST_WHILE_HEAVY.milliseconds} ms)`,
    whileHeavy,
  );
  console.log(
    `The server peaked at ${heavyMegabytes} MB (target ${MOST_WHILE_HEAVY.megabytes} MB)`,
  );

  const lostFeeds = leave();
  if (lostFeeds > 0) console.log(`${lostFeeds} change feeds ended early or fell behind`);
  const failed = [warmUp, alone, together, whileHeavy].flat().filter(({ error }) => error);
  const errors = failed.length + lostFeeds;
  const isMet =
    errors === 0 &&
    percentile95(together) <= target &&
    megabytes < MOST.megabytes &&
    percentile95(whileHeavy) <= MOST_WHILE_HEAVY.milliseconds &&
    heavyMegabytes < MOST_WHILE_HEAVY.megabytes;
  if (!isMet) process.exitCode = 1;
  console.log(
    JSON.stringify({
      engine: server.engine,
      errors,
      aloneMilliseconds: round(percentile95(alone), 1),
      milliseconds: round(percentile95(together), 1),
      ratio: round(percentile95(together) / percentile95(alone), 2),
      megabytes,
      heavyMilliseconds: round(percentile95(whileHeavy), 1),
      heavyMegabytes,
    }),
  );
} finally {
  await server.stop();
}
