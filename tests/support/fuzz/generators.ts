import fc from 'fast-check';
import { spot } from '../shapes';
import { ODD_TEXTS } from './edges';
import { longRun, ODD_NUMBERS } from './mutations';

/** Files that are well formed, so that they get past the syntax, but hold nonsense. */

const weighted = (...choices) =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const few = (item, maxLength = 3) => fc.array(item, { maxLength });
const joined = (item, separator, most?) => few(item, most).map((parts) => parts.join(separator));

const MOMENTS = [
  ...[
    '2026-07-01',
    '7/1/26',
    '31.12.2026',
    '13/13/2026',
    '1 Jul 2026',
    'Feb 30, 2026',
    '0001-01-01',
  ],
  ...[
    '9999-12-31',
    '1900-01-01',
    '2199-12-31 23:59:60',
    '2026-03-08 02:30',
    '2026-11-01T01:30-99:99',
  ],
  ...['24:00', '12 am', '0:00:00.5 PM EST', '063000', '46204.99999999', '0.5', '1782900000'],
];
export const cell = weighted(
  [60, fc.constantFrom(...ODD_TEXTS, ...ODD_NUMBERS)],
  [60, fc.constantFrom(...MOMENTS, '1', '50', '26.4', '-81.4', '1.234,5', 'Positive', 'on')],
  [20, fc.string({ unit: 'binary', maxLength: 8 })],
  [20, fc.string({ unit: fc.constantFrom(...'0123456789:/-.,+ TZapm°NW\t\n'), maxLength: 22 })],
  [1, fc.tuple(longRun, fc.constantFrom('', 'x')).map(([run, end]) => `1${run}${end}`)],
);

/** On a coarse grid, so that rings touch, cross and share edges. */
const position = weighted(
  [60, fc.tuple(fc.nat(5), fc.nat(5)).map(([x, y]) => spot(x, y))],
  [3, fc.tuple(fc.nat(5), fc.nat(5)).map(([x, y]) => spot(x * 1e-5, y * 1e-5))],
  [1, fc.tuple(fc.constantFrom(-180, 0, 180), fc.constantFrom(-90, 0, 90))],
);
const path = weighted([9, fc.array(position, { minLength: 3, maxLength: 8 })], [1, few(position)]);
const json = fc.jsonValue({ maxDepth: 2 });

const shape = (type, coordinates) =>
  fc.record({ type: fc.constant(type), coordinates: weighted([30, coordinates], [1, json]) });
const simple = fc.oneof(
  shape('Point', position),
  shape('MultiPoint', path),
  shape('LineString', path),
  shape('MultiLineString', few(path)),
  shape('Polygon', few(path)),
  shape('MultiPolygon', few(few(path))),
);
const KEYS = ['name', 'buffer_ft', '__proto__', '', 'TIME', 'coordTimes', 'coordinateProperties'];
const feature = fc.record({
  geometry: weighted(
    [9, simple],
    [2, fc.record({ type: fc.constant('GeometryCollection'), geometries: few(simple) })],
    [1, json],
  ),
  properties: fc.dictionary(fc.constantFrom(...KEYS), fc.oneof(cell, json), { maxKeys: 2 }),
});
export const geoJsonText = few(feature).map((features) =>
  JSON.stringify({ type: 'FeatureCollection', features }),
);

const tag = (name, inner) => inner.map((text) => `<${name}>${text}</${name}>`);
const coordinates = tag(
  'coordinates',
  path.map((all) => all.join(' ')),
);
const boundary = (side) => tag(side, joined(tag('LinearRing', coordinates), '', 2));
const leaf = (...names) => fc.oneof(...names.map((name) => tag(name, cell)));
const kmlPart = fc.oneof(
  ...['Point', 'LineString', 'LatLonQuad'].map((name) => tag(name, coordinates)),
  tag('Polygon', joined(fc.oneof(boundary('outerBoundaryIs'), boundary('innerBoundaryIs')), '')),
  tag(
    'Track',
    joined(
      fc.oneof(
        leaf('when'),
        tag(
          'coord',
          position.map((p) => p.join(' ')),
        ),
      ),
      '',
      6,
    ),
  ),
  tag('LatLonBox', joined(leaf('west', 'east', 'south', 'north'), '', 5)),
  leaf('name', 'when', 'coordinates'),
);
export const kmlText = tag('kml', joined(tag('Placemark', joined(kmlPart, '')), ''));

const jobRing = fc
  .tuple(fc.constantFrom('INC', 'EXC'), path)
  .map(
    ([kind, all]) =>
      `.POL 1\n${kind}\n${all.map(([x, y]) => `${y.toFixed(8)} ${x.toFixed(8)}\n`).join('')}`,
  );
export const jobText = joined(jobRing, '', 5).map((rings) => `.JOB 1 A\n.VERSION 2\n${rings}`);

export const prjText = fc.oneof(
  fc.integer({ min: 2000, max: 7999 }).map((code) => `EPSG:${code}`),
  fc
    .tuple(
      fc.constantFrom('tmerc', 'lcc', 'aea', 'utm', 'merc', 'stere', 'longlat', 'geocent', 'robin'),
      few(
        fc.tuple(
          fc.constantFrom('lat_0', 'lat_1', 'k', 'a', 'zone', 'x_0', 'axis', 'nadgrids', 'towgs84'),
          cell,
        ),
      ),
    )
    .map(
      ([name, all]) => `+proj=${name} ${all.map(([key, value]) => `+${key}=${value}`).join(' ')}`,
    ),
  cell,
);

/** The header and the first row of a valid table, and more rows like it with odd cells. */
export function tableLike([headers, example]) {
  const quote = (text) => `"${text.replaceAll('"', '""').replaceAll('\0', '')}"`;
  const mostly = (weight) => (own) => weighted([weight, fc.constant(own)], [1, cell]).map(quote);
  return fc
    .tuple(
      fc.tuple(...headers.map(mostly(60))),
      few(fc.tuple(...example.map(mostly(example.length))), 5),
    )
    .map(([head, rows]) => [head, ...rows].map((row) => row.join()).join('\n'));
}
