import { expect, vi } from 'vitest';
import { writeGis } from '../../src/formats/write-gis';
import { keepHouse } from '../../src/server/flows/housekeeping';
import { test } from '../support/district';
import { upload } from '../support/records';
import { BOW_TIE, feature, geoJson, line, point, square } from '../support/shapes';

const PATH = '/imports/blocks';
const importBlocks = (client, uploadId, fields?, headers?) =>
  client.post(PATH, { uploadId, values: { type: 'Marsh' }, ...fields }, headers);
const many = (length) =>
  geoJson(...Array.from({ length }, (_, i) => feature(square(i % 100, Math.floor(i / 100), 1))));
const rowsIn = async ({ services }, table) =>
  (await services.database.read.selectFrom(table).select('id').execute()).length;

test.for(['geojson', 'shapefile', 'kml', 'kmz', 'job'])(
  'blocks and exclusions come in from %s',
  async (format, { planner }) => {
    const { bytes } = writeGis(
      format,
      [feature(square(10, 10), { name: 'A' }), feature(square(-30, 10), { name: 'B' })],
      { name: 'marsh' },
    );
    expect(await importBlocks(planner, await upload(planner, PATH, bytes, 'marsh'))).toMatchObject({
      created: 2,
      notes: [],
    });
    expect((await planner.get('/blocks')).items).toMatchObject([
      { zone: 'East', approval: 'pending', acres: expect.closeTo(273.1, 1) },
      { zone: 'West' },
    ]);
    const uploadId = await upload(planner, '/overlays', bytes, 'farms');
    expect(
      await planner.post('/overlays', { uploadId, name: 'Farms', isExclusion: true }),
    ).toMatchObject({ featureCount: 2, fileName: 'farms' });
    expect((await planner.get('/layers/overlays')).features).toHaveLength(2);
  },
);

test('a preview says what would be added, changed and left out, and adds nothing', async ({
  planner,
}) => {
  const content = geoJson(
    feature(BOW_TIE, { Zone_Name: 'Bow', code: 7 }),
    feature(point(1, 1), { Zone_Name: 'Gate' }),
    feature(square(900, 0)),
  );
  const uploadId = await upload(planner, PATH, content, 'marsh.json');
  expect(await planner.post(`${PATH}/preview`, { uploadId })).toMatchObject({
    created: 2,
    importedBefore: null,
    fields: expect.arrayContaining([expect.objectContaining({ key: 'name', column: 'Zone_Name' })]),
    rows: [{ cells: { name: 'Bow' } }, { cells: { name: 'Gate' } }, { number: 3 }],
    notes: [expect.stringContaining('Repaired 1')],
    problems: [
      { row: 2, level: 'leftOut', message: 'it is a point or a line, and a block is an area' },
      { row: 3, level: 'caution', message: 'it lies outside every zone of the district' },
    ],
  });
  expect((await planner.get('/blocks')).total).toBe(0);
  await importBlocks(planner, uploadId, { mapping: { name: 'code' } });
  const [{ id, name }] = (await planner.get('/blocks')).items;
  expect(name).toBe('7');
  expect(await planner.get(`/blocks/${id}/history`)).toMatchObject([
    { action: 'imported', userName: 'planner' },
  ]);
  expect((await planner.post(`${PATH}/preview`, { uploadId })).importedBefore).toBe(
    '2026-07-01T14:00:00.000Z',
  );
});

test.for([
  [
    many(3).slice(0, -30),
    'Cannot read shapes.geojson: it is not valid JSON, and may have been cut short.',
  ],
  ['%PDF-1.7', 'Cannot read shapes.geojson: it is not a shapefile, KML, KMZ, GeoJSON or job file.'],
  ['', 'Cannot read shapes.geojson: the file is empty.'],
  [
    geoJson(feature(point(0, 0))),
    'shapes.geojson holds only points or lines, and a block is an area.',
  ],
  [
    geoJson(feature(square(0, 0)), feature(square(0, 90_000))),
    expect.stringContaining('feature 2 lies at'),
  ],
])(
  'a bad file gets one sentence, and nothing is imported (%#)',
  async ([content, detail], { district, planner }) => {
    const attempt = upload(planner, PATH, content).then((id) => importBlocks(planner, id));
    await expect(attempt).rejects.toMatchObject({ status: 422, detail });
    expect(await rowsIn(district, 'sites')).toBe(0);
  },
);

test('a file with several layers asks which, and an upload is private to its sender', async ({
  planner,
  supervisor,
}) => {
  const { bytes } = writeGis('shapefile', [feature(square(0, 0)), feature(line([0, 0], [1, 1]))], {
    name: 'a',
  });
  const uploadId = await upload(planner, PATH, bytes, 'a.zip');
  await expect(importBlocks(planner, uploadId)).rejects.toMatchObject({
    needs: 'layer',
    layers: ['a_polygons', 'a_lines'],
  });
  await expect(importBlocks(supervisor, uploadId, { layer: 'a_polygons' })).rejects.toMatchObject({
    status: 404,
  });
  expect((await importBlocks(planner, uploadId, { layer: 'a_polygons' })).created).toBe(1);
});

test('a large import appears all at once, and once, when it is sent twice with one key', async ({
  district,
  planner,
}) => {
  const uploadId = await upload(planner, PATH, many(3000));
  const totals = new Set();
  let isDone = false;
  const both = Promise.all(
    [1, 2].map(() => importBlocks(planner, uploadId, {}, { 'idempotency-key': 'k' })),
  ).finally(() => (isDone = true));
  while (!isDone) totals.add((await planner.get('/blocks?pageSize=1')).total);
  const answers = await both;
  expect([...totals].filter((total) => total !== 0 && total !== 3000)).toEqual([]);
  expect(answers[0]).toEqual(answers[1]);
  expect(await rowsIn(district, 'sites')).toBe(3000);
});

test('an import that is cancelled while saving leaves nothing', async ({ district, planner }) => {
  const uploadId = await upload(planner, PATH, many(9000));
  const cancel = new AbortController();
  const headers = {
    authorization: `Bearer ${planner.token}`,
    'content-type': 'application/json',
    'dipper-task': 'mine',
  };
  const call = fetch(`${district.url}/api/v1${PATH}`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ uploadId }),
    signal: cancel.signal,
  });
  const patiently = { timeout: 60_000, interval: 5 };
  await vi.waitUntil(async () => (await planner.get('/tasks/mine'))?.stage === 'Saving', patiently);
  cancel.abort();
  await expect(call).rejects.toThrow();
  await vi.waitUntil(async () => (await rowsIn(district, 'importBatches')) === 0, patiently);
  expect(await rowsIn(district, 'sites')).toBe(0);
});

test('start-up removes an import that a crash left unpublished, and later its file', async ({
  district,
  planner,
}) => {
  await importBlocks(planner, await upload(planner, PATH, many(5)));
  const { database } = district.services;
  await database.transact((trx) =>
    trx.updateTable('importBatches').set({ publishedAt: null }).execute(),
  );
  expect((await planner.get('/blocks')).total).toBe(0);
  district.wait(10);
  await (await district.startAnother()).close();
  expect([await rowsIn(district, 'sites'), await rowsIn(district, 'uploads')]).toEqual([0, 1]);
  district.wait(24 * 60);
  await keepHouse(district.services);
  expect(await database.read.selectFrom('fileChunks').select('sha256').execute()).toEqual([]);
});

test('imported blocks keep their alerts and comments', async ({ planner }) => {
  const uploadId = await upload(
    planner,
    PATH,
    geoJson(feature(square(0, 0), { name: 'A', ALERT: 'Wires', Notes: 'Wet' })),
  );
  await importBlocks(planner, uploadId);
  expect((await planner.get('/blocks')).items).toMatchObject([
    { alertMessage: 'Wires', comments: 'Wet' },
  ]);
});
