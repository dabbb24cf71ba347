import { expect } from 'vitest';
import { test } from '../support/district';
import { addPlan, approvedBlock, clearPlan } from '../support/records';
import { point, square } from '../support/shapes';
import { addEntry, revisePlan, soundPlan } from '../support/spray-safety';

test('a plan that moves onto a hive’s days goes stale, and one whose day has gone is a DRAFT', async ({
  admin,
  planner,
  supervisor,
  district,
}) => {
  const flight = await soundPlan({ admin, planner, supervisor });
  const { plan } = flight;
  const exportBy = (client) =>
    client.post('/exports', { planIds: [plan.id], format: 'job', fileName: '7' });
  const nameOf = async ({ id }) =>
    (await planner.send('GET', `/exports/${id}/file`)).headers.get('content-disposition');
  await addEntry(planner, { effectiveOn: '2026-07-10' });
  await flight.check();
  const file = await exportBy(planner);
  expect(await nameOf(file)).toContain('"7.job"');
  expect(await flight.revise({ scheduledAt: '2026-07-11T22:00:00-04:00' })).toMatchObject({
    isStale: true,
  });
  expect(await nameOf(file)).toContain('"DO NOT FLY 7.job"');

  await clearPlan(planner, plan);
  expect((await exportBy(planner)).fileName).toBe('7.job');
  district.wait(12 * 24 * 60);
  expect((await exportBy(await district.as('planner'))).fileName).toBe('7 DRAFT.job');
});

test('a file goes stale for a hive in a block that has since left its plan', async ({
  admin,
  planner,
  supervisor,
}) => {
  const kept = await approvedBlock({ planner, supervisor });
  const dropped = await approvedBlock(
    { planner, supervisor },
    { name: 'Far', geometry: square(80, 10) },
  );
  const plan = await addPlan(planner, [kept, dropped]);
  await planner.post('/exports', { planIds: [plan.id], format: 'job', fileName: '7' });
  await revisePlan(planner, plan, { blockIds: [kept.id] });
  await addEntry(admin, { geometry: point(85, 15) });
  expect((await planner.get(`/treatment-plans/${plan.id}`)).isStale).toBe(true);
});
