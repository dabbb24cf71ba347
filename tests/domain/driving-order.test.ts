import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drivingOrder } from '../../src/domain/geometry/driving-order';
import { lengthMetres } from '../../src/domain/geometry/measure';
import { wayAhead } from '../../src/domain/rules/workflows';

const cell = fc.integer({ min: 0, max: 60 });
const stopsUpTo = (maxLength) =>
  fc
    .array(fc.tuple(cell, cell), { maxLength, size: 'max' })
    .map((cells) => cells.map(([x, y], id) => ({ id, position: [-81 + x / 1e3, 26 + y / 1e3] })));
const lengthOf = (stops) => lengthMetres([stops.map(({ position }) => position)]);

test('every stop is kept, whatever order they are given in', () => {
  fc.assert(
    fc.property(stopsUpTo(40), (stops) => {
      const path = drivingOrder(stops);
      expect(path.toSorted((a, b) => a.id - b.id)).toEqual(stops);
      expect(drivingOrder(stops.toReversed())).toEqual(path);
    }),
    { seed: 1 },
  );
});

test('no stretch of the path is shorter when driven the other way round', () => {
  fc.assert(
    fc.property(stopsUpTo(14), (stops) => {
      const path = drivingOrder(stops);
      for (let from = 0; from < path.length; from++)
        for (let to = from + 2; to <= path.length; to++) {
          const turned = path.toSpliced(from, to - from, ...path.slice(from, to).reverse());
          expect(lengthOf(turned)).toBeGreaterThanOrEqual(0.999 * lengthOf(path));
        }
    }),
    { seed: 1 },
  );
});

test('the way goes on from the last visit, and comes back to what was skipped', () => {
  const visits = ['09:00', null, '09:30', null, null];
  const stops = visits.map((at, id) => ({ id, active: id !== 3, visit: at && { at } }));
  const { last, ahead } = wayAhead(stops);
  expect([last.id, ahead.map(({ id }) => id)]).toEqual([2, [4, 1]]);
});
