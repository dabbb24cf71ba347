import { unzipSync, zipSync } from 'fflate';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/domain/input-error';
import { readGis } from '../../src/formats/read-gis';
import { writeGis } from '../../src/formats/write-gis';
import { BOW_TIE, feature, geoJson, line, point, ring, square } from '../support/shapes';

const read = (content, options?) => readGis({ name: 'file', bytes: Buffer.from(content) }, options);
const HOLED = { type: 'Polygon', coordinates: [ring(0, 0), ring(2, 2, 2).reverse()] };
const TEXT = { name: 'Étang <“№1”> & 水', acres: 12.5, count: 3, flag: true };
const written = (format, features = [feature(HOLED, TEXT)]) =>
  writeGis(format, features, { name: 'marsh' }).bytes;
const coordinates = (path) => `<coordinates>${path.join(' ')}</coordinates>`;

test.each(['shapefile', 'kml', 'kmz', 'geojson'])(
  '%s keeps holes and text, in the same bytes each time',
  (format) => {
    const [{ geometry, properties }] = read(written(format)).features;
    expect(properties).toEqual(TEXT);
    expect(geometry.coordinates.map((positions) => positions.map(String).sort())).toEqual(
      HOLED.coordinates.map((positions) => positions.map(String).sort()),
    );
    expect(written(format)).toEqual(written(format));
  },
);

test.each(['shapefile', 'kml', 'kmz', 'geojson', 'job'])(
  'a damaged %s is read or refused, and never crashes',
  (format) => {
    const good = written(format);
    const inner = format === 'shapefile' ? unzipSync(good) : null;
    const property = fc.property(
      fc.nat(),
      fc.nat(255),
      fc.boolean(),
      fc.nat(),
      (where, value, cut, which) => {
        const damage = (bytes) =>
          cut
            ? bytes.slice(0, where % bytes.length)
            : Uint8Array.from(bytes).with(where % bytes.length, value);
        const name = inner && Object.keys(inner)[which % 6];
        const bytes = name ? zipSync({ ...inner, [name]: damage(inner[name]) }) : damage(good);
        let outcome;
        try {
          outcome = read(bytes).features.length > 0;
        } catch (error) {
          outcome =
            error instanceof InputError && /^Cannot read file: .+\.$/s.test(error.message)
              ? true
              : error;
        }
        expect(outcome).toBe(true);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 400 });
  },
);

test.each([
  ['', 'the file is empty'],
  ['name,acres\nMarsh,12\n', 'it is not a shapefile, KML, KMZ, GeoJSON or job file'],
  ['{"name": "Marsh"}', 'it is JSON, but not GeoJSON'],
  ['{"type":"Point",\n"coordinates":[1,2],\n}', 'it is not valid JSON at line 3'],
  ['{"type":"Point","coordinates":[NaN,2]}', 'it is not valid JSON near dinates":[NaN,2]}'],
  [geoJson(feature(HOLED)).slice(0, -20), 'it is not valid JSON, and may have been cut short'],
  [geoJson(), 'it holds no shapes'],
  [
    geoJson(feature({ type: 'Point', coordinates: ['1', 'N/A'] })),
    'feature 1 has a coordinate that is not a number',
  ],
  ['<html><body/></html>', 'it is XML, but not KML'],
  [
    written('kml').subarray(0, -40),
    'its XML stops before the end, so the file seems to be cut short',
  ],
  [written('kmz').subarray(0, -40), 'the zip is damaged or cut short'],
  [zipSync({ 'notes.txt': Buffer.from('x') }), 'the zip holds no .shp or .kml file'],
  [
    '<kml><Placemark><Point><coordinates>-81,4,26,4</coordinates></Point></Placemark></kml>',
    '"-81,4,26,4" is not a longitude and a latitude',
  ],
])('a wrong file gets one sentence (%#)', (content, cause) => {
  expect(() => read(content)).toThrow(new InputError(`Cannot read file: ${cause}.`));
});

test('repairs and records without a shape are reported by number', () => {
  expect(read(geoJson(feature(square(0, 0)), feature(null), feature(BOW_TIE))).notes).toEqual([
    'Left out 1 record with no shape (number 2).',
    'Repaired 1 invalid shape (number 3).',
  ]);
});

test('GeoJSON may be UTF-16 and name another coordinate system', () => {
  const crs = { type: 'name', properties: { name: 'urn:ogc:def:crs:EPSG::26917' } };
  const text = JSON.stringify({ crs, ...feature({ type: 'Point', coordinates: [500_000, 0] }) });
  const [x, y] = read(Buffer.from(`\ufeff${text}`, 'utf16le')).features[0].geometry.coordinates;
  expect(Math.hypot(x + 81, y)).toBeLessThan(1e-9);
});

describe('KML', () => {
  test('may have prefixed tags, an undeclared prefix and several rings in one inner boundary', () => {
    const rings = (tag, ...paths) =>
      `<${tag}>${paths.map((path) => `<LinearRing>${coordinates(path)}</LinearRing>`).join('')}</${tag}>`;
    const polygon = `<Polygon>${rings('innerBoundaryIs', ring(1, 1, 1), ring(5, 5, 1))}${rings('outerBoundaryIs', ring(0, 0))}</Polygon>`;
    const plain = `<kml xsi:schemaLocation="x"><Placemark><name>Smith & Sons</name><MultiGeometry>${polygon}</MultiGeometry></Placemark></kml>`;
    expect(read(plain.replace(/<(\/?)(?=\w)/g, '<$1k:')).features).toEqual([
      {
        properties: { name: 'Smith & Sons' },
        geometry: { type: 'Polygon', coordinates: [ring(0, 0), ring(1, 1, 1), ring(5, 5, 1)] },
      },
    ]);
  });

  test('entities are never expanded', () => {
    const text = `<!DOCTYPE kml [<!ENTITY big "expanded">]><kml><Placemark><name>&big;</name><Point>${coordinates([[1, 2]])}</Point></Placemark></kml>`;
    expect(read(text).features[0].properties.name).toBe('&big;');
  });
});

describe('a shapefile', () => {
  const files = unzipSync(written('shapefile'));
  const without = (...extensions) =>
    Object.fromEntries(
      Object.entries(files).filter(([name]) => !extensions.includes(name.slice(-3))),
    );

  test('may be in a subfolder, in upper case, beside __MACOSX entries', () => {
    const moved = Object.entries(files).flatMap(([name, bytes]) => [
      [`GIS/${name.toUpperCase()}`, bytes],
      [`__MACOSX/GIS/._${name}`, Buffer.from('x')],
    ]);
    expect(read(zipSync(Object.fromEntries(moved))).features[0].properties).toEqual(TEXT);
  });

  test('needs no .shx, .dbf or .prj, and says what was missing', () => {
    const { features, notes } = read(zipSync(without('shx', 'dbf', 'prj')));
    expect(features[0].geometry.coordinates).toHaveLength(2);
    expect(notes).toEqual([
      expect.stringContaining('no .dbf'),
      expect.stringContaining('WGS 84 is assumed'),
    ]);
  });

  test('with no .prj and projected numbers asks for the system', () => {
    const projected = unzipSync(
      written('shapefile', [feature({ type: 'Point', coordinates: [656_166.667, 751_000] })]),
    );
    const bytes = zipSync({ 'a.shp': projected['marsh.shp'] });
    expect(() => read(bytes)).toThrow(expect.objectContaining({ remedy: { needs: 'crs' } }));
    expect(read(bytes, { crs: 'EPSG:2236' }).features[0].geometry.coordinates[0]).toBeCloseTo(
      -81,
      6,
    );
    expect(() => read(bytes, { crs: 'EPSG:99999' })).toThrow(
      'EPSG:99999 is not one that Dipper knows',
    );
  });

  test('has a layer for each kind of shape, and the reader asks which', () => {
    const bytes = written('shapefile', [
      feature(HOLED),
      feature(line([0, 0], [1, 1])),
      feature(point(0, 0)),
    ]);
    const layers = ['marsh_polygons', 'marsh_lines', 'marsh_points'];
    expect(() => read(bytes)).toThrow(
      expect.objectContaining({ remedy: { needs: 'layer', layers } }),
    );
    expect(read(bytes, { layer: 'marsh_lines' }).features[0].geometry.type).toBe('LineString');
  });

  test('gets unique short field names, and says what it changed', () => {
    const properties = { description_a: 'a', description_b: 'é'.repeat(200) };
    const { bytes, notes } = writeGis('shapefile', [feature(HOLED, properties)], { name: 'x' });
    expect(read(bytes).features[0].properties).toEqual({
      descriptio: 'a',
      descript_1: 'é'.repeat(127),
    });
    expect(notes).toEqual([
      expect.stringContaining('description_b to descript_1'),
      expect.stringContaining('was cut'),
    ]);
  });

  test('with a flipped bit is caught by the checksum', () => {
    const stored = Buffer.from(zipSync(files, { level: 0 }));
    stored[stored.indexOf(Buffer.from(files['marsh.shp'])) + 200] ^= 1;
    expect(() => read(stored)).toThrow('damaged');
  });

  test('that claims to unzip past the limit is refused unread', () => {
    const bomb = Buffer.from(zipSync(files));
    bomb.writeUInt32LE(2 ** 31, bomb.indexOf('PK\x01\x02') + 24);
    expect(() => read(bomb)).toThrow('limit of 500 MB');
  });
});

test('GeoJSON may hold its numbers as text', () => {
  const [{ geometry }] = read('{"type":"Point","coordinates":["-81.4","26"]}').features;
  expect(geometry.coordinates).toEqual([-81.4, 26]);
});
