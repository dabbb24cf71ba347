import { existsSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { openDatabase } from '../../src/server/db/open';
import { analyse } from '../../src/server/features/analysis/analyse';
import { dipper, scratch } from '../support/command';
import { hasSamples, NO_SAMPLES, sample } from '../support/samples';

const files = scratch();
afterAll(files.remove);

const run = (data, ...args) => dipper(['import', ...args, '--data', files.path(data)]);
const counts = (data, ...args) => JSON.parse(run(data, ...args, '--json').stdout);

async function reading(data, read) {
  const database = await openDatabase({ data: files.path(data) });
  return read(database.read).finally(() => database.close());
}

test('a dry run or a bad row leaves no district, and skipped rows are written with their reasons', async () => {
  const file = files.path('sites.csv', 'Spot,lat,lon\nPond,26.4,-81.4\nLost,126.4,-81.4\n');
  const problems = [{ row: 3, column: 'lat', message: '“126.4” is not from -90 to 90' }];
  expect(counts('a', 'sites', file, '--dry-run', '--skip-bad-rows')).toEqual({
    read: 2,
    created: 1,
    updated: 0,
    skipped: 1,
    problems,
  });
  expect(existsSync(files.path('a'))).toBe(false);
  const refused = run('a', 'sites', file, '--json');
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Nothing was imported.*Row 3.*\n$/),
  });
  expect(JSON.parse(refused.stdout)).toMatchObject({ created: 0, problems });
  expect(await reading('a', (db) => db.selectFrom('district').selectAll().execute())).toEqual([]);
  const options = [
    '--skip-bad-rows',
    '--map',
    'name=Spot',
    '--set',
    'type=Container',
    '--skipped',
    files.path('skipped.csv'),
  ];
  expect(run('a', 'sites', file, ...options).stdout).toBe(
    'Sites: 2 rows read, 1 created, 0 updated, 1 row skipped.\n',
  );
  expect(readFileSync(files.path('skipped.csv'), 'utf8')).toContain('Lost,126.4,-81.4');
  expect(await reading('a', (db) => db.selectFrom('sites').selectAll().execute())).toMatchObject([
    { name: 'Pond', siteTypeId: 4 },
  ]);
});

test("Chicago's areas and tests give the published weekly rates of 2012", async ({ skip }) => {
  skip(!hasSamples, NO_SAMPLES);
  expect(
    counts('chicago', 'zones', sample('surveillance/chicago-community-areas.geojson')),
  ).toMatchObject({ created: 77 });
  const { problems, ...pools } = counts(
    'chicago',
    'pools',
    sample('surveillance/chicago-wnv-mosquito-tests-2007-2015.csv'),
  );
  expect(pools).toEqual({ read: 24_094, created: 21_875, updated: 0, skipped: 2219 });
  expect(
    [/no date/, /no position/].map(
      (words) => problems.filter(({ message }) => words.test(message)).length,
    ),
  ).toEqual([2219, 32]);
  const [positives, { rows, firstYear }] = await reading('chicago', async (db) => [
    await db.selectFrom('samples').select('id').where('status', '=', 'positive').execute(),
    await analyse(db, { by: 'week', year: 2012, method: 'firth', sex: 'females' }, '2026-07-01'),
  ]);
  expect([positives.length, firstYear]).toEqual([1485, 2007]);
  const published = readFileSync(sample('surveillance/chicago-2012-culex-weekly.csv'), 'utf8')
    .trim()
    .split('\n')
    .slice(1);
  expect(
    rows
      .filter((row) => row.pools > 0)
      .map((row) => [
        row.key,
        row.abundance,
        row.pools,
        row.positivePools,
        row.tested,
        row.minimumRate,
        row.rate,
        row.lower,
        row.upper,
      ]),
  ).toEqual(
    published
      .map((line) => line.split(',').map(Number))
      .map(([, week, , , ...figures]) => [
        week,
        null,
        ...figures.map((figure) => expect.closeTo(figure, 3)),
      ]),
  );
}, 120_000);

test("Boston's requests, and San Joaquin's zones and completed operations, come in unedited", async ({
  skip,
}) => {
  skip(!hasSamples, NO_SAMPLES);
  expect(
    counts('west', 'requests', sample('districts/boston-311-mosquito-2015.csv')),
  ).toMatchObject({ created: 25, problems: [] });
  expect(
    counts('west', 'blocks', sample('districts/san_joaquin_spray_zones.geojson')),
  ).toMatchObject({ created: 319, problems: [] });
  const { problems, ...treatments } = counts(
    'west',
    'treatments',
    sample('districts/san_joaquin_operations.csv'),
  );
  expect([treatments, problems.length]).toEqual([
    { read: 887, created: 852, updated: 0, skipped: 35 },
    35,
  ]);
  const [operations, amounts] = await reading('west', async (db) => [
    await db.selectFrom('operations').select('id').where('siteId', 'is not', null).execute(),
    await db.selectFrom('treatmentProducts').select('quantity').distinct().execute(),
  ]);
  expect([operations.length, amounts]).toEqual([852, [{ quantity: null }]]);
}, 120_000);
