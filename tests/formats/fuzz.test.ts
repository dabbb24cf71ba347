import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { parseBounds } from '../../src/contract/settings/global';
import { readAngle, readPair } from '../../src/domain/coordinates';
import { fromWkb, toWkb } from '../../src/domain/geometry/wkb';
import { parseTypedNumber } from '../../src/domain/inputs';
import { fixesOf, packTrack, unpackTrack } from '../../src/domain/missions/packing';
import { blankCount, pasteCounts } from '../../src/domain/pasted-counts';
import { packPoints, unpackPoints } from '../../src/domain/points/packing';
import { convert, readExclusions } from '../../src/formats/convert';
import { readLog } from '../../src/formats/missions/read-log';
import { withoutMetadata } from '../../src/formats/photos';
import { readGis } from '../../src/formats/read-gis';
import { asCount, asNumber } from '../../src/formats/tables/cell-readers';
import { asDate } from '../../src/formats/tables/date-reader';
import { asClock, asMoment, instantOf } from '../../src/formats/tables/moment-reader';
import { weeklyRates } from '../../src/formats/tables/weekly-rates';
import { verifyBackup, writeBackup } from '../../src/server/db/backup-file';
import { openDatabase } from '../../src/server/db/open';
import { sqlitePathOf } from '../../src/server/db/store';
import { scratch } from '../support/command';
import { GIS_FILES, JPEG, LOG_FILES, POOL_FILES, shapefileIn } from '../support/fuzz/files';
import * as generated from '../support/fuzz/generators';
import { damage, damaged } from '../support/fuzz/mutations';
import { IS_LONG } from '../support/fuzz/rounds';
import { survives } from '../support/fuzz/survives';
import { PNG } from '../support/stand-in';

if (IS_LONG) vi.setConfig({ testTimeout: 3_600_000 });

const ZONE = 'America/New_York';
const fileOf = (content) => ({ name: 'file', bytes: Buffer.from(content) });

/** What was read must also be fit to store and to write. */
function useShapes(content) {
  const reading = readGis(fileOf(content), { allLayers: true });
  for (const { geometry } of reading.features) expect(fromWkb(toWkb(geometry))).toEqual(geometry);
  for (const format of ['shapefile', 'kml', 'geojson', 'job'])
    convert(reading.features, [], format, { name: 'Out' });
  readExclusions(reading, 0);
}

async function useLog(content) {
  const options = { timeZone: ZONE, day: '2026-07-01', mostGapSeconds: 30 };
  const { fixes, otherHeaders } = await readLog(fileOf(content), options);
  const unpacked = fixesOf(unpackTrack(packTrack(fixes, otherHeaders)));
  expect(unpacked.map(({ position }) => position)).toEqual(fixes.map(({ position }) => position));
  for (const { position, time, readings } of unpacked)
    expect([...position, time ?? 0, ...Object.values(readings)].every(Number.isFinite)).toBe(true);
}

async function usePools(content) {
  expect((await weeklyRates(Buffer.from(content), undefined)).csv).not.toMatch(/NaN|Infinity/);
}

describe.each([
  ['shapes', GIS_FILES, useShapes],
  ['a log', LOG_FILES, useLog],
  ['pools', POOL_FILES, usePools],
  ['a photo', { PNG, JPEG }, withoutMetadata],
])('a damaged file of %s is read or refused', (subject, files, use) => {
  test.each(Object.entries(files))('%s', async (format, bytes) => {
    await use(bytes);
    await survives(`Damaged ${subject}, ${format}`, damage, (how) => use(damaged(bytes, how)));
  });
});

test('a damaged backup is refused, unless its database is untouched', async ({
  onTestFinished,
}) => {
  const { folder: data, path, remove } = scratch();
  onTestFinished(remove);
  await (await openDatabase({ data })).close();
  writeBackup(sqlitePathOf({ data }), path('backup'));
  const whole = readFileSync(path('backup'));
  const verify = (how) => {
    const bytes = damaged(whole, how);
    const { databaseBytes } = verifyBackup(path('damaged', bytes));
    expect(bytes.compare(whole, 0, databaseBytes, 0, databaseBytes)).toBe(0);
  };
  await survives('Damaged backups', damage, verify, 3);
});

const headOf = (csv) =>
  String(csv)
    .split('\n', 2)
    .map((row) => row.split(','));
const DATED_LOG = 'Date,Time,Lat,Long,Spray,OZ\n7/1/2026,6:30:00,26.4,-81.4,1,2';

test.each([
  ['GeoJSON shapes', generated.geoJsonText, useShapes],
  ['KML shapes', generated.kmlText, useShapes],
  ['jobs', generated.jobText, useShapes],
  ['coordinate systems', generated.prjText, (prj) => useShapes(shapefileIn(prj))],
  ['GeoJSON logs', generated.geoJsonText, useLog],
  ['KML logs', generated.kmlText, useLog],
  ['CSV logs', generated.tableLike(headOf(LOG_FILES.CSV)), useLog],
  ['CSV logs with dates', generated.tableLike(headOf(DATED_LOG)), useLog],
  ['tables of pools', generated.tableLike(headOf(POOL_FILES.CSV)), usePools],
])('generated %s are read or refused', async (name, inputs, use) => {
  expect(await survives(`Generated ${name}`, inputs, use, 40)).toBeGreaterThan(0);
});

const SPECIES = [{ id: 1, name: 'Culex nigripalpus' }];
const inColumn = (reader) => (cells) =>
  reader({ cells, delimiter: ',', warn: () => undefined })(cells[0]);
const finite = (value) => expect([value ?? 0].flat().every(Number.isFinite)).toBe(true);

test.each(
  Object.entries({
    number: (cells) => finite(inColumn(asNumber)(cells)),
    count: (cells) => finite(inColumn(asCount)(cells)),
    date: (cells) => finite(Date.parse(inColumn(asDate)(cells))),
    'time of day': (cells) => finite(Date.parse(`2026-07-01T${inColumn(asClock)(cells)}`)),
    moment: (cells) => finite(Date.parse(instantOf(inColumn(asMoment)(cells), ZONE))),
    'typed number': ([text]) => finite(parseTypedNumber(text, { allowNegative: true }).value),
    angle: (parts) => finite(readAngle('latitude', { parts, hemisphere: 'N' })),
    position: (parts) => finite(readPair(parts.join(' '))),
    box: (parts) => finite(parseBounds(parts.join())),
    'pasted grid': (cells) => {
      const pasted = pasteCounts([blankCount(1)], cells.join('\t'), { row: 0, column: 0 }, SPECIES);
      finite(pasted.counts.flatMap(Object.values).filter((value) => value !== null));
    },
  }),
)('any text as a %s is read or refused', async (name, read) => {
  const cells = fc.array(generated.cell, { minLength: 1, maxLength: 4 });
  expect(await survives(`Text as a ${name}`, cells, read, 80)).toBeGreaterThan(0);
});

test('any table of points comes back as it was packed', async () => {
  const row = fc.tuple(fc.nat(), fc.integer(), fc.integer(), fc.nat());
  const inputs = fc.tuple(fc.array(row), fc.array(generated.cell, { maxLength: 3 }));
  await survives('Packed points', inputs, ([rows, properties]) => {
    const column = (Type, index) => Type.from(rows, (one) => one[index]);
    const table = {
      ids: column(Uint32Array, 0),
      longitudes: column(Int32Array, 1),
      latitudes: column(Int32Array, 2),
      groups: column(Uint32Array, 3),
      properties,
    };
    expect(unpackPoints(packPoints(table, { version: '1' }).buffer).table).toEqual(table);
  });
});
