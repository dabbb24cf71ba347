import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { boxOfPaths } from '../../src/domain/geometry/box';
import { squareMetres } from '../../src/domain/geometry/measure';
import { sprayedRuns } from '../../src/domain/missions/fixes';
import { summariseLog } from '../../src/domain/missions/log-summary';
import { fixesOf, packTrack, unpackTrack } from '../../src/domain/missions/packing';
import { swathsOf } from '../../src/domain/missions/swaths';
import { readLog } from '../../src/formats/missions/read-log';
import { writeGis } from '../../src/formats/write-gis';
import { fixesAlong, logOf, metres } from '../support/missions';
import { feature, geoJson } from '../support/shapes';

const OPTIONS = { timeZone: 'America/New_York', day: '2026-07-01', mostGapSeconds: 30 };
const read = (content, options = {}, name = 'log.csv') =>
  readLog({ name, bytes: Buffer.from(content) }, { ...OPTIONS, ...options });
const timesOf = ({ fixes }) => fixes.map(({ time }) => new Date(time).toISOString().slice(5, 19));
const FIFTY_METRES = 50 / 0.3048;

async function swept(passes, swathFeet = FIFTY_METRES) {
  const swaths = swathsOf(sprayedRuns((await read(logOf(passes))).fixes), swathFeet);
  return {
    ground: swaths.sprayed(),
    area: squareMetres(swaths.sprayed()),
    twice: squareMetres(swaths.twice()),
  };
}
const near = (expected) => ({
  asymmetricMatch: (value) => Math.abs(value - expected) <= 0.002 * expected + 0.5,
});

describe('the coverage rule', () => {
  test('a pass has flat ends, and a corner is round and is not sprayed twice', async () => {
    expect(
      await swept([
        fixesAlong([
          [0, 0],
          [1000, 0],
        ]),
      ]),
    ).toMatchObject({ area: near(50_000), twice: 0 });
    const corner = await swept([
      fixesAlong([
        [0, 0],
        [1000, 0],
        [1000, 1000],
      ]),
    ]);
    expect(corner).toMatchObject({ area: near(100_000 - 625 + (625 * Math.PI) / 4), twice: 0 });
  });

  test('a dead-end street driven both ways keeps its area, and is sprayed twice', async () => {
    const street = await swept([
      fixesAlong([
        [0, 0],
        [500, 0],
        [100, 0],
      ]),
    ]);
    expect(street).toMatchObject({ area: near(25_000 + (625 * Math.PI) / 2), twice: near(20_000) });
  });

  test('passes that overlap are counted once in the area and twice where they overlap', async () => {
    const passes = [0, 40, 90].map((north) =>
      fixesAlong([
        [0, north],
        [1000, north],
      ]),
    );
    expect(await swept(passes)).toMatchObject({ area: near(140_000), twice: near(10_000) });
  });

  test('an offset moves the swath along its compass bearing', async () => {
    const { ground } = await swept([
      fixesAlong(
        [
          [0, 0],
          [1000, 0],
        ],
        { OffsetFT: 1000, OffsetDirection: 180 },
      ),
    ]);
    expect(boxOfPaths(ground.flat())[3]).toBeCloseTo(metres(0, 25 - 304.8)[1], 5);
  });

  test('a stretch is as its first fix, and a gap of over 30 s is not sprayed', async () => {
    const rows = [
      ['00:00', 1],
      ['00:30', 2],
      ['01:01', 'TRUE'],
      ['01:02', 0],
      ['01:03', 7],
      ['01:04', 1],
    ];
    const log = await read(
      [
        'Lat,Lon,Time,spray_stat',
        ...rows.map(([time, on], at) => `26.4,${-81.4 + at / 1e3},2026-07-01 06:${time},${on}`),
      ].join('\n'),
    );
    expect(sprayedRuns(log.fixes).map((run) => run.map((fix) => log.fixes.indexOf(fix)))).toEqual([
      [0, 1],
      [2, 3],
    ]);
    expect(log.notes.join()).toMatch(/1 fix is unknown \(“7”\).*1 gap of over 30 s/);
  });
});

describe('reading a log', () => {
  test('unsorted, repeated, 0,0, wild and unreadable fixes change nothing, and are reported', async () => {
    const [header, ...rows] = logOf([
      fixesAlong(
        [
          [0, 0],
          [400, 0],
        ],
        { OZ: 1 },
      ),
    ]).split('\n');
    const bad = [
      '2026-07-01T06:30:05,0,0,1,0',
      '2026-07-01T06:30:06,81.4,26.4,1,0',
      '2026-07-01T06:30:07,west,26.4,1,0',
      'noon,-81.4,26.4,1,0',
    ];
    const [clean, messy] = [
      await read([header, ...rows].join('\n')),
      await read([header, ...rows.toReversed(), rows[3], ...bad].join('\n')),
    ];
    const { sprayedMiles, fluidOunces } = summariseLog(clean.fixes, 100, 'sinceLast');
    expect(summariseLog(messy.fixes, 100, 'sinceLast')).toMatchObject({
      sprayedMiles,
      fluidOunces,
    });
    expect(messy.notes.join('\n')).toMatch(
      /row 26, column “Long”: “west” is not a longitude.*row 27: “noon” is not a time.*1 fix at 0,0.*hundreds of miles.*Sorted.*1 repeated fix/s,
    );
  });

  test.each([
    ['POS_DATE,POS_TIME', '07/14/2026,23:59:59', '07/15/2026,12:00:01 AM'],
    ['POS_DATE,POS_TIME', '20260714,235959', '20260715,1'],
    ['TimeOfPosi,x2', '14.07.2026 23:59:59,', '15.07.2026 00:00:01,'],
    ['TIME,x2', '2026-07-15T03:59:59Z,', '2026-07-14T22:00:01-06:00,'],
    ['TIME,x2', '1784087999,', '1784088001000,'],
    ['TIME,x2', '23:59:59,', '0:00:01,'],
  ])('times are read from %s as %s', async (header, first, second) => {
    const log = await read(`Lat,Lon,${header}\n26.4,-81.4,${first}\n26.4,-81.4001,${second}`, {
      day: '2026-07-14',
    });
    expect(timesOf(log)).toEqual(['07-15T03:59:59', '07-15T04:00:01']);
  });

  test('the hour that comes twice in autumn is kept in order', async () => {
    const log = await read(
      'Lat,Lon,Time\n26.4,-81.4,2026-11-01 01:59:58\n26.4,-81.4001,2026-11-01 01:00:02',
    );
    expect(timesOf(log)).toEqual(['11-01T05:59:58', '11-01T06:00:02']);
  });

  test('units come from the user or the header, and other columns are kept through packing', async () => {
    const csv = 'Flight 7\nB;L;Wind (mph);Temp;Speed;Pilot\n26,4 N;81,4 W;10;86;---;Zoë';
    expect((await read(csv)).unmapped).toEqual(['Latitude', 'Longitude']);
    const log = await read(csv, {
      mapping: { latitude: 'B', longitude: 'L' },
      temperatureUnit: 'f',
    });
    expect(fixesOf(unpackTrack(packTrack(log.fixes, log.otherHeaders)))).toEqual([
      {
        position: [-81.4, 26.4],
        time: null,
        spray: null,
        isJoined: false,
        others: ['Zoë'],
        readings: { windMetresPerSecond: expect.closeTo(4.4704), celsius: 30 },
      },
    ]);
  });

  test.each([
    ['sinceLast', 36],
    ['total', 12],
    ['perMinute', 0.3],
    ['ignored', null],
  ] as const)('OZ as %s comes to %s', async (meaning, total) => {
    const pass = fixesAlong([
      [0, 0],
      [40, 0],
    ]).map((fix, at) => ({ ...fix, OZ: 6 * (at + 1) }));
    expect(summariseLog((await read(logOf([pass]))).fixes, 100, meaning).fluidOunces).toBe(total);
  });

  test('a workbook with date cells and a shapefile with cut names read as the CSV does', async () => {
    const pass = fixesAlong([
      [0, 0],
      [100, 0],
    ]);
    const when = (at) => new Date(Date.UTC(2026, 6, 1, 6, 30, at));
    const expected = await read(logOf([pass.map((fix) => ({ ...fix, WindVelocity: 2 }))]));
    const sheet = [
      ['Long', 'Lat', 'SPRAY_STAT', 'WindVelocity', 'TIME'],
      ...pass.map((fix, at) => [
        ...Object.values(fix),
        2,
        { value: when(at), type: Date, format: 'm/d/yyyy h:mm:ss' },
      ]),
    ];
    const points = pass.map(({ Long, Lat, SPRAY_STAT }, at) =>
      feature(
        { type: 'Point', coordinates: [Long, Lat] },
        { SPRAY_STAT, WindVelocity: 2, TimeOfPosition: when(at).toISOString().slice(0, 19) },
      ),
    );
    for (const bytes of [
      await writeExcelFile(sheet).toBuffer(),
      writeGis('shapefile', points, { name: 'log' }).bytes,
    ]) {
      const log = await read(bytes);
      expect([timesOf(log), summariseLog(log.fixes, 100, 'ignored')]).toEqual([
        timesOf(expected),
        summariseLog(expected.fixes, 100, 'ignored'),
      ]);
    }
  });

  test('lines keep their order, and one that starts where the last ended carries its run on', async () => {
    const line = (spray, ...spots) =>
      feature(
        { type: 'LineString', coordinates: spots.map(([x, y]) => metres(x, y)) },
        { SPRAY_STAT: spray, OZ: 5 },
      );
    const log = await read(
      geoJson(
        line(1, [0, 0], [900, 0]),
        line(1, [900, 0], [900, 900]),
        line(1, [0, 50], [90, 50]),
        line(0, [0, 99], [9, 99]),
        line(1, [5, 5]),
      ),
    );
    expect(sprayedRuns(log.fixes).map((run) => run.length)).toEqual([4, 2]);
    expect(summariseLog(log.fixes, 100, 'sinceLast').fluidOunces).toBe(20);
    expect(log.notes).toContain('Left out 1 lone point.');
  });

  test('a DJI record counts as sprayed only if the user says so, and gives its swath and amount', async () => {
    const data = (name, value) => `<Data name="${name}"><value>${value}</value></Data>`;
    const kml = `<kml><Document><Placemark><ExtendedData>${data('Route Spacing', 6.096)}${data('Spray amount', 2957.35)}${data('Task Area', '')}</ExtendedData>
      <LineString><coordinates>${metres(0, 0).join()} ${metres(200, 0).join()}</coordinates></LineString></Placemark></Document></kml>`;
    const log = await read(zipSync({ 'flight.kml': Buffer.from(kml) }));
    expect([log.swathFeet, log.fluidOunces, sprayedRuns(log.fixes)]).toEqual([20, 100, []]);
    expect(sprayedRuns((await read(kml, { isAllSprayed: true })).fixes)).toHaveLength(1);
  });

  test.each([
    ['07011.log', 'AS\u0000\u0001', 'export it from MapStar'],
    ['area.no1', '21 1 2', "AG-NAV's own format"],
    ['log.csv', 'Lat,Lon\n0,0', 'no fixes with a position'],
    ['log.gpx', '<gpx><trk><trkseg><trkpt lat="1"', 'cut short'],
  ])('%s is refused with its cause', async (name, content, cause) => {
    await expect(read(content, {}, name)).rejects.toThrow(cause);
  });
});
