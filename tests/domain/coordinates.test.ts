import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COORDINATE_FORMATS, readAngle, readPair, writeAngle } from '../../src/domain/coordinates';
import { formatAge } from '../../src/domain/rules/tracking';

const read = (axis, text) => {
  const parts = text.split('|');
  return readAngle(axis, { hemisphere: parts.pop(), parts });
};

test.each([
  ['latitude', '26.5|N', 26.5],
  ['latitude', '26|30|36|S', -26.51],
  ['longitude', '81|24.6|W', -81.41],
  ['longitude', '-81.4|W', -81.4],
  ['longitude', '-81|-24|0|E', 81.4],
  ['longitude', '180|W', -180],
  ['longitude', '0|W', 0],
])('%s %s is %d', (axis, text, degrees) => expect(read(axis, text)).toBe(degrees));

test.each([
  '|N',
  'abc|N',
  '26,4|N',
  '1e1|N',
  '90.1|N',
  '90|0|1|N',
  '26|60|N',
  '26|1|60|N',
  '26||N',
  '26.5|30|N',
])('the latitude %s is refused', (text) => expect(read('latitude', text)).toBeNull());

test('seconds that round up carry into the minutes and degrees', () => {
  expect(writeAngle('longitude', -81.99999999, 'seconds')).toEqual({
    parts: ['82', '0', '0'],
    hemisphere: 'W',
  });
  expect(writeAngle('latitude', 26.51, 'minutes').parts).toEqual(['26', '30.6']);
});

test('every format reads back what it wrote, to within 10 cm', () => {
  const formats = fc.constantFrom(...Object.keys(COORDINATE_FORMATS));
  const property = fc.property(
    fc.double({ min: -180, max: 180, noNaN: true }),
    formats,
    (degrees, format) => {
      const back = readAngle('longitude', writeAngle('longitude', degrees, format));
      expect(back).not.toBeNull();
      expect(Math.abs(back - degrees)).toBeLessThan(9e-7);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test.each([
  ['26.4, -81.4', [-81.4, 26.4]],
  [`26°24'00.0"N 81°24'36.0"W`, [-81.41, 26.4]],
  ['33 52.2 s, 151 12.6 e', [151.21, -33.87]],
  ['126.4, -81.4', null],
  ['26.4', null],
])('the pasted pair %s', (text, position) => expect(readPair(text)).toEqual(position));

test("a position's age is given in its largest unit", () => {
  expect([59, 60, 3599, 3600, 86_400].map(formatAge)).toEqual([
    'now',
    '1 min ago',
    '59 min ago',
    '1 h ago',
    '1 day ago',
  ]);
});
