import { expect } from 'vitest';
import { test } from '../support/district';
import { revise, strike } from '../support/field-work';
import { addSite, remove } from '../support/records';

const PATH = '/fish-requests';
const RESIDENT = { requester: 'Ada Pond', address: '4 Heron Way', handover: 'pickUp' };

const step = (client, { id, version }, name, body) =>
  client.post(`${PATH}/${id}/${name}`, { version, ...body });

async function stockingFrom(admin) {
  const tank = { name: 'Tank 1', fishCounted: 1000, countedOn: '2026-06-15' };
  const { id: fishTankId } = await admin.post('/fish-tanks', tank);
  return { fishTankId, fishStocked: 150, isClosedWater: true };
}

test('fish go only into closed water, and are followed up', async ({ admin, planner }) => {
  const stocking = await stockingFrom(admin);
  await expect(admin.post(PATH, {})).rejects.toThrow('Please select a site, or enter who');
  await expect(admin.post(PATH, { requester: 'Ada' })).rejects.toThrow('address of the water');
  const request = await admin.post(PATH, RESIDENT);
  const stock = (more) => step(admin, request, 'stock', { ...stocking, ...more });
  await expect(stock({ isClosedWater: false })).rejects.toMatchObject({
    errors: { isClosedWater: 'Fish may only go into water that they cannot leave' },
  });
  await expect(stock({ stockedOn: '2026-07-02' })).rejects.toThrow('after today');
  await expect(step(admin, request, 'follow-up', { outcome: 'gone' })).rejects.toThrow('No fish');
  const mistyped = await stock({ fishStocked: 50_000 });
  const { version } = await step(admin, mistyped, 'unstock', { reason: 'It was 50' });
  const stocked = await stock({ version, stockedOn: '2026-06-20', followUpDueOn: '2026-07-01' });
  await expect(stock({ version: stocked.version })).rejects.toThrow('already stocked');
  await expect(remove(admin, PATH, stocked)).rejects.toThrow('already stocked');
  const earlier = { ...stocking, stockedOn: '2025-12-31' };
  await step(admin, await admin.post(PATH, RESIDENT), 'stock', earlier);
  expect(await planner.get('/fish-totals')).toMatchObject({
    waiting: 0,
    followUpsDue: 1,
    stockingsThisYear: 1,
    fishThisYear: 150,
    tanks: [{ name: 'Tank 1', fishLeft: 850 }],
  });

  expect((await admin.get(`${PATH}?isDue=true`)).items).toMatchObject([{ id: stocked.id }]);

  const followUp = (more) => step(admin, stocked, 'follow-up', { outcome: 'gone', ...more });
  await expect(followUp({ followedUpOn: '2026-06-19' })).rejects.toThrow('before the stocking');
  expect(await followUp({ restock: true })).toMatchObject({
    status: 'followedUp',
    outcome: 'gone',
  });
  const [again] = (await admin.get(`${PATH}?statuses=requested&search=heron`)).items;
  expect(again).toMatchObject(RESIDENT);
  expect(await step(admin, again, 'cancel', { reason: 'It drains to the creek' })).toMatchObject({
    status: 'cancelled',
  });
});

test('a quick entry raises one request for its site, and can take it back', async ({ planner }) => {
  const { id: siteId } = await addSite(planner);
  await planner.post('/activities', { actionTypeId: 1 });
  const entry = { siteId, siteVisitTypeId: 1, requestsFish: true };
  const statuses = async () =>
    (await planner.get(`${PATH}?siteId=${siteId}&order=asc`)).items.map(({ status }) => status);
  const visit = await planner.post('/site-visits', entry);
  await planner.post('/site-visits', entry);
  expect((await planner.get(PATH)).items).toMatchObject([
    { name: 'Mill Pond', operationId: visit.id },
  ]);
  const unasked = await revise(planner, '/site-visits', visit, { ...entry, requestsFish: false });
  const asked = await revise(planner, '/site-visits', unasked, entry);
  expect(await statuses()).toEqual(['cancelled', 'requested']);
  await strike(planner, '/site-visits', asked);
  expect(await statuses()).toEqual(['cancelled', 'cancelled']);
});

test('a delivery during an activity is also a visit to its site', async ({ district, admin }) => {
  const [stocking, technician] = [await stockingFrom(admin), await district.as('technician')];
  const { id: siteId } = await addSite(admin);
  const both = await Promise.allSettled([1, 2].map(() => admin.post(PATH, { siteId })));
  expect(both.map(({ reason }) => reason?.detail).sort()).toEqual([
    'This site is already waiting for fish',
    undefined,
  ]);
  await technician.post('/activities', { actionTypeId: 1 });
  const request = both.find(({ value }) => value).value;
  await step(technician, request, 'stock', stocking);
  await expect(step(technician, request, 'stock', stocking)).rejects.toThrow('409');
  expect((await admin.get(`/operations?siteId=${siteId}`)).items).toMatchObject([
    { summary: 'Fish Present', comments: 'Stocked 150 fish.' },
  ]);
});
