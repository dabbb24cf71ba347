import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { partsOf } from '../../src/domain/geometry/parts';
import { treatmentArea } from '../../src/domain/treatment/treatment-area';
import { convert } from '../../src/formats/convert';
import { readGis } from '../../src/formats/read-gis';
import { inDegrees, metresAround } from '../support/geometry-oracle';
import { line, point, ring, spot, square } from '../support/shapes';

const RUNS = Number(process.env.DIPPER_PROPERTY_RUNS ?? 100);
const FEET = 0.3048;

/** Metres from the scene's origin. Round numbers make edges and corners coincide. */
const offset = fc.oneof(
  fc.integer({ min: -900_000, max: 900_000 }).map((mm) => mm / 1000),
  fc.integer({ min: -4, max: 4 }).map((n) => n * 200),
);
const place = fc.tuple(offset, offset);

const star = fc
  .record({
    centre: place,
    size: fc.integer({ min: 15, max: 1500 }),
    radii: fc.array(fc.integer({ min: 30, max: 100 }), { minLength: 4, maxLength: 24 }),
    holed: fc.boolean(),
  })
  .map(({ centre: [x, y], size, radii, holed }) => {
    const corner = (radius, index) => {
      const angle = (2 * Math.PI * index) / radii.length;
      return [
        x + (size * radius * Math.cos(angle)) / 100,
        y + (size * radius * Math.sin(angle)) / 100,
      ];
    };
    const rings = [
      radii.map(corner),
      ...(holed ? [radii.map((radius, i) => corner(radius / 3, i))] : []),
    ];
    return { type: 'Polygon', coordinates: rings.map((open) => [...open, open[0]]) };
  });

const rectangle = fc
  .tuple(place, fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 }))
  .map(([[x, y], w, h]) => ({
    type: 'Polygon',
    coordinates: [
      [
        [x, y],
        [x + 200 * w, y],
        [x + 200 * w, y + 200 * h],
        [x, y + 200 * h],
        [x, y],
      ],
    ],
  }));

const polygon = fc.oneof(star, rectangle);
const path = fc.uniqueArray(place, { minLength: 2, maxLength: 5, selector: String });
const obstacle = fc.oneof(
  polygon,
  place.map((coordinates) => ({ type: 'Point', coordinates })),
  path.map((coordinates) => ({ type: 'LineString', coordinates })),
);

const scene = fc.record({
  origin: fc.constantFrom([-81.4, 26.4], [-121.3, 38], [-147.7, 64.8], [153, -27.5]),
  blocks: fc.array(polygon, { minLength: 1, maxLength: 4 }),
  exclusions: fc.array(
    fc.record({
      geometry: obstacle,
      bufferFeet: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 1000 })),
    }),
    { minLength: 1, maxLength: 6 },
  ),
});

function onEarth([longitude, latitude], { type, coordinates }) {
  const east = 111_000 * Math.cos((latitude * Math.PI) / 180);
  const move = (item) =>
    typeof item[0] === 'number'
      ? [longitude + item[0] / east, latitude + item[1] / 111_000]
      : item.map(move);
  return { type, coordinates: move(coordinates) };
}

const unionOf = (shapes) => shapes.reduce((all, shape) => all.union(shape));

/** Reads a job's rings as a guidance unit would, without our reader's repairs. */
function polygonsInJob(bytes) {
  const polygons = [];
  for (const section of String(bytes).split('.POL').slice(1)) {
    const positions = [...section.matchAll(/\t(\S+) (\S+)\r/g)].map(([, y, x]) => [
      Number(x),
      Number(y),
    ]);
    if (section.includes('INC')) polygons.push([positions]);
    else polygons.at(-1).push(positions);
  }
  return polygons.map((coordinates) => ({ type: 'Polygon', coordinates }));
}

test(
  'written rings are valid, keep every buffer and give up little ground',
  { timeout: 1_800_000 },
  () => {
    const property = fc.property(scene, ({ origin, ...given }) => {
      const inMetres = metresAround(origin);
      const blocks = given.blocks.map((block) => ({
        geometry: onEarth(origin, block),
        properties: {},
      }));
      const exclusions = given.exclusions
        .map(({ geometry, bufferFeet }) => ({
          name: 'x',
          geometry: onEarth(origin, geometry),
          bufferFeet,
        }))
        .filter(({ geometry, bufferFeet }) => geometry.type === 'Polygon' || bufferFeet > 0);
      fc.pre(exclusions.length > 0);
      const grown = exclusions.map(({ geometry, bufferFeet }) =>
        inMetres(geometry).buffer(bufferFeet * FEET, 64),
      );
      const ideal = unionOf(blocks.map((block) => inMetres(block.geometry))).difference(
        unionOf(grown),
      );
      const allowance = Math.max(0.005 * ideal.getArea(), 0.25 * ideal.getLength());
      fc.pre(ideal.getArea() > allowance);

      const written = polygonsInJob(convert(blocks, exclusions, 'job', { name: 'x' }).bytes);
      const features = JSON.parse(
        String(convert(blocks, exclusions, 'geojson', { name: 'x' }).bytes),
      ).features;
      expect(features.flatMap(({ geometry }) => partsOf(geometry).polygons)).toHaveLength(
        written.length,
      );
      for (const { geometry } of features) expect(inDegrees(geometry).isValid()).toBe(true);
      let area = 0;
      for (const piece of written) {
        expect(inDegrees(piece).isValid()).toBe(true);
        const shape = inMetres(piece);
        area += shape.getArea();
        for (const { geometry, bufferFeet } of exclusions) {
          expect(shape.distance(inMetres(geometry))).toBeGreaterThan(bufferFeet * FEET);
        }
      }
      expect(ideal.getArea() - area).toBeLessThanOrEqual(allowance);
      // No ground is counted twice, beyond what rounding to six decimals can add.
      const edges = blocks.reduce(
        (total, block) => total + inMetres(block.geometry).getLength(),
        0,
      );
      expect(area - ideal.getArea()).toBeLessThanOrEqual(0.08 * edges);
    });
    fc.assert(property, { seed: 2024, numRuns: RUNS, endOnFailure: true });
  },
);

describe('a treatment area', () => {
  const block = (name, ...rings) => ({ name, polygons: [rings] });
  const work = (input) =>
    treatmentArea({
      blocks: [block('Marsh', ring(0, 0))],
      routes: [],
      exclusions: [],
      swathFeet: 0,
      isAdulticide: false,
      ...input,
    });
  const hive = (bufferFeet, geometry = point(5, 5)) => ({ name: 'Hive', geometry, bufferFeet });

  test('gives shared ground to the larger block, so a child leaves no hole in its parent', () => {
    const area = work({ blocks: [block('Child', ring(2, 2, 2)), block('Parent', ring(0, 0))] });
    expect(area.pieces.map((piece) => [piece.block.name, piece.polygons[0].length])).toEqual([
      ['Parent', 1],
    ]);
    expect(area.warnings).toEqual([expect.stringContaining('Nothing is left of “Child”')]);
  });

  test('warns of a point with no buffer, and refuses it for an adulticide', () => {
    expect(work({ exclusions: [hive(0)] })).toMatchObject({
      refusal: null,
      warnings: [expect.stringContaining('“Hive”')],
    });
    expect(work({ exclusions: [hive(0)], isAdulticide: true }).refusal).toMatch(/Hive.*adulticide/);
    expect(work({ exclusions: [hive(0, point(500, 5))], isAdulticide: true }).refusal).toBeNull();
  });

  test('is refused when nothing is left', () => {
    expect(work({ exclusions: [hive(5000)] }).refusal).toMatch(/No area is left/);
  });

  test('keeps its distance from an exclusion the size of a continent', () => {
    const [x] = spot(5, 0);
    const west = {
      type: 'Polygon',
      coordinates: [
        [
          [-170, -60],
          [x, -60],
          [x, 80],
          [-170, 80],
          [-170, -60],
        ],
      ],
    };
    const [{ polygons }] = work({ exclusions: [hive(100, west)] }).pieces;
    const inMetres = metresAround(spot(5, 5));
    const gap = inMetres({ type: 'MultiPolygon', coordinates: polygons }).distance(
      inMetres(line([5, -5], [5, 15])),
    );
    expect(gap - 100 * FEET).toBeGreaterThan(0);
    expect(gap - 100 * FEET).toBeLessThan(0.4);
  });

  test('stops a route a swath plus the buffer from an exclusion, in driving order', () => {
    const route = { name: 'Road', lines: [line([20, 5], [-10, 5]).coordinates] };
    const [{ stretches }] = work({
      routes: [route],
      exclusions: [hive(200)],
      swathFeet: 300,
    }).routes;
    expect(stretches.map((stretch) => stretch.spray)).toEqual([true, false, true]);
    expect(stretches[0].line[0]).toEqual(spot(20, 5));
    const inMetres = metresAround(spot(5, 5));
    const gap = inMetres({ type: 'LineString', coordinates: stretches[0].line }).distance(
      inMetres(point(5, 5)),
    );
    expect(gap).toBeGreaterThan(500 * FEET);
    expect(gap).toBeLessThan(500 * FEET + 0.4);
  });

  test('reads back from a job with an island inside an exclusion ring', () => {
    const moat = { type: 'Polygon', coordinates: [ring(2, 2, 6), ring(4, 4, 2)] };
    const { bytes, notes } = convert(
      [{ geometry: square(0, 0), properties: {} }],
      [hive(0, moat)],
      'job',
      { name: 'x' },
    );
    expect(notes).toEqual([expect.stringContaining('may skip 1 area')]);
    const rings = readGis({ name: '1.job', bytes }).features.map(
      ({ geometry }) => geometry.coordinates.length,
    );
    expect(rings.sort()).toEqual([1, 2]);
  });
});
