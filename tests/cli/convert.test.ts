import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { dipper, scratch } from '../support/command';
import { figuresOf } from '../support/figures';
import { metresAround } from '../support/geometry-oracle';
import { expectedFigures, hasSamples, NO_SAMPLES, sample } from '../support/samples';
import { feature, geoJson, point, spot, square } from '../support/shapes';

const { path, folder, remove } = scratch();
afterAll(remove);

function toGeoJson(input, ...options) {
  const { status, stderr } = dipper(['convert', input, path('out.geojson'), ...options]);
  expect(status, stderr).toBe(0);
  return {
    features: JSON.parse(readFileSync(path('out.geojson'), 'utf8')).features,
    warnings: stderr,
  };
}

const SPECIAL = {
  'shapefile/codepage.zip': { text: 'Hněvošický háj' },
  'shapefile/latin1.shp': { text: 'México' },
  'shapefile/nad27_points.shp': { degrees: 0.005, warning: 'approximate' },
  'shapefile/null_shapes.shp': { warning: '4 records with no shape' },
  'shapefile/polygonz_austria.zip': { degrees: 0.002, warning: 'approximate' },
  // Its invalid shell touches itself, and the loop that it makes is a hole once repaired.
  'shapefile/senate_mixedcase.zip': { warning: 'Repaired 1 invalid shape', holesFromRepair: 1 },
  'shapefile/two_layers.zip': {
    layers: ['blockgroups', 'blockgroups2'],
    warning: 'WGS 84 is assumed',
  },
};

describe('real files', () => {
  test.for(expectedFigures())('$file gives the figures that GDAL reads', (expected, { skip }) => {
    skip(!hasSamples, NO_SAMPLES);
    const {
      degrees = 0.00003,
      layers = [null],
      text = '',
      warning = '',
      holesFromRepair = 0,
    } = SPECIAL[expected.file] ?? {};
    const runs = layers.map((layer) =>
      toGeoJson(sample(expected.file), ...(layer ? ['--layer', layer] : [])),
    );
    const features = runs.flatMap((run) => run.features);
    const figures = figuresOf(features);
    expect(figures.geometries).toBe(Number(expected.geometries));
    if (expected.polygons) expect(figures.polygons).toBe(Number(expected.polygons));
    expect(figures.holes).toBe(Number(expected.holes) + holesFromRepair);
    if (expected.acres) expect(Math.abs(figures.acres / expected.acres - 1)).toBeLessThan(0.001);
    for (const [index, edge] of ['west', 'south', 'east', 'north'].entries()) {
      expect(Math.abs(figures.bounds[index] - expected[edge])).toBeLessThan(degrees);
    }
    expect(JSON.stringify(features.map(({ properties }) => properties))).toContain(text);
    expect(runs[0].warnings).toContain(warning);
  });

  test.for([
    ['no_shp.zip', 'the zip holds no .shp or .kml file'],
    [
      'two_layers.zip',
      'it has several layers, blockgroups and blockgroups2; choose one with --layer',
    ],
  ])('%s is refused', ([name, cause], { skip }) => {
    skip(!hasSamples, NO_SAMPLES);
    const result = dipper(['convert', sample(`shapefile/${name}`), path('refused.kml')]);
    expect(result).toMatchObject({ status: 1, stderr: `Cannot read ${name}: ${cause}.\n` });
    expect(existsSync(path('refused.kml'))).toBe(false);
  });
});

const blocks = path(
  'marsh.geojson',
  geoJson(feature(square(0, 0), { name: 'A' }), feature(square(5, 0), { name: 'B' })),
);
const hives = path(
  'hives.geojson',
  geoJson(feature(point(3, 3)), feature(point(12, 6), { Buffer_Ft: '600' })),
);

test('features pass one for one without exclusions, and overlaps are resolved with them', () => {
  expect(figuresOf(toGeoJson(blocks).features).acres).toBeCloseTo(546.2, 0);
  const { features } = toGeoJson(blocks, '--exclude', hives, '--buffer-ft', '300');
  expect(figuresOf(features).acres).toBeCloseTo(409.6 - 6.5 - 26, 0);
  const inMetres = metresAround(spot(0, 0));
  const feetTo = (index, hive) =>
    inMetres(features[index].geometry).distance(inMetres(hive)) / 0.3048;
  expect([feetTo(0, point(3, 3)), feetTo(1, point(12, 6))].map(Math.floor)).toEqual([300, 600]);
});

test('a job takes its number from its file name, and all formats carry the same area', () => {
  const acres = ['101.job', 'a.zip', 'a.kml', 'a.kmz'].map((name) => {
    expect(
      dipper(['convert', blocks, path(name), '--exclude', hives, '--buffer-ft', '300']).status,
    ).toBe(0);
    return figuresOf(toGeoJson(path(name)).features).acres.toFixed(6);
  });
  expect(new Set(acres).size).toBe(1);
  expect(readFileSync(path('101.job'), 'ascii')).toMatch(/^\.JOB 101 MARSH\r\n/);
});

test.each([
  [[path('absent.kml'), path('kept.job')], 'there is no such file'],
  [[blocks, path('kept.pdf')], 'must end in .job, .zip, .kml, .kmz or .geojson'],
  [[blocks, path('kept.job'), '--exclude', hives, '--buffer-ft', '9000'], 'No area is left'],
  [[blocks, path('kept.job'), '--buffer-ft', '-5'], 'must be a number from 0'],
  [[hives, path('kept.job')], 'only points'],
  [[blocks, blocks], 'also being read'],
  [[blocks, path('missing/a.job')], 'no such file or folder'],
])('a failure is one sentence, and leaves the output as it was (%#)', (args, cause) => {
  path('kept.job', 'before');
  const { status, stderr } = dipper(['convert', ...args]);
  expect(status).toBe(1);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
  expect(readFileSync(path('kept.job'), 'utf8')).toBe('before');
  expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
});

test('exclusions that are nowhere near, as with swapped coordinates, get a warning', () => {
  const far = path(
    'far.geojson',
    geoJson(feature({ type: 'Point', coordinates: spot(3, 3).reverse() })),
  );
  expect(
    dipper(['convert', blocks, path('far.job'), '--exclude', far, '--buffer-ft', '300']).stderr,
  ).toContain('nothing was cut out');
});
