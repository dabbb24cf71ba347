import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import {
  addExclusions,
  addPlan,
  addRoute,
  approvedBlock,
  clearPlan,
  movePlan,
} from '../support/records';
import { feature, point, square } from '../support/shapes';
import { addEntry } from '../support/spray-safety';
import { findInClear } from './rig/files';
import { eventsOf, eventually, outageOf, test as base } from './rig/fixtures';

const FORMATS = ['job', 'shapefile', 'kml', 'kmz'];

const test = base.extend({
  /** One hive is in the block, and another is reached only by a wide buffer. */
  async plan({ planner, supervisor }, provide) {
    const hives = [feature(point(15, 15)), feature(point(22, 12))];
    await addExclusions(planner, hives, { bufferFeet: 100 });
    const block = await approvedBlock({ planner, supervisor });
    const routeIds = [(await addRoute(planner)).id];
    await provide(await addPlan(planner, [block], { routeIds, swathFeet: 300 }));
  },
});

async function exportFile(app, { id }, { bufferFeet = 0, ...fields } = {}) {
  const subject = { planIds: [id], bufferFeet };
  const { basis } = await app.api.post('/exports/preview', subject);
  const input = { ...subject, format: 'job', fileName: '7', jobNumber: 7, basis, ...fields };
  return app.call('exportFile', { input, task: 'export' });
}

async function serversFile(client, plan, fields) {
  const { id } = await client.post('/exports', { planIds: [plan.id], jobNumber: 7, ...fields });
  return client.get(`/exports/${id}/file`);
}

/** Cuts the line as soon as the console has fetched a plan that nobody opened. */
async function cutOnceKept(app, line, plan) {
  await eventually(() => line.asked()).toContain(`GET /api/v1/treatment-plans/${plan.id} `);
  line.cut();
  await eventually(() => outageOf(app)).not.toBeNull();
}

test("each format is the server's file, recorded once, in the folder last used", async ({
  startAs,
  start,
  plan,
  planner,
  home,
}) => {
  await clearPlan(planner, plan);
  let app = await startAs('planner');
  mkdirSync(home.path('stick'));
  await app.act('answerSave', home.path('stick/renamed'));
  for (const format of FORMATS) {
    const saved = await exportFile(app, plan, { format, bufferFeet: 900 });
    const [record] = (await planner.get('/exports?pageSize=1')).items;
    expect(record).toMatchObject({ fileName: saved.fileName, sha256: saved.sha256 });
    expect(readFileSync(saved.path)).toEqual(await planner.get(`/exports/${record.id}/file`));
    await app.call('showInFolder', saved.path);
  }
  expect(readdirSync(home.path('stick'))).toEqual(['7.kml', '7.kmz', '7.zip', 'renamed.job']);
  expect(app.seen('revealed')).toHaveLength(4);
  expect((await planner.get('/exports')).total).toBe(4);

  app = await start();
  await app.call('saveFile', { fileName: '../Blocks.csv', bytes: Buffer.from('a,b') });
  expect(readFileSync(home.path('stick/__Blocks.csv'), 'utf8')).toBe('a,b');
});

test('the console cuts out the registry, and keeps DRAFT in the names of an unchecked file', async ({
  startAs,
  plan,
  planner,
  home,
}) => {
  await addEntry(planner, { geometry: point(12, 18) });
  const app = await startAs('planner');
  await app.act('answerSave', home.path('Documents/7.job'));
  const { fileName, path } = await exportFile(app, plan);
  const job = readFileSync(path, 'ascii');
  expect([fileName, job.split('EXC').length - 1]).toEqual(['7 DRAFT.job', 2]);
  expect(job).toMatch(/^\.JOB 7 DRAFT/);
});

test('a cancelled dialog or a folder that cannot be written leaves no file and no record', async ({
  startAs,
  plan,
  planner,
  home,
}) => {
  const app = await startAs('planner');
  await app.act('answerSave', '');
  expect(await exportFile(app, plan)).toBeNull();
  // Permissions would not stop the root user that CI runs as.
  await app.act('answerSave', home.path('unplugged/7.job'));
  await expect(exportFile(app, plan)).rejects.toThrow(
    `Cannot save 7 DRAFT.job in ${home.path('unplugged')}: there is no such file or folder.`,
  );
  await app.act('answerSave', `${home.path('a-file', '')}/7.job`);
  await expect(exportFile(app, plan)).rejects.toThrow('is not a folder');
  await expect(exportFile(app, plan, { basis: 'stale' })).rejects.toThrow('look at the preview');
  expect((await planner.get('/exports')).total).toBe(0);

  mkdirSync(home.path('Documents/Blocks.csv'));
  const list = { fileName: 'Blocks.csv', bytes: Buffer.from('a,b') };
  await expect(app.call('saveFile', list)).rejects.toThrow('a folder has that name');
  expect(readdirSync(home.path('Documents'))).toEqual(['Blocks.csv']);
});

test("offline, a plan gives the server's bytes as a DRAFT, recorded on reconnection", async ({
  startAs,
  start,
  line,
  plan,
  planner,
  home,
}) => {
  let app = await startAs('planner');
  const { basis } = await app.api.post('/exports/preview', { planIds: [plan.id] });
  await cutOnceKept(app, line, plan);
  await expect(exportFile(app, plan, { basis })).rejects.toThrow('look at the preview');
  await expect(exportFile(app, plan, { bufferFeet: 5281 })).rejects.toThrow('5,280 ft at most');
  await expect(exportFile(app, { id: 99 })).rejects.toThrow('has no copy of this one');

  home.path('Documents/7 DRAFT.job', 'An earlier draft');
  await app.act('answerSave', home.path('Documents/7.job'));
  const choices = [...FORMATS.map((format) => ({ format, bufferFeet: 900 })), { format: 'kml' }];
  for (const choice of choices) {
    const saved = await exportFile(app, plan, choice);
    expect(readFileSync(saved.path)).toEqual(await serversFile(planner, plan, choice));
  }
  expect(readdirSync(home.path('Documents'))).toEqual([
    '7 DRAFT 2.job',
    '7 DRAFT.job',
    '7 DRAFT.kml',
    '7 DRAFT.kmz',
    '7 DRAFT.zip',
  ]);
  expect(findInClear(app.profile, ['Tuesday flight', 'TUESDAYFLIGHT'])).toEqual([]);

  app = await start();
  const preview = await app.api.post('/exports/preview', { planIds: [plan.id] });
  expect(preview).toMatchObject({ asOf: expect.any(String), nextJobNumber: 8 });
  line.mend();
  await eventually(() => eventsOf(app, 'draftsRecorded')).toMatchObject([{ outdated: [] }]);
  const { items } = await planner.get('/exports?search=draft&formats=job');
  expect(await planner.get(`/exports/${items[0].id}`)).toMatchObject({
    fileName: '7 DRAFT 2.job',
    draftAsOf: preview.asOf,
    isOutdated: false,
    exclusions: { length: 2 },
  });
  // The five from the server are drafts too, as the plan was never checked.
  expect((await planner.get('/exports?search=draft')).total).toBe(10);
  expect((await app.call('status')).drafts).toEqual({ waiting: 0, fault: null });
});

test('a draft outlives a sign-out, and is called out if a hive was added meanwhile', async ({
  startAs,
  line,
  plan,
  planner,
}) => {
  const app = await startAs('planner');
  await cutOnceKept(app, line, plan);
  const { path } = await exportFile(app, plan);
  await addExclusions(planner, [feature(square(11, 11, 1))], { name: 'New hives' });
  await app.api.delete('/sessions/current');
  line.mend();
  await app.signIn('planner');
  await eventually(() => eventsOf(app, 'draftsRecorded')).toMatchObject([
    { outdated: ['7 DRAFT.job'] },
  ]);
  expect(existsSync(path)).toBe(true);
});

test('the kept copy follows the server, and a cancelled plan is dropped', async ({
  startAs,
  line,
  plan,
  planner,
}) => {
  const app = await startAs('planner');
  const other = await addPlan(planner, plan.blocks, { name: 'Wednesday flight' });
  await eventually(() => line.asked()).toContain(`GET /api/v1/treatment-plans/${plan.id} `);
  await addExclusions(planner, [feature(square(11, 11, 1))], { name: 'New hives' });
  await movePlan(planner, other, 'cancelled', { reason: 'Wind' });
  await cutOnceKept(app, line, await addPlan(planner, plan.blocks, { name: 'Friday flight' }));
  await expect(exportFile(app, other)).rejects.toThrow('has no copy of this one');
  const { path } = await exportFile(app, plan);
  expect(readFileSync(path)).toEqual(await serversFile(planner, plan, { format: 'job' }));
});
