import { expect, test } from 'vitest';
import { holidaysBetween } from '../../src/domain/holidays';

test.each([
  ['once', '2027-03-01', ['2027-03-01']],
  ['date', '2024-02-29', ['2027-02-28', '2028-02-29']],
  ['observed', '2020-01-01', ['2027-01-01', '2027-12-31']],
  ['weekday', '2020-11-26', ['2027-11-25', '2028-11-23']],
  ['lastWeekday', '2020-05-25', ['2027-05-31', '2028-05-29']],
])('a holiday that repeats %s from %s', (repeats, date, expected) => {
  expect(
    holidaysBetween([{ name: 'Day', date, repeats }], '2027-01-01', '2028-12-31').map(
      (day) => day.date,
    ),
  ).toEqual(expected);
});
