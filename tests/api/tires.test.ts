import { expect } from 'vitest';
import { step } from '../support/billing';
import { test } from '../support/district';
import { addSite, remove } from '../support/records';

const PATH = '/tire-collections';
const LOAD = { collectedOn: '2026-06-30', generator: 'Corner Garage', passengerTires: 10 };

test('a load needs a source, some tires and a permitted hauler', async ({ admin }) => {
  const hauler = { name: 'Haul Co', permitNumber: 'WT-1', permitExpiresOn: '2026-06-30' };
  const { id: tireHaulerId } = await admin.post('/tire-haulers', hauler);
  const { id: customerId } = await admin.post('/customers', { name: 'Garage' });
  const cases = [
    [{ generator: '' }, 'Please select a site, or enter the generator'],
    [{ siteId: 999 }, 'There is no 999 in sites'],
    [{ passengerTires: 0 }, 'at least one tire'],
    [{ tiresOnRims: 11 }, 'more than all the tires'],
    [{ collectedOn: '2026-07-02' }, 'after today'],
    [{ collectedOn: '2026-07-01', tireHaulerId }, 'had expired'],
    [{ customerId }, 'Please enter the fee'],
  ];
  for (const [fields, message] of cases)
    await expect(admin.post(PATH, { ...LOAD, ...fields })).rejects.toThrow(message);
  const load = await admin.post(PATH, { ...LOAD, tireHaulerId });
  await admin.put(`/tire-haulers/${tireHaulerId}`, { ...hauler, permitNumber: 'WT-2', version: 1 });
  expect(await admin.put(`${PATH}/${load.id}`, { ...load, truckTires: 2 })).toMatchObject({
    tires: 12,
    permitNumber: 'WT-1',
  });
});

test('the totals follow the search and filters of the list', async ({ admin }) => {
  const { id: siteId } = await addSite(admin);
  await admin.post(PATH, { ...LOAD, tiresOnRims: 3, feeCents: 1999, larvae: 'found' });
  await admin.post(PATH, { collectedOn: '2026-05-01', siteId, truckTires: 4, oversizeTires: 1 });
  expect(await admin.get('/tire-totals')).toEqual({
    collections: 2,
    withLarvae: 1,
    passengerTires: 10,
    truckTires: 4,
    oversizeTires: 1,
    tiresOnRims: 3,
    feeCents: 1999,
  });
  for (const query of ['collectedTo=2026-06-29', 'search=mill', 'larvae=unchecked'])
    expect(await admin.get(`/tire-totals?${query}`)).toMatchObject({ collections: 1, feeCents: 0 });
});

test('a fee is invoiced, and its load is fixed while that invoice stands', async ({ admin }) => {
  const { id: customerId } = await admin.post('/customers', { name: 'Garage' });
  const load = await admin.post(PATH, { ...LOAD, feeCents: 3000, customerId });
  const invoice = await step(admin, await admin.post('/invoices', { customerId }), 'issue');
  expect(invoice.lines).toMatchObject([
    { description: 'Removal of 10 waste tires', amountCents: 3000 },
  ]);
  expect((await admin.get(`${PATH}/${load.id}`)).invoice).toBe('INV-00001');
  await expect(admin.put(`${PATH}/${load.id}`, load)).rejects.toThrow('INV-00001');
  await expect(remove(admin, PATH, load)).rejects.toThrow('INV-00001');
  await step(admin, invoice, 'void', { reason: 'Not theirs' });
  await remove(admin, PATH, load);
  expect((await admin.get(`/invoices/${invoice.id}`)).lines).toHaveLength(1);
});
