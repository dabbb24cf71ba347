import { expect } from 'vitest';

export const UNITS = { ounce: 1, pound: 2, fluidOunce: 5, quart: 7, gallon: 8, each: 11, bag: 12 };

/** A yard, a locker, a truck, and one liquid adulticide that is bought by the 30 gallon drum. */
export async function addStores(admin, label = {}) {
  const { id: warehouseId } = await admin.post('/warehouses', { name: 'Yard' });
  await admin.post('/lockers', { name: 'Locker', warehouseId });
  const vehicle = await admin.post('/vehicles', { name: 'Truck', kind: 'truck', code: 'T' });
  const material = await admin.post('/materials', {
    name: 'Testocide',
    kind: 'adulticide',
    unitId: UNITS.fluidOunce,
    lowRate: 0.4,
    highRate: 1.2,
    ingredients: [{ name: 'Testrin', poundsPerGallon: 0.73 }],
    ...label,
  });
  const item = await admin.post('/inventory-items', {
    name: 'Testocide drum',
    itemClassId: 2,
    materialId: material.id,
    unitId: UNITS.gallon,
    packageQuantity: 30,
    packageCostCents: 300_000,
  });
  const [locker, truck, yard] = (await admin.get('/stock-places')).map(({ id }) => id);
  const itemId = item.id;
  return {
    yard,
    locker,
    truck,
    vehicle,
    material,
    item,
    receive: (quantity, more = {}) =>
      admin.post('/stock-receipts', {
        itemId,
        toPlaceId: yard,
        quantity,
        lot: 'A',
        costCents: Math.round(quantity * 10_000),
        ...more,
      }),
    move: (quantity, fromPlaceId, toPlaceId, more = {}) =>
      admin.post('/stock-movements', {
        kind: 'transfer',
        itemId,
        quantity,
        fromPlaceId,
        toPlaceId,
        ...more,
      }),
    reverse: ({ id }) => admin.post(`/stock-movements/${id}/reversals`, { reason: 'Mistyped' }),
    /** As "Truck A": quantity. */
    held: async (client = admin) =>
      Object.fromEntries(
        (await client.get(`/stock-balances?itemIds=${itemId}`)).items.map((one) => [
          `${one.place} ${one.lot}`.trim(),
          one.quantity,
        ]),
      ),
  };
}

const exactly = (quantity) => BigInt(quantity.toFixed(6).replace('.', ''));

/** Adds up the whole ledger in integers, and compares it with every balance that is reported. */
export async function expectBalancesToAddUp(client) {
  const all = async (path) => {
    const rows = [];
    for (let page = 1; ; page++) {
      const { items, total } = await client.get(`${path}pageSize=2000&page=${page}`);
      if (rows.push(...items) >= total || items.length === 0) return rows;
    }
  };
  const [byLot, byItem] = [new Map(), new Map()];
  const add = (sums, key, change) => sums.set(key, (sums.get(key) ?? 0n) + change);
  for (const entry of await all('/stock-movements?')) {
    for (const [placeId, sign] of [
      [entry.fromPlaceId, -1n],
      [entry.toPlaceId, 1n],
    ]) {
      if (placeId === null) continue;
      add(byLot, `${placeId} ${entry.lotId}`, sign * exactly(entry.quantity));
      add(byItem, entry.itemId, sign * exactly(entry.quantity));
    }
  }
  const balances = (await all('/stock-balances?')).map((one) => [
    `${one.placeId} ${one.lotId}`,
    exactly(one.quantity),
  ]);
  expect(new Map(balances)).toEqual(new Map([...byLot].filter(([, total]) => total !== 0n)));
  for (const { id, onHand } of await all('/stock-levels?')) {
    const [last] = (await client.get(`/stock-card-entries?itemId=${id}&pageSize=1`)).items;
    const total = byItem.get(id) ?? 0n;
    expect([exactly(onHand), exactly(last?.balance ?? 0)]).toEqual([total, total]);
  }
}
