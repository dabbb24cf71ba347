import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { dipper, scratch } from '../support/command';
import { hasSamples, NO_SAMPLES, sample } from '../support/samples';

const files = scratch();
afterAll(() => files.remove());

const run = (text, ...more) => dipper(['infection-rate', files.path('pools.csv', text), ...more]);
const cellsOf = (csv) =>
  csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));

test("Chicago's 2012 season agrees with CDC's package, from the raw file", ({ skip }) => {
  skip(!hasSamples, NO_SAMPLES);
  const raw = sample('surveillance/chicago-wnv-mosquito-tests-2007-2015.csv');
  const [header, ...weeks] = cellsOf(dipper(['infection-rate', raw]).stdout);
  const [columns, ...expected] = cellsOf(
    readFileSync(sample('surveillance/chicago-2012-culex-weekly.csv'), 'utf8'),
  );
  expect(header).toEqual(columns);
  expect(weeks.reduce((pools, week) => pools + Number(week[4]), 0)).toBe(21_875);
  const season = weeks.filter(([year]) => year === '2012');
  expect(season.map((week) => week.slice(0, 7))).toEqual(expected.map((week) => week.slice(0, 7)));
  expect(season).toHaveLength(15);
  for (const [row, week] of expected.entries())
    for (const column of [7, 8, 9, 10])
      expect(Math.abs(season[row][column] - week[column])).toBeLessThanOrEqual(week[column] * 1e-6);
});

test('a pending pool is left out, and an undefined rate is blank', () => {
  const { stdout, stderr } = run(
    'date,pool_size,result\n2026-01-03,25,Confirmed\n2026-01-03,50,Pending\n2026-01-04,10,Negative',
  );
  expect(stdout.split('\n').slice(1)).toEqual([
    '2025,53,2025-12-28,2026-01-03,1,1,25,40,,,',
    '2026,1,2026-01-04,2026-01-10,1,0,10,0,0,0,277.5327999',
    '',
  ]);
  expect(stderr).toBe('Warning: Left out 1 pool with no final result.\n');
});

test('tests for two viruses are not added together', () => {
  const text = 'date,pool_size,result,virus\n2026-07-01,25,0,WNV\n2026-07-01,25,1,SLEV';
  expect(run(text).stderr).toContain('WNV and SLEV, so choose one with --target');
  expect(cellsOf(run(text, '--target', 'wnv').stdout)[1].slice(4, 7)).toEqual(['1', '0', '25']);
});

test.each([
  ['date,pool_size,result\n2026-07-01,2.5,1', 'row 2, column “pool_size”: “2.5” is not a whole'],
  ['date,pool_size,result\n2026-07-01,5,maybe', 'row 2, column “result”: “maybe” is none of'],
  ['date,pool_size,result\n,5,1', 'row 2, column “date”: it is empty'],
  ['date,trap\n2026-07-01,5', 'no column for the pool size and result'],
  ['', 'the file is empty'],
])('a bad table is refused, and nothing is printed: %#', (text, cause) => {
  expect(run(text)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
