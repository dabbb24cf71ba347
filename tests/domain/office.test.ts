import { expect, test } from 'vitest';
import { toggleType } from '../../src/domain/forms/type-selection';
import { holidaysBetween } from '../../src/domain/holidays';
import { formatPhone, mayType, VALIDATORS } from '../../src/domain/inputs';
import { relabel } from '../../src/domain/labels';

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

test('the first type selected is primary, until it is cleared', () => {
  const steps = [5, 7, 5, 7].reduce(
    (all, id) => [...all, toggleType(all.at(-1), id)],
    [{ typeIds: [], primaryId: null }],
  );
  expect(steps.map(({ primaryId }) => primaryId)).toEqual([null, 5, 5, 7, null]);
});

test.each([2, 4, 6, 10, 20])('a filter for %i decimals keeps the sign and the point', (places) => {
  const [name, full] = [`decimal${places}`, `-1.${'5'.repeat(places)}`];
  expect(['-', '-1.', full, `${full}5`, '1,5'].map((text) => mayType(name, text))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(['-', '-1.', full].map((text) => VALIDATORS[name].pattern.test(text))).toEqual([
    false,
    false,
    true,
  ]);
});

test('ten digits are shown as a phone number, and anything else as typed', () => {
  expect(
    ['2395550142', '+1 239-555-0142', '+44 20 7946 0000', '239 555 0142 x12'].map(formatPhone),
  ).toEqual(['(239) 555-0142', '(239) 555-0142', '+44 20 7946 0000', '239 555 0142 x12']);
});

test('a custom label takes the case and number of the word that it replaces', () => {
  const labels = {
    CUSTOM_LABELS: true,
    LABEL_SITE: '',
    LABEL_BLOCK: 'Polygon',
    LABEL_ROUTE: 'ULV',
    LABEL_ZONE: 'Vicinity/Vicinities',
    LABEL_SUB_ZONE: 'Section',
  };
  expect(relabel('Sites, site blocks, Zones, sub-zones, a route, Time zone, blocked', labels)).toBe(
    'Sites, polygons, Vicinities, sections, a ULV, Time zone, blocked',
  );
});
