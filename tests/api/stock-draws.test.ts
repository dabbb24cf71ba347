import { describe, expect } from 'vitest';
import { drawForTreatment } from '../../src/server/features/stock/treatment-use';
import { test } from '../support/district';
import { alertsOf } from '../support/records';
import { addStores, UNITS } from '../support/stock';
import { treatments } from '../support/stock-draws';

describe('a treatment', () => {
  test('draws across lots at their own costs, and a correction puts it all back', async ({
    district,
    admin,
  }) => {
    const stores = await addStores(admin);
    const { spray, undo, drawn } = treatments(district, stores);
    await stores.receive(1, { lot: 'A', expiresOn: '2027-01-01', costCents: 12_800 });
    await stores.receive(1, { lot: 'B', expiresOn: '2028-01-01', costCents: 25_600 });
    await stores.move(2, stores.yard, stores.truck);
    const { draws, warnings } = await spray(7, 160);
    expect(warnings).toEqual([]);
    expect(draws).toMatchObject([
      { quantity: 128, movement: { lot: 'A', quantity: 1, valueCents: 12_800 } },
      { quantity: 32, movement: { lot: 'B', quantity: 0.25, valueCents: 6400 } },
    ]);
    await expect(stores.reverse(draws[0].movement)).rejects.toThrow('Correct the treatment');
    await undo(7);
    await undo(7);
    expect(await stores.held()).toEqual({ 'Truck A': 1, 'Truck B': 1 });
    await spray(7, 64, { lotId: draws[1].movement.lotId });
    expect(await drawn(7)).toMatchObject([{ lot: 'B', quantity: 0.5 }]);
  });

  test('may overdraw, which flags the place and holds back transfers', async ({
    district,
    admin,
  }) => {
    const stores = await addStores(admin);
    const { spray, undo } = treatments(district, stores);
    await stores.receive(30);
    expect(await spray(1, 128)).toMatchObject({
      draws: [{ movement: { lot: 'A', overdrew: true, valueCents: 10_000 } }],
      warnings: [expect.stringContaining('flagged to be counted')],
    });
    expect(await alertsOf(admin)).toEqual(['Truck needs a count']);
    const { lotId } = await stores.receive(5, { lot: 'B' });
    await stores.move(5, stores.yard, stores.truck, { lotId });
    await expect(stores.move(5, stores.truck, stores.yard)).rejects.toThrow('can give only 4 gal');
    await undo(1);
    expect(await alertsOf(admin)).toEqual([]);
  });

  test('is recorded though nothing was ever received, and its flag lasts until a count', async ({
    district,
    admin,
  }) => {
    const stores = await addStores(admin);
    await treatments(district, stores).spray(1, 64);
    expect(await stores.held()).toEqual({ Truck: -0.5 });
    const path = '/inventory-reconciliations';
    const { id, lines } = await admin.post(path, { placeId: stores.truck });
    const counted = [{ ...lines[0], counted: 0, reason: 'Delivery never entered' }];
    await admin.put(`${path}/${id}`, { version: 1, lines: counted });
    const sent = await admin.post(`${path}/${id}/submit`, { version: 2 });
    expect(await alertsOf(admin)).toEqual(['Truck needs a count']);
    await admin.post(`${path}/decisions`, { items: [sent], decision: 'approved' });
    expect([await alertsOf(admin), await stores.held()]).toEqual([[], {}]);
  });

  test('that fails to save takes no stock', async ({ district, admin }) => {
    const stores = await addStores(admin);
    const { write, useOf, spray } = treatments(district, stores);
    await stores.receive(30);
    const failing = write(async (w) => {
      await drawForTreatment(w, useOf(1, 128, { placeId: stores.yard }));
      throw new Error('The treatment was refused');
    });
    await expect(failing).rejects.toThrow('refused');
    await expect(spray(1, 8, { unitId: UNITS.ounce })).rejects.toThrow('only by a density');
    await expect(spray(1, 8, { lotId: 99 })).rejects.toThrow('not one of this material');
    expect(await stores.held()).toEqual({ 'Yard A': 30 });
  });
});
