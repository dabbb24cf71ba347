import { expect } from 'vitest';
import { test } from '../support/district';
import { addPlan, addRoute, approvedBlock, movePlan } from '../support/records';
import { at, takeCall, TYPES } from '../support/requests';
import { line, point, square } from '../support/shapes';
import { addEntry, change } from '../support/spray-safety';
import { addStores } from '../support/stock';

/** What the district says of a spot, for the days around the tests' today. */
async function findingsAt(client, x, y) {
  const query = new URLSearchParams({ ...at(x, y), from: '2026-06-25', to: '2026-07-09' });
  return (await client.get(`/spray-history?${query}&withinFeet=0`)).findings.map(
    ({ finding }) => finding,
  );
}

async function flown(team, blocks, treated, fields = {}) {
  const plan = await addPlan(team.planner, blocks, fields);
  const scheduled = await movePlan(team.planner, plan, 'scheduled');
  return movePlan(team.planner, scheduled, 'partlyTreated', {
    treatedBlockIds: treated.map(({ id }) => id),
  });
}

test('neither a later hive nor a redrawn block changes what a plan sprayed', async ({
  admin,
  planner,
  supervisor,
  district,
}) => {
  const team = { planner, supervisor };
  const done = await approvedBlock(team);
  const left = await approvedBlock(team, { name: 'South Marsh', geometry: square(10, 30) });
  await addEntry(admin, { geometry: point(12, 12) });
  await flown(team, [done, left], [done]);
  const answers = async (client) => [
    await findingsAt(client, 12, 12),
    await findingsAt(client, 18, 18),
    await findingsAt(client, 15, 35),
    await findingsAt(client, 45, 15),
  ];
  expect(await answers(admin)).toEqual([[], ['inArea'], [], []]);

  district.wait(24 * 60);
  const later = await district.as('admin');
  await addEntry(later, { name: 'New hives', geometry: point(18, 18) });
  await change(later, '/blocks', done, { geometry: square(40, 10) });
  expect(await answers(later)).toEqual([[], ['inArea'], [], []]);
});

test('a route counts outside the blocks, and a complaint finds it with no treatment recorded', async ({
  admin,
  planner,
  supervisor,
}) => {
  const team = { planner, supervisor };
  const blocks = [
    await approvedBlock(team),
    await approvedBlock(team, { name: 'South Marsh', geometry: square(10, 30) }),
  ];
  const route = await addRoute(planner, { geometry: line([15, 15], [80, 15]) });
  await addEntry(admin, { geometry: point(50, 15) });
  const fields = { method: 'truck', routeIds: [route.id], swathFeet: 300 };
  const plan = await flown(team, blocks, blocks.slice(0, 1), fields);
  expect(await findingsAt(admin, 70, 15.5)).toEqual(['inArea']);
  expect(await findingsAt(admin, 50, 15)).toEqual([]);
  expect(await findingsAt(admin, 70, 17)).toEqual([]);

  const complaint = await takeCall(admin, { typeIds: [TYPES.exposure], ...at(70, 16) });
  expect(await admin.get(`/service-requests/${complaint.id}/nearby-treatments`)).toMatchObject([
    { planId: plan.id, treatmentId: null, isToxicToBees: false },
  ]);
});

test('a treatment of a block keeps the shape that the block had', async ({
  admin,
  planner,
  supervisor,
  district,
}) => {
  const stores = await addStores(admin);
  const block = await approvedBlock({ planner, supervisor });
  await admin.post('/activities', { actionTypeId: 1 });
  await admin.post('/treatments', {
    siteId: block.id,
    method: 'hand',
    acres: 10,
    applicator: 'Prairie Air',
    usesOwnProduct: true,
    justification: 'Landing rate of 20',
    offLabelReason: 'A trial',
    products: [{ materialId: stores.material.id, quantity: 1, unitId: stores.material.unitId }],
  });
  district.wait(10);
  await change(admin, '/blocks', block, { geometry: square(40, 10) });
  expect([await findingsAt(admin, 15, 15), await findingsAt(admin, 45, 15)]).toEqual([
    ['inArea'],
    [],
  ]);
});
