import { expect, test } from 'vitest';
import { geometryOf, liftPen, removeVertex } from '../../src/renderer/map/sketch/sketch';
import { rebase } from '../../src/renderer/ui/form/drafts';
import { safeReturnUrl } from '../../src/renderer/ui/paths';
import { ring } from '../support/shapes';

test.each([
  ['/app/site/viewsite?skid=2', '/app/site/viewsite?skid=2'],
  ['https://elsewhere.test/app/x', '/app'],
  ['//elsewhere.test/app/x', '/app'],
  ['/\\elsewhere.test/app/x', '/app'],
  ['/app/../signout', '/app'],
  ['/application', '/app'],
  [null, '/app'],
])('a return to %s goes to %s', (given, expected) => {
  expect(safeReturnUrl(given)).toBe(expected);
});

test("a rebased draft keeps my changes and takes the other person's", () => {
  const draft = {
    base: { version: 1, name: 'A', ids: [1] },
    values: { version: 1, name: 'Mine', ids: [1] },
  };
  expect(rebase(draft, { version: 2, name: 'Theirs', ids: [1, 2] })).toEqual({
    version: 2,
    name: 'Mine',
    ids: [1, 2],
  });
});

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
