import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { readGis } from '../../src/formats/read-gis';
import { test } from '../support/district';
import { figuresOf } from '../support/figures';
import { metresAround } from '../support/geometry-oracle';
import {
  addBlock,
  addExclusions,
  addPlan,
  addRoute,
  approvedBlock,
  movePlan,
} from '../support/records';
import { feature, point, spot, square } from '../support/shapes';

async function exported(client, fields) {
  const record = await client.post('/exports', { format: 'kml', ...fields });
  const { body: bytes, headers } = await client.send('GET', `/exports/${record.id}/file`);
  const { features } = readGis(
    { name: record.fileName, bytes },
    { allLayers: record.format !== 'job' },
  );
  return {
    record,
    bytes,
    headers,
    features: features.map((item) => ({ type: 'Feature', ...item })),
  };
}

const inMetres = metresAround(spot(15, 15));
const feetBetween = (a, b) => Math.floor(inMetres(a).distance(inMetres(b)) / 0.3048);

test('every format holds the previewed area, and is recorded with its checksum and exclusions', async ({
  planner,
  supervisor,
}) => {
  const plan = await addPlan(planner, [await approvedBlock({ planner, supervisor })]);
  await addExclusions(
    planner,
    [feature(point(15, 15), { name: 'Hive' }), feature(point(90, 90), { name: 'Far hive' })],
    { bufferFeet: 100 },
  );
  await addExclusions(planner, [feature(square(10, 10))], {
    name: 'Just a map',
    isExclusion: false,
  });
  const subject = { planIds: [plan.id], bufferFeet: 300 };
  const preview = await planner.post('/exports/preview', subject);
  expect([preview.blockAcres, preview.acresBeforeBuffer, preview.acres].map(Math.round)).toEqual([
    273, 272, 267,
  ]);
  for (const [format, fileName] of [
    ['job', '2026-07-01.job'],
    ['shapefile', '2026-07-01.zip'],
    ['kml', '2026-07-01.kml'],
    ['kmz', '2026-07-01.kmz'],
  ]) {
    const { record, bytes, features } = await exported(planner, {
      ...subject,
      format,
      basis: preview.basis,
    });
    expect(figuresOf(features)).toMatchObject({
      holes: 1,
      acres: expect.closeTo(preview.acres, 3),
    });
    expect(record).toMatchObject({
      fileName,
      sha256: createHash('sha256').update(bytes).digest('hex'),
      exclusions: [{ name: 'Hive', overlayName: 'Apiaries', bufferFeet: 300 }],
    });
    expect((await planner.post('/exports', { ...subject, format })).sha256).toBe(record.sha256);
  }
  await expect(planner.delete(`/treatment-plans/${plan.id}?version=1`)).rejects.toThrow(
    'Cancel it instead',
  );
});

test("each exclusion gets the largest of its own buffer, the export's and the district's", async ({
  admin,
  planner,
  supervisor,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  const [near, far] = [point(15, 15), point(40, 15)];
  await addExclusions(planner, [feature(near), feature(far, { buffer_ft: 7000 })], {
    bufferFeet: 100,
  });
  await admin.patch('/settings', { version: 1, MIN_BUFFER_FEET_AIRCRAFT: 400 });
  const gaps = async (fields) => {
    const [{ geometry }] = (await exported(planner, fields)).features;
    return [feetBetween(geometry, near), feetBetween(geometry, far)];
  };
  const byBlock = { blockIds: [block.id], kind: 'larvicide' };
  expect(await gaps({ ...byBlock, method: 'hand' })).toEqual([100, 7000]);
  expect(await gaps({ ...byBlock, method: 'hand', bufferFeet: 200 })).toEqual([200, 7000]);
  expect(await gaps({ ...byBlock, method: 'aircraft', bufferFeet: 200 })).toEqual([400, 7000]);
  const plans = [
    await addPlan(planner, [block], { method: 'hand' }),
    await addPlan(planner, [block]),
  ];
  expect(await gaps({ planIds: plans.map(({ id }) => id) })).toEqual([400, 7000]);
});

test('routes are marked where they must not spray, and a job says that it left them out', async ({
  planner,
  supervisor,
}) => {
  const route = await addRoute(planner);
  const plan = await addPlan(planner, [await approvedBlock({ planner, supervisor })], {
    routeIds: [route.id],
    swathFeet: 300,
  });
  await addExclusions(planner, [feature(point(15, 15))], { bufferFeet: 100 });
  const stretches = (await exported(planner, { planIds: [plan.id] })).features.slice(1);
  expect(stretches.map(({ properties }) => properties.spray)).toEqual(['ON', 'OFF', 'ON']);
  expect(feetBetween(stretches[0].geometry, point(15, 15))).toBe(400);
  const { record, bytes, headers } = await exported(planner, {
    planIds: [plan.id],
    format: 'job',
    jobNumber: 101,
    fileName: 'Étang; 101',
  });
  expect(record.warnings).toEqual([expect.stringContaining('cannot hold routes')]);
  expect(String(bytes)).toMatch(/^\.JOB 101 TUESDAYFLIGHT\r\n/);
  expect(headers.get('content-disposition')).toContain("filename*=UTF-8''%C3%89tang%3B%20101.job");
});

test('a partly treated plan exports only what is left to treat', async ({
  planner,
  supervisor,
}) => {
  const blocks = [
    await approvedBlock({ planner, supervisor }),
    await approvedBlock({ planner, supervisor }, { name: 'Rest', geometry: square(30, 30) }),
  ];
  const plan = await movePlan(planner, await addPlan(planner, blocks), 'scheduled');
  await movePlan(planner, plan, 'partlyTreated', { treatedBlockIds: [blocks[0].id] });
  const { features, record } = await exported(planner, { planIds: [plan.id] });
  expect(features.map(({ properties }) => properties.name)).toEqual(['Rest']);
  expect(record.warnings).toEqual([expect.stringContaining('Left out 1 block')]);
});

test('no file is made from what is unapproved, unprotected, empty, cancelled or out of date', async ({
  planner,
  supervisor,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  const plan = await addPlan(planner, [block], { kind: 'adulticide' });
  const attempt = (fields?) =>
    planner.post('/exports', { planIds: [plan.id], format: 'job', ...fields });
  const { basis } = await planner.post('/exports/preview', { planIds: [plan.id] });
  await addExclusions(planner, [feature(point(15, 15), { name: 'Hive' })]);
  await expect(attempt({ basis })).rejects.toThrow('look at the preview again');
  await expect(attempt()).rejects.toThrow(/“Hive”.*adulticide/);
  await expect(attempt({ bufferFeet: 5000 })).rejects.toThrow('No area is left');
  await expect(attempt({ bufferFeet: 100, fileName: '../x' })).rejects.toMatchObject({
    errors: { fileName: expect.any(String) },
  });
  await expect(
    attempt({
      planIds: [],
      blockIds: [(await addBlock(planner)).id],
      kind: 'larvicide',
      method: 'hand',
    }),
  ).rejects.toThrow('waiting for approval');
  await planner.put(`/blocks/${block.id}`, { ...block, geometry: square(10, 10, 30) });
  await expect(attempt({ bufferFeet: 100 })).rejects.toThrow(
    'North Marsh: This block is waiting for approval',
  );
  await movePlan(planner, plan, 'cancelled');
  await expect(attempt({ bufferFeet: 100 })).rejects.toThrow('is cancelled');
  expect((await planner.get('/exports')).total).toBe(0);
});
