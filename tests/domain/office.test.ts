import { expect, test } from 'vitest';
import { toggleType } from '../../src/domain/forms/type-selection';
import { holidaysBetween } from '../../src/domain/holidays';
import {
  formatPhone,
  mayType,
  parseSignedPair,
  parseTypedNumber,
  VALIDATORS,
} from '../../src/domain/inputs';
import { relabel, relabelMessage } from '../../src/domain/labels';
import { mergeKeyed, mergeSetsByKey } from '../../src/domain/merging';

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
  for (const [message, expected] of [
    ['Site block is approved', 'Polygon is approved'],
    ['3 blocks are approved', '3 polygons are approved'],
    ['This block lies outside every zone.', 'This polygon lies outside every vicinity.'],
    ['Only an approved block has a route.', 'Only an approved polygon has a ULV.'],
    ['Block 7: The block is in Tamsen Zone.', 'Block 7: The polygon is in Tamsen Zone.'],
    ['Old Town route is inactive'],
    ['Marsh 2 block is inactive'],
    ['Deleted “the back block”'],
    ['Please select a time zone'],
  ])
    expect(relabelMessage(message, labels)).toBe(expected ?? message);
});

test('typed text is the number that it looks like, or else is refused', () => {
  const read = (text) => parseTypedNumber(text, { mostDecimals: 2 });
  expect(['1,500', ' .5', '12.', '0', ''].map((text) => read(text))).toEqual(
    [1500, 0.5, 12, 0, null].map((value) => ({ value, fault: null })),
  );
  for (const text of ['1/2', '1,5', '0,500', '-3', '1e3', '1.234', '1 000'])
    expect(read(text), text).toEqual({ value: null, fault: expect.any(String) });
  expect(['26.4, −81.4', '26,4'].map(parseSignedPair)).toEqual([
    { latitude: 26.4, longitude: -81.4 },
    null,
  ]);
});

test('merging never brings back what the other person took away', () => {
  const base = { audit: ['list'], sites: ['list', 'add'] };
  expect(mergeSetsByKey(base, { ...base, zones: ['list'] }, { sites: ['list'] })).toEqual({
    sites: ['list'],
    zones: ['list'],
  });
  const [a, b, mine, theirs] = ['a', 'b', 'mine', 'theirs'].map((key) => ({ key }));
  expect(mergeKeyed([a, b], [a, b, mine], [{ ...b, label: 'New' }, theirs])).toEqual([
    { ...b, label: 'New' },
    mine,
    theirs,
  ]);
});
