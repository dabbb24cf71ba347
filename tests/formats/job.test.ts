import { expect, test } from 'vitest';
import { squareMetres } from '../../src/domain/geometry/measure';
import { partsOf } from '../../src/domain/geometry/parts';
import { readGis } from '../../src/formats/read-gis';
import { writeGis } from '../../src/formats/write-gis';
import { ring } from '../support/shapes';

const read = (text, options?) => readGis({ name: '1.job', bytes: Buffer.from(text) }, options);
const section = (kind, positions, label = '1') =>
  `.POL 1 ${label}\n\t${kind}\n${positions.map(([x, y]) => `\t${y.toFixed(6)} ${x.toFixed(6)}\n`).join('')}`;
const job = (...sections) => `.JOB 7 MARSH\n.VERSION 2\n${sections.join('')}`;
const hundredths = ({ features }) =>
  features.map(({ geometry }) =>
    Math.round((100 * squareMetres(partsOf(geometry).polygons)) / squareMetres([[ring(0, 0)]])),
  );

test('a job is latitude first, with a clockwise INC and then its hole as an anticlockwise EXC', () => {
  const geometry = { type: 'Polygon', coordinates: [ring(0, 0), ring(2, 2, 1)] };
  const { bytes } = writeGis('job', [{ geometry, properties: {} }], {
    name: 'Nörth marsh #2',
    jobNumber: 101,
  });
  expect(String(bytes).split('\r\n')).toEqual([
    '.JOB 101 NORTHMARSH2',
    '.VERSION 2',
    '.POL 1 1',
    '\tINC',
    '\t26.400000 -81.400000',
    '\t26.410000 -81.400000',
    '\t26.410000 -81.390000',
    '\t26.400000 -81.390000',
    '\t26.400000 -81.400000',
    '.POL 2 2',
    '\tEXC',
    '\t26.402000 -81.398000',
    '\t26.402000 -81.397000',
    '\t26.403000 -81.397000',
    '\t26.403000 -81.398000',
    '\t26.402000 -81.398000',
    '',
  ]);
});

test('the reader takes version 1, blank lines, open rings and any label', () => {
  const text = `\n.JOB 3\n.VERSION 1\n\n${section('INC', ring(0, 0).slice(0, -1), 'Back forty')}`;
  expect(read(text).features).toEqual([
    {
      properties: { name: 'Back forty' },
      geometry: { type: 'Polygon', coordinates: [ring(0, 0)] },
    },
  ]);
});

test('an EXC cuts every INC that it overlaps, wherever it stands in the file', () => {
  const text = job(
    section('EXC', ring(8, 2, 14, 5)),
    section('INC', ring(0, 0)),
    section('INC', ring(20, 0)),
  );
  expect(hundredths(read(text))).toEqual([90, 90]);
  expect(hundredths(read(text, { layer: 'EXC' }))).toEqual([70]);
});

test('a job of exclusions alone is never read as ground to spray', () => {
  expect(() => read(job(section('EXC', ring(0, 0))))).toThrow('holds no shapes');
});

test.each([
  [job(section('INC', ring(0, 0)), section('EXC', ring(2, 2, 2))).slice(0, -26), 'cut short'],
  [
    job(section('INC', ring(0, 0).slice(0, 2))),
    'the polygon at line 3 has fewer than three points',
  ],
  [job('.POL 1 1\n\tINC\n\t26.4 north\n'), 'line 5 ("26.4 north") is not part of a job'],
  [
    job(
      section(
        'INC',
        ring(0, 0).map(([x, y]) => [y, x - 40]),
      ),
    ),
    'not a longitude and a latitude',
  ],
  ['.JOB 1 A\n.VERSION 3\n', 'version 3'],
])('a faulty job is refused (%#)', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
