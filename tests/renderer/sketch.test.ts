import { expect, test } from 'vitest';
import { geometryOf, liftPen, removeVertex } from '../../src/renderer/map/sketch/sketch';
import { ring } from '../support/shapes';

test('a hole goes to the polygon that it is drawn in, and goes when it is worn below three corners', () => {
  const open = (...args) => ring(...args).slice(0, -1);
  const hole = open(22, 2, 2).slice(0, 3);
  const sketch = liftPen({
    type: 'MultiPolygon',
    shapes: [[open(0, 0)], [open(20, 0)]],
    pen: { draws: 'hole', points: hole },
  });
  expect(geometryOf(sketch).coordinates).toEqual([[ring(0, 0)], [ring(20, 0), [...hole, hole[0]]]]);
  expect(geometryOf(removeVertex(sketch, { shape: 1, path: 1, index: 0 })).coordinates).toEqual([
    [ring(0, 0)],
    [ring(20, 0)],
  ]);
});
