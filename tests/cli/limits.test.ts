import { truncateSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { readZip } from '../../src/formats/zip-read';
import { writeZip } from '../../src/formats/zip-write';
import { dipper, scratch } from '../support/command';
import { capped, RESIDENT_MEGABYTES } from '../support/fuzz/capped';
import { POOL_FILES } from '../support/fuzz/files';
import { IS_LONG, report } from '../support/fuzz/rounds';
import { feature, point } from '../support/shapes';

const { path, remove } = scratch();
afterAll(remove);

const MEGABYTE = 2 ** 20;
const TOO_MANY = 500_001;

/** A zip of 20 MB of zeros, whose directory claims another size. */
function zipClaiming(megabytes, name) {
  const zip = Buffer.from(writeZip([{ path: name, bytes: Buffer.alloc(20 * MEGABYTE) }]));
  zip.writeUInt32LE(megabytes * MEGABYTE, zip.lastIndexOf('PK\x01\x02', -1, 'latin1') + 24);
  return zip;
}

function emptyShapes(count) {
  const shp = Buffer.alloc(100 + 12 * count);
  shp.fill(Buffer.from('000000010000000200000000', 'hex'), 100);
  shp.writeInt32BE(9994);
  shp.writeInt32BE(shp.length / 2, 24);
  return shp;
}

const workbookWith = (row) =>
  writeZip(
    readZip(POOL_FILES.Excel).map((entry) => ({
      path: entry.path,
      bytes: Buffer.from(String(entry.read()).replace('</sheetData>', `${row}</sheetData>`)),
    })),
  );
const strayCell = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>`;

const FEATURE = JSON.stringify(feature(point(0, 0)));
const POOLS = (rows) => `Date,Pool size,Result\n${'2026-06-15,50,Negative\n'.repeat(rows)}`;
const FILES = {
  large: () => ({ megabytes: 201 }),
  'large when unzipped': () => zipClaiming(501, 'a.kml'),
  'larger than its zip says': () => zipClaiming(1, 'a.kml'),
  GeoJSON: () => `{"type":"FeatureCollection","features":[${Array(TOO_MANY).fill(FEATURE)}]}`,
  KML: () =>
    `<kml>${'<Placemark><Point><coordinates>1,1</coordinates></Point></Placemark>'.repeat(TOO_MANY)}</kml>`,
  shapefile: () => emptyShapes(10 * TOO_MANY),
  job: () => `.JOB 1\n${'.POL 1\nINC\n1 1\n1 2\n2 2\n'.repeat(TOO_MANY)}`,
  'deep JSON': () => '['.repeat(10 * MEGABYTE),
  'deep XML': () => '<kml>'.repeat(MEGABYTE),
  'long XML': () => `<kml>${'<a/>'.repeat(30_000_000)}</kml>`,
  'long table': () => POOLS(2_000_001),
  'wide table': () => `${POOLS(1)}${','.repeat(16_384)}`,
  'full table': () => `${POOLS(1)}${`${','.repeat(10_000)}\n`.repeat(5001)}`,
  'long workbook': () => workbookWith(strayCell('A', 2e9)),
  'workbook with a far cell': () => workbookWith(strayCell('XFD', 1_048_576)),
  GPX: () =>
    `<gpx><trk><trkseg>${'<trkpt lat="1" lon="1"/>'.repeat(2_000_001)}</trkseg></trk></gpx>`,
};

const COMMANDS = {
  convert: (file) => ['convert', file, path('out.kml')],
  mission: (file) => ['mission', file, '--swath-ft', '60'],
  'infection-rate': (file) => ['infection-rate', file],
  'import sites': (file) => ['import', 'sites', file, '--data', path('data')],
  'import parcels': (file) => ['import', 'parcels', file, '--data', path('data')],
};
const OF_SHAPES = ['convert', 'import parcels', 'mission'];
const OF_TABLES = ['infection-rate', 'import sites', 'mission'];

const CASES = [
  ['large', 'limit of 200 MB', Object.keys(COMMANDS)],
  ['large when unzipped', 'limit of 500 MB', Object.keys(COMMANDS)],
  ['GeoJSON', 'limit of 500,000 features', OF_SHAPES],
  ['long table', 'limit of 2,000,000 rows', OF_TABLES],
  ['workbook with a far cell', 'limit of 50,000,000 cells', OF_TABLES],
  ['larger than its zip says', 'damaged', OF_SHAPES],
  ['KML', 'limit of 500,000 features', OF_SHAPES],
  ['shapefile', 'limit of 500,000 features', OF_SHAPES],
  ['job', 'limit of 500,000 features', ['convert', 'import parcels']],
  ['deep JSON', 'limit of 200 levels of nesting', ['convert', 'import parcels']],
  ['deep XML', 'limit of 200 levels of nesting', OF_SHAPES],
  ['long XML', 'limit of 30,000,000 XML tags', OF_SHAPES],
  ['wide table', 'limit of 16,384 columns', OF_TABLES],
  ['full table', 'limit of 50,000,000 cells', OF_TABLES],
  ['long workbook', 'limit of 2,000,000 rows', OF_TABLES],
  ['GPX', 'limit of 2,000,000 rows', ['mission']],
];

test.each(IS_LONG ? CASES : CASES.slice(1, 5))(
  'a file past a limit is refused under a memory cap: %s',
  (name, cause, commands) => {
    const content = FILES[name]();
    const file = path('input', content.megabytes ? '' : content);
    if (content.megabytes) truncateSync(file, content.megabytes * MEGABYTE);
    for (const command of IS_LONG ? commands : commands.slice(0, 1)) {
      const { env, peakMegabytes } = capped(path('peak'));
      const started = performance.now();
      const { status, stderr } = dipper(COMMANDS[command](file), '', env);
      const seconds = ((performance.now() - started) / 1000).toFixed(1);
      expect
        .soft([command, status, stderr.slice(0, 300)])
        .toEqual([command, 1, expect.stringContaining(cause)]);
      expect.soft(peakMegabytes()).toBeLessThan(RESIDENT_MEGABYTES);
      report(`${name}, by ${command}: refused in ${seconds} s and ${peakMegabytes()} MB`);
    }
  },
);
