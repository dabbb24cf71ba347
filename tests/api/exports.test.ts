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
  addRequest,
  addRoute,
  approvedBlock,
  decide,
  movePlan,
} from '../support/records';
import { feature, point, ring, spot, square } from '../support/shapes';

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
    ['job', '2026-07-01 DRAFT.job'],
    ['shapefile', '2026-07-01 DRAFT.zip'],
    ['kml', '2026-07-01 DRAFT.kml'],
    ['kmz', '2026-07-01 DRAFT.kmz'],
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
  const byBlock = { blockIds: [block.id], kind: 'larvicide', treatmentOn: '2026-07-01' };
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
  expect(String(bytes)).toMatch(/^\.JOB 101 DRAFTTUESDAYFLIG\r\n/);
  expect(headers.get('content-disposition')).toContain(
    "filename*=UTF-8''%C3%89tang%3B%20101%20DRAFT.job",
  );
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
      treatmentOn: '2026-07-01',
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

const BY_AIR = { format: 'kml', treatmentOn: '2026-07-01', kind: 'larvicide', method: 'aircraft' };

test('a treated child block stays out of the rest of its parent', async ({
  planner,
  supervisor,
}) => {
  const parent = await approvedBlock({ planner, supervisor });
  const child = await approvedBlock(
    { planner, supervisor },
    { parentId: parent.id, geometry: square(12, 12, 5) },
  );
  const plan = await movePlan(planner, await addPlan(planner, [parent, child]), 'scheduled');
  await movePlan(planner, plan, 'partlyTreated', { treatedBlockIds: [child.id] });
  const { features } = await exported(planner, { planIds: [plan.id] });
  expect(figuresOf(features)).toMatchObject({
    holes: 1,
    acres: expect.closeTo(parent.acres - child.acres, 1),
  });
});

test('a fence traced as a closed line protects the ground inside it', async ({
  planner,
  supervisor,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  await addExclusions(planner, [feature({ type: 'LineString', coordinates: ring(12, 12, 5) })], {
    bufferFeet: 50,
  });
  const { features } = await exported(planner, { ...BY_AIR, blockIds: [block.id] });
  expect(figuresOf(features)).toMatchObject({ polygons: 1, holes: 1 });
});

test("a block that fills another's hole gets a warning", async ({ planner, supervisor }) => {
  const geometry = { type: 'Polygon', coordinates: [ring(10, 10), ring(12, 12, 2)] };
  const holed = await approvedBlock({ planner, supervisor }, { geometry });
  const filler = await approvedBlock(
    { planner, supervisor },
    { name: 'Filler', geometry: square(11, 11, 2) },
  );
  const warningsOf = async (blocks) =>
    (await planner.post('/exports', { ...BY_AIR, blockIds: blocks.map(({ id }) => id) })).warnings;
  expect(await warningsOf([holed])).toEqual([]);
  expect(await warningsOf([holed, filler])).toEqual([
    expect.stringContaining('covers a hole in “North Marsh”'),
  ]);
});

test('exporting blocks does not get round their requests, or take a misspelt buffer', async ({
  planner,
  supervisor,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  const attempt = (more?) => planner.post('/exports', { ...BY_AIR, blockIds: [block.id], ...more });
  await expect(attempt({ bufferFt: 300 })).rejects.toThrow('bufferFt');
  const request = await addRequest(planner, block);
  await expect(attempt()).rejects.toThrow('waiting for approval');
  await decide(supervisor, '/treatment-plan-requests', [request], 'rejected', 'Dry');
  expect((await attempt()).warnings).toEqual([expect.stringContaining('was rejected')]);
});

test('a file goes out of date with a new hive in it, and not with a far one or a new name', async ({
  planner,
  supervisor,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  const planIds = [(await addPlan(planner, [block])).id];
  const { id } = await planner.post('/exports', { planIds, format: 'job', jobNumber: 41 });
  expect((await planner.post('/exports/preview', { planIds })).nextJobNumber).toBe(42);
  await planner.put(`/blocks/${block.id}`, { ...block, name: 'Renamed' });
  await addExclusions(planner, [feature(point(90, 90))], { bufferFeet: 100 });
  expect((await planner.get(`/exports/${id}`)).isOutdated).toBe(false);
  await addExclusions(planner, [feature(point(15, 15))], { bufferFeet: 100 });
  expect((await planner.get(`/exports/${id}`)).isOutdated).toBe(true);
});
