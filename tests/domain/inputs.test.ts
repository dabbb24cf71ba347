import { expect, test } from 'vitest';
import {
  formatPhone,
  mayType,
  parseSignedPair,
  parseTypedNumber,
  VALIDATORS,
} from '../../src/domain/inputs';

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
