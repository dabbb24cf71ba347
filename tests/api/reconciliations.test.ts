import { expect } from 'vitest';
import { test } from '../support/district';
import { decide, remove } from '../support/records';
import { addStores } from '../support/stock';

const PATH = '/inventory-reconciliations';

/** A truck that the books say holds 10 gallons at $100, and a technician counting it. */
async function startCounting(district, admin) {
  const stores = await addStores(admin);
  await stores.receive(30);
  await stores.move(10, stores.yard, stores.truck);
  district.wait(10);
  const technician = await district.as('technician');
  const { id } = await technician.post(PATH, { placeId: stores.truck });
  const read = () => technician.get(`${PATH}/${id}`);
  async function enter(counted, reason = '', more = {}) {
    const { version, lines } = await read();
    const filled = lines.map((line) => ({ ...line, counted, reason }));
    return technician.put(`${PATH}/${id}`, { version, lines: filled, ...more });
  }
  const submit = async () => technician.post(`${PATH}/${id}/submit`, await read());
  return { ...stores, technician, read, enter, submit };
}

test('a variance needs a reason past the percentage or the value of its class', async ({
  district,
  admin,
}) => {
  const { enter, submit, read } = await startCounting(district, admin);
  await expect(submit()).rejects.toThrow('Please count 1 more line');
  await enter(9.79);
  await expect(submit()).rejects.toThrow('Please give a reason on 1 line');
  const own = { name: 'Adulticides', itemClassId: 2, percent: 10, valueCents: 2000 };
  const tolerance = await admin.post('/reconciliation-variances', own);
  await expect(submit()).rejects.toThrow('Please give a reason');
  await enter(9.8);
  expect(await submit()).toMatchObject({ status: 'pending', varianceCents: -2000 });
  await remove(admin, '/reconciliation-variances', tolerance);
  expect((await read()).lines).toMatchObject([{ book: 10, counted: 9.8, tolerancePercent: 10 }]);
  await expect(enter(10)).rejects.toThrow('waiting for approval');
});

test('only the reconciliation groups see and approve a count, which adjusts the ledger once', async ({
  district,
  admin,
  supervisor,
}) => {
  const { enter, submit, technician, held, reverse } = await startCounting(district, admin);
  await enter(8.5, 'Leaking tank');
  const sent = await submit();
  expect(await held()).toEqual({ 'Yard A': 20, 'Truck A': 10 });
  for (const other of [technician, await district.as('system')]) {
    expect((await other.get('/approvals')).total).toBe(0);
    await expect(decide(other, PATH, [sent])).rejects.toMatchObject({ status: 403 });
  }
  const { items } = await supervisor.get('/approvals');
  expect(items).toMatchObject([{ kind: 'reconciliation', varianceCents: -15_000 }]);
  const twice = await Promise.allSettled(
    [supervisor, admin].map((one) => decide(one, PATH, items)),
  );
  expect(twice.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect(await held()).toEqual({ 'Yard A': 20, 'Truck A': 8.5 });
  const [entry] = (await admin.get('/stock-movements?kinds=count')).items;
  expect(entry).toMatchObject({ quantity: 1.5, reason: 'Leaking tank', createdBy: 'technician' });
  expect(entry.approvedBy).toMatch(/supervisor|admin/);
  await expect(reverse(entry)).rejects.toThrow('Count again');
  await expect(remove(admin, PATH, { ...sent, version: sent.version + 1 })).rejects.toThrow(
    'final',
  );
});

test('a group that approves only counts still has a queue', async ({ district, admin }) => {
  const { enter, submit } = await startCounting(district, admin);
  await enter(10);
  await submit();
  const group = await admin.get('/access-groups/7');
  const rights = { reconciliations: ['list', 'status'] };
  await admin.put('/access-groups/7', { ...group, rights, approvesReconciliations: true });
  const lab = await district.as('lab');
  await decide(lab, PATH, (await lab.get('/approvals')).items);
  expect((await admin.get(PATH)).items).toMatchObject([{ status: 'approved', varianceCents: 0 }]);
});

test('what moves after the count stays out of its variance', async ({ district, admin }) => {
  const { enter, submit, move, yard, truck, held } = await startCounting(district, admin);
  await enter(9, 'Short');
  district.wait(5);
  await move(5, yard, truck);
  const sent = await submit();
  expect(sent).toMatchObject({ laterEntries: 1, lines: [{ book: 10 }] });
  await move(2, truck, yard);
  await decide(admin, PATH, [sent]);
  expect(await held()).toEqual({ 'Yard A': 17, 'Truck A': 12 });
});

test('a late entry dated before a count sends it back, or flags the place once approved', async ({
  district,
  admin,
}) => {
  const { enter, submit, move, reverse, truck, held, read } = await startCounting(district, admin);
  const spill = { kind: 'spill', reason: 'Forgotten', movedAt: '2026-07-01T14:05:00Z' };
  await enter(9, 'Short');
  const sent = await submit();
  const [early] = await move(1, truck, null, spill);
  await expect(decide(admin, PATH, [sent])).rejects.toThrow('have changed its books');
  await decide(admin, PATH, [sent], 'rejected', 'The spill explains it');
  expect(await read()).toMatchObject({ status: 'rejected', lines: [{ book: 9, counted: 9 }] });
  await decide(admin, PATH, [await submit()]);
  expect([await held(), await admin.get('/alerts')]).toEqual([{ 'Yard A': 20, 'Truck A': 9 }, []]);
  await expect(reverse(early)).rejects.toThrow('already made up for');
  await move(1, truck, null, spill);
  expect(await admin.get('/alerts')).toMatchObject([
    { kind: 'needsCount', id: truck, detail: expect.stringContaining('before the last count') },
  ]);
});

test('a lot that was found is added, and a place has one open count', async ({
  district,
  admin,
}) => {
  const { receive, truck, read, submit, technician, held } = await startCounting(district, admin);
  const { lotId } = await receive(4, { lot: 'B' });
  await expect(admin.post(PATH, { placeId: truck })).rejects.toThrow('Please finish the count');
  const { id, lines } = await read();
  const save = (...more) =>
    technician.put(`${PATH}/${id}`, { version: 1, lines: [{ ...lines[0], counted: 10 }, ...more] });
  await expect(save({ lotId: 99, counted: 1 })).rejects.toThrow('There is no lot 99');
  await expect(save(lines[0])).rejects.toThrow('on the sheet twice');
  await save({ lotId, counted: 1, reason: 'Behind the seat' });
  expect(String(await technician.get(`${PATH}/${id}/sheet`))).toMatch(/^%PDF/);
  await decide(admin, PATH, [await submit()]);
  expect(await held()).toMatchObject({ 'Truck A': 10, 'Truck B': 1 });
});
