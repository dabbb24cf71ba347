import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { dipper, scratch } from '../support/command';
import { figuresOf } from '../support/figures';
import { ogr2ogr, readWithGdal } from '../support/gdal';
import { expectedFigures, hasSamples, NO_SAMPLES, sample } from '../support/samples';
import { feature, geoJson, line, point, ring, square } from '../support/shapes';

const { path, remove } = scratch();
afterAll(remove);

function convert(input, name, ...options) {
  const { status, stderr } = dipper(['convert', input, path(name), ...options]);
  expect(status, stderr).toBe(0);
  return path(name);
}

const FORMATS = ['out.zip', 'out.kml', 'out.kmz'];
const acresOf = (features) =>
  features.reduce((total, { properties }) => total + (properties.gdal_acres ?? 0), 0);
const textsOf = (features) =>
  new Set(features.flatMap(({ properties }) => Object.values(properties)));

test.for(expectedFigures())(
  'GDAL reads $file back from our shapefile, KML and KMZ',
  ({ file, acres }, { skip }) => {
    skip(!hasSamples, NO_SAMPLES);
    const options = file.includes('two_layers') ? ['--layer', 'blockgroups'] : [];
    const ours = readWithGdal(convert(sample(file), 'out.geojson', ...options));
    const { geometries, polygons, holes } = figuresOf(ours);
    // A shapefile's text stops at 254 bytes, and neither format keeps space at the ends.
    const texts = [...textsOf(ours)].filter(
      (text) =>
        typeof text === 'string' &&
        text === text.trim() &&
        /^(?!\d{4}[-/]).+$/.test(text) &&
        Buffer.byteLength(text) <= 254,
    );
    for (const name of FORMATS) {
      const theirs = readWithGdal(convert(sample(file), name, ...options));
      expect(figuresOf(theirs), name).toMatchObject({ geometries, polygons, holes });
      expect(acresOf(theirs), name).toBeCloseTo(acresOf(ours), 2);
      const seen = textsOf(theirs);
      expect(
        texts.filter((text) => !seen.has(text)),
        name,
      ).toEqual([]);
    }
    if (acres)
      expect(Math.abs((acresOf(ours) * (options.length > 0 ? 2 : 1)) / acres - 1)).toBeLessThan(
        0.001,
      );
  },
);

test.for(FORMATS)('GDAL finds the holes, text and spray-off stretches in a cut %s', (name) => {
  const text = 'Étang <“№1”> & 水';
  const input = path(
    'in.geojson',
    geoJson(
      feature(square(0, 0), { name: text }),
      feature(line([-5, 5], [15, 5]), { name: 'Road' }),
    ),
  );
  const hives = path('hives.geojson', geoJson(feature(point(5, 5)), feature(square(1, 1, 1))));
  const [area, ...stretches] = readWithGdal(
    convert(input, name, '--exclude', hives, '--buffer-ft', '100'),
  ).sort((a, b) => b.properties.gdal_acres - a.properties.gdal_acres);
  expect(area.properties).toMatchObject({
    gdal_valid: 1,
    acres: expect.closeTo(area.properties.gdal_acres, 2),
  });
  expect(textsOf([area])).toContain(text);
  expect(figuresOf([area]).holes).toBe(2);
  expect(stretches.map(({ properties }) => properties.spray)).toEqual(['ON', 'OFF', 'ON']);
});

test('GEOS finds every ring valid when real overlapping zones are cut', ({ skip }) => {
  skip(!hasSamples, NO_SAMPLES);
  const grid = Array.from({ length: 400 }, (_, i) =>
    feature({
      type: 'Point',
      coordinates: [-121.55 + (i % 20) * 0.03, 37.65 + Math.floor(i / 20) * 0.03],
    }),
  );
  const zones = sample('districts/san_joaquin_spray_zones.geojson');
  const cut = readWithGdal(
    convert(
      zones,
      'cut.zip',
      '--exclude',
      path('grid.geojson', geoJson(...grid)),
      '--buffer-ft',
      '500',
    ),
  );
  expect(cut.length).toBeGreaterThan(100);
  expect(cut.filter(({ properties }) => properties.gdal_valid !== 1)).toEqual([]);
});

test.for([
  ['EPSG:2236', 'XY'],
  ['EPSG:26917', 'XYZM'],
  ['EPSG:3857', 'XYZ'],
  ['EPSG:3086', 'XYM'],
])('a shapefile that GDAL wrote in %s (%s) lands where it began', ([crs, dimensions]) => {
  const source = path(
    'source.geojson',
    geoJson(feature({ type: 'Polygon', coordinates: [ring(0, 0), ring(2, 2, 2)] })),
  );
  ogr2ogr('-t_srs', crs, '-dim', dimensions, path(`${dimensions}.shp`), source);
  const { features } = JSON.parse(
    readFileSync(convert(path(`${dimensions}.shp`), 'back.geojson'), 'utf8'),
  );
  const bounds = [-81.4, 26.4, -81.39, 26.41].map((edge) => expect.closeTo(edge, 6));
  expect(figuresOf(features)).toMatchObject({ holes: 1, bounds });
});
