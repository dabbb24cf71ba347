import { expect } from 'vitest';
import { test } from '../support/district';
import { addExclusions, addPlan, approvedBlock, remove, upload } from '../support/records';
import { feature, point } from '../support/shapes';

const sourcePath = (plan) => `/exports/source?planIds=${plan.id}&bufferFeet=5280`;

async function draftOf(planner, plan) {
  const { job, subject, kind, method } = await planner.get(sourcePath(plan));
  return {
    uploadId: await upload(planner, '/exports/drafts', '.JOB 7 TUESDAY', '7 DRAFT.job'),
    planId: plan.id,
    format: 'job',
    jobNumber: 7,
    bufferFeet: 100,
    subject,
    kind,
    method,
    basis: job.basis,
    asOf: '2026-07-01T09:00:00.000Z',
    madeAt: '2026-07-01T10:00:00.000Z',
    squareMetres: 4046.8564224,
    sites: job.blocks.map(({ id, version }) => ({ id, version })),
    exclusions: job.exclusions.map(({ id }) => ({ overlayFeatureId: id, bufferFeet: 100 })),
    warnings: [],
  };
}

test('a source is revalidated by its tag, which changes with the exclusions', async ({
  planner,
  supervisor,
}) => {
  const plan = await addPlan(planner, [await approvedBlock({ planner, supervisor })]);
  const tag = (await planner.send('GET', sourcePath(plan))).headers.get('etag');
  const ask = () => planner.send('GET', sourcePath(plan), undefined, { 'if-none-match': tag });
  expect((await ask()).status).toBe(304);
  await addExclusions(planner, [feature(point(30, 15))], { bufferFeet: 50 });
  expect((await ask()).body.job.exclusions).toHaveLength(1);
  await expect(planner.get(`${sourcePath(plan)}&bufferFt=9`)).rejects.toThrow('400');
});

test('a draft is recorded once, as made, and goes out of date like any file', async ({
  planner,
  supervisor,
}) => {
  const plan = await addPlan(planner, [await approvedBlock({ planner, supervisor })]);
  const record = await planner.post('/exports/drafts', await draftOf(planner, plan));
  expect(record).toMatchObject({
    fileName: '7 DRAFT.job',
    acres: 1,
    createdAt: '2026-07-01T10:00:00.000Z',
    draftAsOf: '2026-07-01T09:00:00.000Z',
    plans: [{ id: plan.id }],
    isOutdated: false,
  });
  expect(String(await planner.get(`/exports/${record.id}/file`))).toBe('.JOB 7 TUESDAY');
  expect((await planner.post('/exports/drafts', await draftOf(planner, plan))).id).toBe(record.id);
  await addExclusions(planner, [feature(point(15, 15))], { bufferFeet: 50 });
  expect((await planner.get(`/exports/${record.id}`)).isOutdated).toBe(true);
});

test('a draft is recorded even when its plan has been deleted', async ({
  planner,
  supervisor,
  admin,
}) => {
  const plan = await addPlan(planner, [await approvedBlock({ planner, supervisor })]);
  const draft = await draftOf(planner, plan);
  await remove(admin, '/treatment-plans', plan);
  await expect(admin.post('/exports/drafts', draft)).rejects.toThrow('no upload');
  expect(await planner.post('/exports/drafts', draft)).toMatchObject({
    subject: 'Tuesday flight',
    plans: [],
    blocks: [{ name: 'North Marsh' }],
    warnings: ['Its plan was deleted before it could be recorded.'],
    isOutdated: true,
  });
});
