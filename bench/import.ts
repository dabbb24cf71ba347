import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../src/server/db/open';
import { currentParcels, selectRolls } from '../src/server/features/parcels/queries';
import { countyOf } from './county';
import { median, report } from './race';

const PARCELS = Number(process.env.DIPPER_BENCH_PARCELS ?? 400_000);
const RUNS = Number(process.env.DIPPER_BENCH_RUNS ?? 3);
const MOST_MEGABYTES = 1024;

const folder = mkdtempSync(join(tmpdir(), 'dipper-bench-'));
const path = (name: string) => join(folder, name);

function writeCounty(name: string, parcels: number): string {
  writeFileSync(path(name), countyOf(parcels));
  return path(name);
}

/** The whole command, with its peak memory as the process itself reports it on leaving. */
async function importing(file: string, data: string, killsAt = Infinity) {
  const probe = path('probe.cjs');
  writeFileSync(
    probe,
    `process.on('exit', () => require('fs').writeFileSync(${JSON.stringify(path('peak'))}, String(process.resourceUsage().maxRSS)))`,
  );
  const command = [
    '-r',
    probe,
    'dist/node/dipper.js',
    'import',
    'parcels',
    file,
    '--data',
    data,
    '--set',
    'county=Lee',
  ];
  const start = performance.now();
  const child = spawn(process.execPath, command, {
    env: { ...process.env, DIPPER_OFFLINE: '1', TMPDIR: folder },
  });
  const shown: number[] = [];
  let said = '';
  child.stderr.on('data', (text: Buffer) => {
    said += String(text);
    for (const [, percent] of String(text).matchAll(/Saving: (\d+)%/g)) shown.push(Number(percent));
    if (shown.some((percent) => percent >= killsAt)) child.kill('SIGKILL');
  });
  const [code, signal] = (await once(child, 'close')) as [number | null, string | null];
  if (code !== 0 && signal !== 'SIGKILL') throw new Error(said);
  const megabytes = Number(readFileSync(path('peak'), 'utf8')) / 1024;
  return { milliseconds: performance.now() - start, megabytes, shown, wasKilled: signal !== null };
}

function ogr2ogr(file: string): number {
  rmSync(path('out.gpkg'), { force: true });
  const start = performance.now();
  const { status, stderr } = spawnSync('ogr2ogr', [
    '-f',
    'GPKG',
    path('out.gpkg'),
    `/vsizip/${file}`,
  ]);
  if (status !== 0) throw new Error(`ogr2ogr failed: ${String(stderr)}`);
  return performance.now() - start;
}

/** All that a user can see of the parcels, and of what was done to the district. */
async function seenIn(data: string) {
  const database = await openDatabase({ data });
  const { read: db } = database;
  const seen = {
    rolls: await selectRolls(db).execute(),
    parcels: await currentParcels(db)
      .select((eb) => eb.fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow(),
    log: await db.selectFrom('auditEntries').selectAll().execute(),
  };
  await database.close();
  return seen;
}

function check(isMet: boolean, claim: string): void {
  console.log(`${claim}: ${isMet ? 'yes' : 'NO'}`);
  if (!isMet) process.exitCode = 1;
}

try {
  const [county, lastYear] = [
    writeCounty('county.zip', PARCELS),
    writeCounty('last-year.zip', 1000),
  ];
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    rmSync(path('data'), { recursive: true, force: true });
    runs.push({ ...(await importing(county, path('data'))), baseline: ogr2ogr(county) });
  }
  check((await seenIn(path('data'))).parcels.total === PARCELS, `All ${PARCELS} parcels are there`);
  const peak = Math.round(Math.max(...runs.map(({ megabytes }) => megabytes)));
  check(peak <= MOST_MEGABYTES, `Peak memory, ${peak} MB, is within 1 GB`);
  check(
    runs.every(({ shown }) => shown.length > 0),
    'Progress is shown',
  );

  await importing(lastYear, path('before'));
  cpSync(path('before'), path('killed'), { recursive: true });
  const { wasKilled, shown } = await importing(county, path('killed'), 50);
  const isAsItWas =
    JSON.stringify(await seenIn(path('killed'))) === JSON.stringify(await seenIn(path('before')));
  check(wasKilled && isAsItWas, `Killed at ${shown.at(-1)}%, the district is as it was`);

  const [ours, baseline] = [
    median(runs.map((run) => run.milliseconds)),
    median(runs.map((run) => run.baseline)),
  ];
  console.log(
    `Dipper takes ${(ours / baseline).toFixed(2)} times as long as ogr2ogr, and may take 3.`,
  );
  report({
    parcels: {
      title: `Import ${PARCELS} parcels`,
      against: 'ogr2ogr',
      target: 0.333,
      ours,
      baseline,
    },
  });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
