import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  abundanceOf,
  compareWithAverage,
  vectorIndex,
} from '../../src/domain/statistics/abundance';
import { cautionFor, infectionRate } from '../../src/domain/statistics/infection-rate';
import { datesOfWeek, mmwrWeekOf, weeksInYear } from '../../src/domain/statistics/mmwr';
import { hasSamples, NO_SAMPLES, sample } from '../support/samples';

const pools = (size, count, positive) => ({ size, count, positive });

test("every reference case agrees with CDC's package to one part in a million", ({ skip }) => {
  skip(!hasSamples, NO_SAMPLES);
  const cases = JSON.parse(readFileSync(sample('surveillance/pooled-reference.json'), 'utf8'));
  expect(cases).toHaveLength(43);
  for (const { name, pools: given, ...expected } of cases) {
    const rate = infectionRate(given);
    for (const [key, value] of Object.entries(expected)) {
      if (!value) expect(rate[key], `${name}: ${key}`).toBe(value);
      else expect(Math.abs((1000 * rate[key]) / value - 1), `${name}: ${key}`).toBeLessThan(1e-6);
    }
  }
});

test('pools of one size give the closed form, however they are listed', () => {
  const rate = infectionRate([pools(50, 6, 1)]);
  expect(rate.mle).toBeCloseTo(1 - (5 / 6) ** (1 / 50), 12);
  expect(infectionRate([pools(50, 5, 0), pools(0, 3, 1), pools(50, 1, 1)])).toEqual(rate);
});

test('no pools is no rate, and all positive gives only a minimum', () => {
  expect(infectionRate([pools(0, 2, 0)])).toBeNull();
  expect(infectionRate([pools(25, 2, 2)])).toMatchObject({ mir: 0.04, firth: null, upper: null });
  expect(cautionFor([pools(25, 2, 2)])).toContain('only a minimum');
  expect(cautionFor([pools(25, 2, 1)])).toBeNull();
});

test('a group whose only negative is one mosquito keeps to the equation, and is marked', () => {
  const group = [pools(38, 1, 1), pools(1, 1, 0)];
  expect(infectionRate(group).upper).toBeCloseTo(0.923, 3);
  expect(cautionFor(group)).toBe('Too few negative pools to interpret');
});

test.each([
  ['2012-01-01', 2012, 1],
  ['2012-12-30', 2013, 1],
  ['2015-01-03', 2014, 53],
  ['2021-01-02', 2020, 53],
  ['2024-12-29', 2025, 1],
  ['2026-01-03', 2025, 53],
  ['2027-01-02', 2026, 52],
  ['2027-01-03', 2027, 1],
])('%s is in MMWR %i, week %i', (date, year, week) => {
  expect(mmwrWeekOf(date)).toEqual({ year, week });
  expect(Object.values(datesOfWeek({ year, week }))).toContain(date);
  expect(weeksInYear(year)).toBeGreaterThanOrEqual(week);
});

test('a year has 52 weeks, or now and then 53', () => {
  expect([2020, 2024, 2025, 2026].map(weeksInYear)).toEqual([53, 52, 53, 52]);
});

test('the five-year average skips a year without trapping, and counts one without a catch', () => {
  const years = (...values) =>
    values.map((abundance, index) => ({ year: 2021 + index, abundance }));
  expect(compareWithAverage(30, years(40, null, 0, 20, null))).toEqual({
    average: 20,
    averageYears: [2021, 2023, 2024],
    changePercent: 50,
  });
  expect(compareWithAverage(30, years(40)).changePercent).toBeNull();
  expect(compareWithAverage(30, years(0, 0)).changePercent).toBeNull();
});

test("the vector index follows CDC's worked example", () => {
  const term = (mosquitoes, count) => ({
    abundance: abundanceOf({ mosquitoes, trapNights: 6 }),
    rate: infectionRate([pools(50, count, 1)]).mir,
  });
  expect(vectorIndex([term(442, 6), term(233, 5)])).toBeCloseTo(0.4008889, 7);
  expect(vectorIndex([term(442, 6), { abundance: 3, rate: null }])).toBeNull();
});
