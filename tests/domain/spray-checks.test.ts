import { expect, test } from 'vitest';
import { beeLine, timeOfDayLine } from '../../src/domain/checks/label-lines';
import { gapFrom } from '../../src/domain/geometry/gap';
import { partsOf } from '../../src/domain/geometry/parts';
import { daylightAround } from '../../src/domain/sun';
import { line, point, ring, square } from '../support/shapes';

const startAt = (time) => ({
  scheduledAt: new Date(`2026-07-03T${time}:00-04:00`).toISOString(),
  position: [-81.4, 26.4] as [number, number],
  clock: { TIME_ZONE: 'America/New_York', LOCALE: 'en-US' },
});

test('the sun keeps its times on the equator at an equinox, and in an arctic summer and winter', () => {
  const hoursOf = (day, position) => {
    const { sunrise, sunset } = daylightAround(`${day}T12:00:00Z`, position);
    return [sunrise, sunset].map((time) => (time - Date.parse(day)) / 3_600_000);
  };
  // Noon comes 7.5 minutes late in March, and refraction adds 3.3 minutes at each end.
  expect(hoursOf('2026-03-20', [0, 0])).toEqual([
    expect.closeTo(6.07, 1),
    expect.closeTo(18.18, 1),
  ]);
  expect(hoursOf('2026-03-20', [-75, 0])[0]).toBeCloseTo(11.07, 1);
  const length = ([from, to]: number[]) => to - from;
  expect(length(hoursOf('2026-06-21', [0, 80]))).toBeCloseTo(24, 3);
  expect(length(hoursOf('2026-12-21', [0, 80]))).toBe(0);
});

test("a label's hours may run past midnight, and a start just before dawn warns", () => {
  const hours = { timeOfDay: 'hours', earliestTime: '18:00', latestTime: '06:00' } as const;
  const times = ['02:00', '06:01', '17:59', '23:00'];
  expect(times.map((time) => timeOfDayLine(hours, startAt(time)).verdict)).toEqual([
    'pass',
    'fail',
    'fail',
    'pass',
  ]);
  expect(times.map((time) => beeLine(startAt(time), 0).verdict)).toEqual([
    'pass',
    'warn',
    'fail',
    'pass',
  ]);
});

test('shapes that cross or nest have no gap, and one in a hole has', () => {
  const gap = (shape, other, most = 1000) => gapFrom(partsOf(shape))(partsOf(other), most);
  const holed = { type: 'Polygon', coordinates: [ring(0, 0), ring(4, 4, 2)] };
  expect(gap(holed, line([-1, 1], [11, 1]))).toBe(0);
  expect(gap(holed, square(-5, -5, 30))).toBe(0);
  expect(gap(holed, point(5, 5))).toBeCloseTo(99.8, 0);
  expect(gap(point(5, 12), holed)).toBeCloseTo(221.6, 0);
  expect(gap(holed, point(5, 12), 200)).toBeNull();
});
