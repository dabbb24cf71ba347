import fc from 'fast-check';
import { expect, test } from 'vitest';
import { localPlane } from '../../src/domain/geometry/local-plane';
import { lengthMetres, squareMetres } from '../../src/domain/geometry/measure';
import { findFaults, repairPolygon } from '../../src/domain/geometry/repair';
import { nestRings } from '../../src/domain/geometry/rings';
import { fromWkb, toWkb } from '../../src/domain/geometry/wkb';
import { inDegrees, metresAround } from '../support/geometry-oracle';
import { BOW_TIE, line, point, ring, spot, square } from '../support/shapes';

test('areas and lengths are those of the ellipsoid', () => {
  const inMetres = metresAround(spot(20, 20));
  const [area, path] = [square(0, 0, 40), line([0, 0], [40, 10], [5, 40])];
  expect(squareMetres([area.coordinates]) / inMetres(area).getArea()).toBeCloseTo(1, 6);
  expect(lengthMetres([path.coordinates]) / inMetres(path).getLength()).toBeCloseTo(1, 6);
});

test('the local plane returns a position to within a tenth of a millimetre', () => {
  const degrees = (most) => fc.double({ min: -most, max: most, noNaN: true });
  const property = fc.property(
    degrees(170),
    degrees(75),
    degrees(2),
    degrees(2),
    (x, y, east, north) => {
      const plane = localPlane([x, y]);
      const back = plane.toPosition(plane.toMetres([x + east, y + north]));
      expect(Math.hypot(back[0] - x - east, back[1] - y - north)).toBeLessThan(1e-9);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a crossing is found where the edges meet', () => {
  const [[x, y], ...others] = findFaults([BOW_TIE.coordinates]);
  expect(others).toEqual([]);
  expect(x).toBeCloseTo(spot(5, 5)[0], 9);
  expect(y).toBeCloseTo(spot(5, 5)[1], 9);
});

test.each([
  ['a hole outside its shell', [[ring(0, 0), ring(20, 20, 2)]]],
  ['a hole across its shell', [[ring(0, 0), ring(9, 2, 2)]]],
  ['a part inside another', [[ring(0, 0)], [ring(2, 2, 2)]]],
  ['a hole inside a hole', [[ring(0, 0), ring(1, 1, 8), ring(3, 3, 2)]]],
  ['a spike', [[[spot(0, 0), spot(10, 0), spot(5, 0), spot(5, 5), spot(0, 0)]]]],
])('%s is a fault', (_, polygons) => {
  expect(findFaults(polygons)).not.toEqual([]);
});

test('holes, islands and parts that touch at a corner are no fault', () => {
  expect(findFaults([[ring(0, 0), ring(1, 1, 8)], [ring(3, 3, 2)], [ring(10, 10)]])).toEqual([]);
});

test('repair keeps both halves of a bow tie', () => {
  const { parts, repaired } = repairPolygon(BOW_TIE.coordinates);
  expect(repaired).toBe(true);
  expect(inDegrees({ type: 'MultiPolygon', coordinates: parts }).isValid()).toBe(true);
  expect(squareMetres(parts) / squareMetres([[ring(0, 0)]])).toBeCloseTo(0.5, 3);
});

test('rings are nested by containment, whatever their order', () => {
  const [shell, hole, island] = [ring(0, 0), ring(1, 1, 8), ring(3, 3, 2)];
  expect(nestRings([hole, island, shell])).toEqual([[island], [shell, hole]]);
});

test('every kind of geometry survives storage', () => {
  const members = [point(1, 2), line([0, 0], [1, 1]), square(0, 0)];
  const multiples = members.map(({ type, coordinates }) => ({
    type: `Multi${type}`,
    coordinates: [coordinates, coordinates],
  }));
  const geometry = { type: 'GeometryCollection', geometries: [...members, ...multiples] };
  expect(fromWkb(toWkb(geometry))).toEqual(geometry);
});
