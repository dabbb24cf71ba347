import { expect, test } from 'vitest';
import { summariseLog } from '../../src/domain/missions/log-summary';
import { ownBufferFeet } from '../../src/formats/attributes';
import { convert, readExclusions } from '../../src/formats/convert';
import { readLog } from '../../src/formats/missions/read-log';
import { readPolygons } from '../../src/formats/read-polygons';
import { feature, point, square } from '../support/shapes';

const OPTIONS = { timeZone: 'UTC', day: '2026-07-01', mostGapSeconds: 30 };

/** A fix for each cell of one more column, at these seconds and a few metres apart. */
function read(header, cells, seconds = cells.map((_, index) => index), options = {}) {
  const rows = cells.map((cell, index) => [
    26.4 + seconds[index] / 1e4,
    -81.4,
    1,
    cell,
    `2026-07-01 06:00:0${seconds[index]}`,
  ]);
  const bytes = Buffer.from([`Lat,Long,SPRAY_STAT,${header},TIME`, ...rows].join('\n'));
  return readLog({ name: 'log.csv', bytes }, { ...OPTIONS, ...options });
}

test('a swath is in metres where its header says so', async () => {
  expect((await read('Swath (m)', [30, 30])).swathFeet).toBe(98.43);
  expect((await read('Swath', [30, 30])).swathFeet).toBe(30);
});

test('product is counted through a meter’s reset, and through doubled rows of a rate', async () => {
  const ouncesOf = async (ounces, ...log: [number[], number[]?]) =>
    summariseLog((await read('OZ', log[0], log[1], { ounces })).fixes, 300, ounces).fluidOunces;
  expect(await ouncesOf('total', [100, 102, 101.9, 3, 5])).toBe(7);
  expect(await ouncesOf('perMinute', [60, 60, 60, 60, 60], [0, 0, 1, 1, 2])).toBe(2);
});

test('a column headed Date may hold the times, midnight among them', async () => {
  const text = 'Lat,Long,Date\n26.4,-81.4,2026-07-01 23:59:59\n26.4001,-81.4,2026-07-02 00:00:00';
  const { fixes } = await readLog({ name: 'log.csv', bytes: Buffer.from(text) }, OPTIONS);
  expect(fixes.map(({ time }) => time - fixes[0].time)).toEqual([0, 1000]);
});

test('the holes of a job file are not ground to treat', () => {
  const hive = feature(point(5, 5), { buffer_fee: 300 });
  expect(ownBufferFeet(hive, 'Hive')).toBe(300);
  const hives = readExclusions({ features: [hive], notes: [] }, 0);
  const { bytes } = convert([feature(square(0, 0))], hives, 'job', { name: 'Marsh', jobNumber: 1 });
  expect(readPolygons({ name: '1.job', bytes }).polygons.map((rings) => rings.length)).toEqual([2]);
});
