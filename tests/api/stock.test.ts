import fc from 'fast-check';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { clientOf } from '../support/client';
import { test } from '../support/district';
import { alertsOf, configure, named, remove, setActive } from '../support/records';
import { addStores, expectBalancesToAddUp, UNITS } from '../support/stock';
import { treatments } from '../support/stock-draws';

test('random movements and reversals keep every balance equal to the sum of its entries', async ({
  district,
  admin,
}) => {
  const stores = await addStores(admin);
  const { spray, undo } = treatments(district, stores);
  const places = [stores.yard, stores.locker, stores.truck];
  const step = fc.record({
    action: fc.constantFrom(
      ...['receipt', 'receipt', 'transfer', 'transfer', 'transfer', 'return', 'spill', 'spill'],
      ...['disposal', 'reverse', 'reverse', 'spray', 'undo'],
    ),
    millionths: fc.noBias(fc.integer({ min: 1, max: 9_000_000 })),
    from: fc.constantFrom(...places),
    to: fc.constantFrom(...places),
    lot: fc.constantFrom('A', 'B', 'C'),
    pick: fc.nat(),
  });
  const entries = [];
  const outcomes = new Set();
  for (const [index, given] of fc.sample(step, { seed: 6, numRuns: 240 }).entries()) {
    const { action, from, to, lot, pick } = given;
    const quantity = given.millionths / 1e6;
    const act = {
      receipt: () => stores.receive(quantity, { lot }),
      reverse: () => stores.reverse(entries[pick % entries.length] ?? { id: 1 }),
      spray: async () => void (await spray(1 + (pick % 8), quantity, { placeId: from })),
      undo: () => undo(1 + (pick % 8)),
      transfer: () => stores.move(quantity, from, to, { unitId: UNITS.quart }),
      return: () => stores.move(quantity, from, stores.yard, { kind: 'return' }),
    }[action];
    const before = await stores.held();
    try {
      const writeOff = () => stores.move(quantity, from, null, { kind: action, reason: 'Test' });
      entries.push(...[(await (act ?? writeOff)()) ?? []].flat());
      outcomes.add(`${action} done`);
      // Only a treatment may take a balance below zero, or further below.
      for (const [key, left] of Object.entries(await stores.held()))
        if (action !== 'spray') expect(left).toBeGreaterThanOrEqual(Math.min(0, before[key] ?? 0));
    } catch (error) {
      if (![400, 404, 409].includes(error.status)) throw error;
      outcomes.add(`${action} refused`);
      expect(await stores.held()).toEqual(before);
    }
    if (index % 30 === 29) await expectBalancesToAddUp(admin);
  }
  expect([...outcomes]).toEqual(
    expect.arrayContaining([
      ...['transfer', 'reverse', 'spill'].flatMap((kind) => [`${kind} done`, `${kind} refused`]),
      'spray done',
    ]),
  );
}, 120_000);

test('twenty simultaneous transfers of the last gallon let exactly one through', async ({
  district,
  admin,
}) => {
  const { yard, truck, item, receive, held } = await addStores(admin);
  await receive(1);
  const second = await district.startAnother();
  const clients = [admin, clientOf(second.url, admin.token)];
  const body = {
    kind: 'transfer',
    itemId: item.id,
    quantity: 1,
    fromPlaceId: yard,
    toPlaceId: truck,
  };
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, n) => clients[n % 2].send('POST', '/stock-movements', body)),
  );
  await second.close();
  expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(19).fill(409)]);
  expect(await held()).toEqual({ 'Truck A': 1 });
});

test('amounts add up exactly, in packages and in any unit that converts', async ({ admin }) => {
  const { yard, truck, item, receive, move, held } = await addStores(admin);
  await receive(1, { inPackages: true });
  for (const quantity of [0.1, 0.2]) await move(quantity, yard, truck);
  await move(32, yard, truck, { unitId: UNITS.fluidOunce });
  await move(0.000001, yard, truck);
  expect(await held()).toEqual({ 'Yard A': 29.449999, 'Truck A': 0.550001 });
  const card = await admin.get(`/stock-card-entries?itemId=${item.id}&placeIds=${truck}&order=asc`);
  expect(card.items.map(({ balance }) => balance)).toEqual([0.1, 0.3, 0.55, 0.550001]);
  expect(String(await admin.get('/stock-balances/csv'))).toContain('29.449999');
});

test('weight and volume mix only once the material has a density', async ({ admin }) => {
  const { material, receive, held } = await addStores(admin);
  await expect(receive(73, { unitId: UNITS.pound })).rejects.toMatchObject({
    errors: { unitId: expect.stringContaining('only by a density') },
  });
  const sack = { name: 'Sack', itemClassId: 2, materialId: material.id, unitId: UNITS.pound };
  await expect(admin.post('/inventory-items', sack)).rejects.toThrow('only by a density');
  await admin.put(`/materials/${material.id}`, { ...material, poundsPerGallon: 7.3 });
  await receive(73, { unitId: UNITS.pound });
  expect(await held()).toEqual({ 'Yard A': 10 });
});

test('the lot that expires first goes first, and an expired one only when it is named', async ({
  admin,
}) => {
  const { yard, truck, receive, move, held } = await addStores(admin);
  await receive(5, { lot: 'Late', expiresOn: '2028-01-01' });
  await receive(5, { lot: 'Soon', expiresOn: '2026-07-01' });
  const { lotId } = await receive(5, { lot: 'Old', expiresOn: '2026-06-30' });
  const moved = await move(7, yard, truck);
  expect(moved.map(({ lot, quantity }) => `${lot} ${quantity}`)).toEqual(['Soon 5', 'Late 2']);
  await expect(move(4, yard, truck)).rejects.toThrow('only 3 gal of Testocide drum that has not');
  await move(1, yard, truck, { lotId });
  await move(4, yard, null, { kind: 'disposal', reason: 'Expired' });
  expect(await held()).toMatchObject({ 'Yard Late': 3, 'Truck Old': 1 });
});

test('a mistake is reversed once, and the ledger itself cannot be changed', async ({
  district,
  admin,
}) => {
  const { yard, truck, receive, move, reverse, held } = await addStores(admin);
  const receipt = await receive(30);
  const [transfer] = await move(10, yard, truck);
  await expect(reverse(receipt)).rejects.toThrow('Yard can give only 20 gal');
  const reversal = await reverse(transfer);
  expect(reversal).toMatchObject({ reversesId: transfer.id, fromPlace: 'Truck', toPlace: 'Yard' });
  await expect(reverse(transfer)).rejects.toThrow('already reversed');
  await expect(reverse(reversal)).rejects.toThrow('A reversal is final');
  expect(await held()).toEqual({ 'Yard A': 30 });
  for (const change of [
    sql`update stock_movements set quantity = 1`,
    sql`delete from stock_movements`,
  ])
    await expect(district.services.database.transact((trx) => change.execute(trx))).rejects.toThrow(
      'only ever added to',
    );
});

test('a lot costs the average of its receipts, less those that were reversed', async ({
  admin,
}) => {
  const { yard, truck, receive, move, reverse } = await addStores(admin);
  await receive(10, { costCents: 100_000 });
  await receive(10, { lot: ' a', costCents: 140_000 });
  await reverse(await receive(10, { costCents: 9_000_000 }));
  expect(await move(1, yard, truck)).toMatchObject([{ valueCents: 12_000 }]);
  expect((await admin.get('/stock-levels')).items).toMatchObject([{ valueCents: 240_000 }]);
});

test('what was bought equals what was used plus what is left', async ({ admin }) => {
  const { yard, receive, move, reverse } = await addStores(admin);
  const use = async (gallons) =>
    (await move(gallons, yard, null, { kind: 'spill', reason: 'Test' }))[0];
  await receive(10, { costCents: 100_000 });
  const first = await use(10);
  await receive(10, { costCents: 200_000 });
  expect([first.valueCents, (await use(10)).valueCents]).toEqual([100_000, 200_000]);

  const mistyped = await receive(30, { costCents: 5_400_000 });
  const used = await use(10);
  await receive(30, { costCents: 540_000 });
  await expect(reverse(mistyped)).rejects.toThrow('Reverse those entries first');
  await reverse(used);
  await reverse(mistyped);
  expect((await use(10)).valueCents).toBe(180_000);
});

test('an entry cannot be dated before its stock arrived, nor be reversed into a closed place', async ({
  admin,
}) => {
  const { yard, truck, vehicle, receive, move, reverse } = await addStores(admin);
  await receive(10, { movedAt: '2026-06-01T12:00:00Z' });
  await move(10, yard, truck, { movedAt: '2026-06-20T12:00:00Z' });
  const use = (movedAt) => move(4, truck, null, { kind: 'spill', reason: 'Test', movedAt });
  await expect(use('2026-06-10T12:00:00Z')).rejects.toThrow('not there on that date');
  await use('2026-06-21T12:00:00Z');
  const [emptied] = await move(6, truck, yard);
  await setActive(admin, '/vehicles', vehicle, false);
  await expect(reverse(emptied)).rejects.toThrow('“Truck” is inactive');
});

test('a gallon used by the fluid ounce comes out even, by a conversion that nobody can change', async ({
  admin,
}) => {
  const { yard, receive, move, held } = await addStores(admin);
  await receive(1);
  for (const ounces of [1, 1, 1, 125])
    await move(ounces, yard, null, { kind: 'spill', reason: 'Test', unitId: UNITS.fluidOunce });
  expect(await held()).toEqual({});
  const gallon = await named(admin, '/unit-conversions', 'Gallon to Fluid ounce');
  for (const change of [
    () => admin.put(`/unit-conversions/${gallon.id}`, { ...gallon, factor: 12.8 }),
    () => setActive(admin, '/unit-conversions', gallon, false),
    () => remove(admin, '/unit-conversions', gallon),
  ])
    await expect(change()).rejects.toThrow('standard conversion');
});

test('bad movements are refused at their field, and a retry makes one entry', async ({ admin }) => {
  const { yard, locker, truck, item, receive, move, held } = await addStores(admin);
  await receive(30, { expiresOn: '2028-01-01' });
  for (const [field, attempt] of [
    ['lot', () => receive(1, { lot: '' })],
    ['expiresOn', () => receive(1, { expiresOn: '2029-01-01' })],
    ['toPlaceId', () => receive(1, { toPlaceId: truck })],
    ['movedAt', () => receive(1, { movedAt: '2026-07-02T00:00:00Z' })],
    ['quantity', () => receive(1e9, { costCents: 1 })],
    ['quantity', () => move(0, yard, truck)],
    ['quantity', () => move(0.0000001, yard, truck)],
    ['toPlaceId', () => move(1, yard, yard)],
    ['toPlaceId', () => move(1, yard, locker, { kind: 'return' })],
    ['fromPlaceId', () => move(1, 99, truck)],
    ['reason', () => move(1, yard, null, { kind: 'spill' })],
  ])
    await expect(attempt(), field).rejects.toMatchObject({
      errors: { [field]: expect.any(String) },
    });
  const body = {
    kind: 'transfer',
    itemId: item.id,
    quantity: 1,
    fromPlaceId: yard,
    toPlaceId: truck,
  };
  for (const key of ['once', 'once'])
    await admin.post('/stock-movements', body, { 'idempotency-key': key });
  expect(await held()).toEqual({ 'Yard A': 29, 'Truck A': 1 });
});

test('a place follows its name, and neither it nor an item is put away with stock', async ({
  admin,
}) => {
  const { yard, truck, vehicle, item, receive, move, held } = await addStores(admin);
  const spare = await admin.post('/vehicles', { name: 'Spare', kind: 'truck', code: 'S' });
  await remove(admin, '/vehicles', spare);
  await receive(2);
  await move(2, yard, truck);
  const renamed = await admin.put(`/vehicles/${vehicle.id}`, { ...vehicle, name: 'Van' });
  expect(await held()).toEqual({ 'Van A': 2 });
  await expect(setActive(admin, '/vehicles', renamed, false)).rejects.toThrow('still has stock');
  await expect(setActive(admin, '/inventory-items', item, false)).rejects.toThrow(
    'still has stock',
  );
  await move(2, truck, yard, { kind: 'return' });
  await expect(remove(admin, '/vehicles', renamed)).rejects.toThrow('stock movements');
  await setActive(admin, '/vehicles', renamed, false);
  await expect(move(1, yard, truck)).rejects.toThrow('“Van” is inactive');
});

test('low and expiring stock are alerts for those who may see stock', async ({
  district,
  admin,
}) => {
  const { item, receive } = await addStores(admin);
  await admin.put(`/inventory-items/${item.id}`, { ...item, reorderQuantity: 10 });
  expect(await alertsOf(admin)).toEqual(['Out of stock: Testocide drum']);
  await receive(9, { lot: 'B' });
  expect(await alertsOf(admin)).toEqual(['Low stock: Testocide drum']);
  const { lotId } = await receive(5, { expiresOn: '2026-08-31' });
  expect(await alertsOf(admin)).toEqual([]);
  await configure(admin, { EXPIRY_WARNING_DAYS: 61 });
  expect(await alertsOf(admin)).toEqual(['Testocide drum, lot A, expires soon']);
  await admin.put(`/stock-lots/${lotId}`, { version: 1, code: 'A2', expiresOn: '2026-06-30' });
  expect(await alertsOf(admin)).toEqual([
    'Testocide drum, lot A2, has expired',
    'Low stock: Testocide drum',
  ]);
  expect(await alertsOf(await district.as('dispatcher'))).toEqual([]);
});
