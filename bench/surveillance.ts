import { join } from 'node:path';
import { at } from '../src/domain/arrays';
import { datesOfYear, mmwrWeekOf } from '../src/domain/statistics/mmwr';
import { round } from '../src/domain/units';
import { loadDriver } from '../src/server/db/sqlite-driver';
import type { DemoServer } from './demo-server';
import { median } from './race';

/** A season's chart and the trap count layer, over HTTP, against the bare SQL that sums the same rows. */

const [WARM_UPS, RUNS, TARGET] = [3, 21, 2];

function casesOf(year: number, speciesId: number) {
  const { from, to } = datesOfYear(year);
  const seasons = `trap_nights > 0 and mmwr_year between ${year - 5} and ${year}`;
  const counts = 'trap_collections cross join trap_counts as counts where collection_id = id';
  const pools = `select mmwr_week, species_id, size, count(*), sum(result = 'positive')
    from pools cross join sample_tests using (sample_id) cross join samples on samples.id = sample_id
    where mmwr_year = ${year} and pathogen_id = 1 and is_final group by 1, 2, 3`;
  const effort = `select mmwr_year, mmwr_week, sum(trap_nights), sum(females)
    from trap_collections where ${seasons} group by 1, 2`;
  const caught = (years: string) => `select mmwr_year, mmwr_week, sum(counts.females)
    from ${counts} and ${years} and species_id = ${speciesId} group by 1, 2`;
  const bySite = (females: string) => `select name, west, south, totals.* from sites join (
    select site_id, count(*), 1.0 * sum(${females}) / sum(trap_nights) from trap_collections
    where trap_nights > 0 and collected_on between '${from}' and '${to}' group by 1
    ) as totals on site_id = sites.id`;
  const ofSpecies = `(select females from trap_counts where collection_id = id and species_id = ${speciesId})`;
  const [chart, layer] = [
    `/surveillance-analysis?year=${year}`,
    `/layers/trap-counts?from=${from}&to=${to}`,
  ];
  return [
    ["A season's chart", chart, [effort, pools, caught(`trap_nights > 0 and mmwr_year = ${year}`)]],
    [
      "A season's chart of one species",
      `${chart}&speciesIds=${speciesId}`,
      [effort, pools, caught(seasons)],
    ],
    ["A season's trap count layer", layer, [bySite('females')]],
    [
      "A season's trap count layer of one species",
      `${layer}&speciesIds=${speciesId}`,
      [bySite(ofSpecies)],
    ],
  ] as const;
}

async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints each result, and gives the worst ratio. */
export async function raceSurveillance({ folder, call }: DemoServer): Promise<number> {
  const database = new (loadDriver())(join(folder, 'dipper.sqlite'), { readonly: true });
  const valueOf = (query: string) => database.prepare(query).pluck().get() as number;
  console.log(
    `The large demo has ${valueOf('select count(*) from trap_counts')} rows of trap counts`,
  );
  const speciesId = valueOf("select id from species where name = 'Culex nigripalpus'");
  const lastYear = mmwrWeekOf(new Date().toISOString().slice(0, 10)).year - 1;
  const ratios = [];
  for (const [title, path, queries] of casesOf(lastYear, speciesId)) {
    const statements = queries.map((query) => database.prepare(query));
    const runs: number[][] = [];
    for (let run = 0; run < WARM_UPS + RUNS; run++)
      runs.push([
        await timed(async () => (await call(path)).arrayBuffer()),
        await timed(() => statements.map((statement) => statement.all())),
      ]);
    const [ours, bare] = [0, 1].map((side) =>
      median(runs.slice(WARM_UPS).map((run) => at(run, side))),
    ) as [number, number];
    ratios.push(round(ours / bare, 2));
    console.log(
      `${title}: ${ours.toFixed(1)} ms, bare SQL ${bare.toFixed(1)} ms, ${ratios.at(-1)}× (at most ${TARGET}×)`,
    );
    if (ours / bare > TARGET) process.exitCode = 1;
  }
  database.close();
  return Math.max(...ratios);
}
