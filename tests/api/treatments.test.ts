import { expect } from 'vitest';
import { test } from '../support/district';
import { BRIQUET, revise, setOut, strike } from '../support/field-work';
import { addExclusions, addPlan, approvedBlock, movePlan, remove } from '../support/records';
import { feature, point } from '../support/shapes';
import { expectBalancesToAddUp, UNITS } from '../support/stock';

test("a treatment draws from the activity's vehicle, and sets what its site shows", async ({
  admin,
  planner,
  district,
}) => {
  const { treat, held, state, site } = await setOut({ admin, planner }, BRIQUET);
  expect(await treat()).toMatchObject({
    summary: '128 fl oz Testolarv',
    stockPlace: 'Truck',
    treatmentKind: 'larvicide',
    day: '2026-07-01',
    residualUntil: '2026-07-31',
    reinspectOn: '2026-07-31',
    costCents: 10_000,
    products: [{ lot: 'A', rate: 1, rateVerdict: 'within', costCents: 10_000 }],
  });
  expect(await held()).toEqual({ 'Truck A': 9, 'Yard A': 20 });
  expect((await planner.get(`/sites/${site.id}`)).nextDueOn).toBe('2026-07-31');
  expect(await state()).toMatchObject({
    lastTreatedAt: '2026-07-01T14:00:00.000Z',
    lastMaterial: 'Testolarv',
    residualDaysLeft: 30,
  });

  district.wait(28 * 24 * 60);
  const supervisor = await district.as('supervisor');
  expect((await supervisor.get(`/sites/${site.id}/field-state`)).residualDaysLeft).toBe(2);
  expect(await supervisor.get('/today/ending-residuals')).toMatchObject({
    total: 1,
    items: [{ site: 'Mill Pond', residualUntil: '2026-07-31' }],
  });
});

test('a correction redraws the stock, and a deletion puts it and the site back', async ({
  admin,
  planner,
}) => {
  const day = await setOut({ admin, planner }, BRIQUET, { nextDueOn: '2026-07-02' });
  const entries = async () => (await admin.get('/stock-movements')).total;
  const first = await day.treat();
  const before = await entries();
  const noted = await revise(planner, '/treatments', first, { comments: 'By the dam' });
  expect([await entries(), noted.products]).toEqual([before, first.products]);

  const less = await revise(planner, '/treatments', noted, { products: [day.product(64)] });
  expect([less.costCents, await day.held()]).toEqual([5000, { 'Truck A': 9.5, 'Yard A': 20 }]);
  await expect(revise(planner, '/treatments', noted, { acres: 1 })).rejects.toThrow('409');

  await expect(strike(planner, '/treatments', less, '')).rejects.toThrow('why it is deleted');
  await strike(planner, '/treatments', less);
  expect(await day.held()).toEqual({ 'Truck A': 10, 'Yard A': 20 });
  expect(await day.state()).toMatchObject({ lastTreatedAt: null, nextDueOn: '2026-07-02' });
  expect((await planner.get('/treatments')).total).toBe(0);
  const [kept] = (await planner.get('/treatments?deleted=true')).items;
  expect(kept).toMatchObject({ summary: '64 fl oz Testolarv', deletedReason: 'Wrong site' });
  await expect(strike(planner, '/treatments', kept)).rejects.toThrow('was deleted');
  const history = await planner.get(`/treatments/${first.id}/history`);
  expect(history.map(({ action }) => action)).toEqual([
    'deleted',
    'corrected',
    'corrected',
    'recorded',
  ]);
  await expectBalancesToAddUp(admin);
});

test('a fault in its second product leaves no record and draws nothing', async ({
  admin,
  planner,
}) => {
  const { treat, product, held } = await setOut({ admin, planner });
  const refusal = await treat({ products: [product(64), product(10, { lotId: 999 })] }).catch(
    (error) => error,
  );
  expect(refusal.errors).toEqual({ 'products.1.lotId': 'That lot is not one of this material' });
  await expect(treat({ products: [product(1, { unitId: UNITS.pound })] })).rejects.toThrow(
    'only by a density',
  );
  await expect(treat({ justification: '' })).rejects.toThrow('surveillance that justified it');
  expect([(await planner.get('/operations')).total, (await held())['Truck A']]).toEqual([0, 10]);
});

test('sent twice, even at once, it is one record and one draw', async ({ admin, planner }) => {
  const { treatment, held } = await setOut({ admin, planner });
  const send = () => planner.post('/treatments', treatment(), { 'idempotency-key': 'a-first-try' });
  const answers = [...(await Promise.all([send(), send()])), await send()];
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
  expect([(await planner.get('/treatments')).total, (await held())['Truck A']]).toEqual([1, 9]);
});

test('a rate outside the label needs a reason, and what really happened is flagged', async ({
  admin,
  planner,
}) => {
  const label = { mostWindMph: 10, retreatmentDays: 3 };
  const { treat, product, held } = await setOut({ admin, planner }, label);
  // Two lines of one material are one rate, whatever their units.
  const split = [product(100), product(0.5, { unitId: UNITS.gallon })];
  await expect(treat({ products: split })).rejects.toThrow(
    "1.281 fl oz an acre is above the label's highest rate",
  );
  await expect(treat({ acres: 1000 })).rejects.toThrow("below the label's lowest rate");
  await treat({ products: split, offLabelReason: 'The nozzle stuck.' });

  const { warnings } = await treat({ acres: 1280, products: [product(1280)], windMph: 14 });
  expect(warnings).toEqual([
    expect.stringContaining('No licence is on record'),
    'The wind, 14 mph, was above the 10 mph on the label of Testocide.',
    'Testocide was last used here 0 days before, and its label asks for 3.',
    expect.stringContaining('flagged to be counted'),
  ]);
  expect((await held())['Truck A']).toBe(-1.28125);
  expect((await planner.get('/treatments?hasWarnings=true')).total).toBe(2);
  expect((await planner.get('/treatments?hasWarnings=false')).total).toBe(0);
});

test('the licence and the label stay as they stood, also through a correction', async ({
  admin,
  planner,
}) => {
  const { treat, material, activity, product } = await setOut(
    { admin, planner },
    { epaNumber: '123-4' },
  );
  const relicense = async (licenceNumber) =>
    revise(admin, '/users', await admin.get(`/users/${activity.userId}`), { licenceNumber });
  await relicense('OLD-1');
  const first = await treat();
  expect(first.warnings).toEqual([]);
  await relicense('NEW-2');
  await revise(admin, '/materials', material, { epaNumber: '999-9', highRate: 0.5 });

  expect(await revise(planner, '/treatments', first, { products: [product(100)] })).toMatchObject({
    licenceNumber: 'OLD-1',
    products: [{ epaNumber: '123-4', label: { highRate: 1.2 }, rateVerdict: 'within' }],
  });
  expect(await treat({ products: [product(60)] })).toMatchObject({
    licenceNumber: 'NEW-2',
    epaNumbers: '999-9',
  });
});

test("a contractor's own product uses no stock, and nothing but a treatment uses a pesticide", async ({
  admin,
  planner,
}) => {
  const { treat, product, held, move, truck } = await setOut({ admin, planner });
  await expect(treat({ usesOwnProduct: true })).rejects.toThrow('name the contractor');
  const flown = await treat({
    usesOwnProduct: true,
    applicator: 'Air Co',
    licenceNumber: 'AE-1',
    products: [product(128, { lot: 'THEIRS' })],
  });
  expect(flown).toMatchObject({ stockPlace: null, costCents: null, products: [{ lot: 'THEIRS' }] });
  expect((await held())['Truck A']).toBe(10);
  await revise(planner, '/treatments', flown, { usesOwnProduct: false });
  expect((await held())['Truck A']).toBe(9);
  await expect(move(1, truck, null, { kind: 'use', reason: 'Sprayed' })).rejects.toThrow(
    'only a treatment uses it up',
  );
});

test('a treatment of a plan counts for its treated blocks, and keeps the plan', async ({
  admin,
  planner,
  supervisor,
}) => {
  const { treat } = await setOut({ admin, planner }, BRIQUET);
  const block = await approvedBlock({ planner, supervisor });
  const draft = await addPlan(planner, [block]);
  await expect(treat({ siteId: null })).rejects.toThrow('Please select a site');
  await expect(treat({ siteId: null, planId: draft.id })).rejects.toThrow('still a draft');
  const plan = await movePlan(planner, draft, 'scheduled');
  expect((await treat({ siteId: null, planId: plan.id })).plan).toBe('Tuesday flight');
  await expect(remove(planner, '/treatment-plans', plan)).rejects.toThrow('1 record in treatments');

  const lastMaterial = async () =>
    (await planner.get(`/sites/${block.id}/field-state`)).lastMaterial;
  expect(await lastMaterial()).toBeNull();
  await movePlan(planner, plan, 'completed');
  expect(await lastMaterial()).toBe('Testolarv');
});

test('a site within an exclusion says so before it is treated, and on the record', async ({
  admin,
  planner,
}) => {
  const { treat, state } = await setOut({ admin, planner }, {}, { acres: 2 });
  // About 330 ft east of the pond.
  const hive = [feature(point(11, 10), { name: 'Hive' })];
  await addExclusions(planner, hive, { name: 'Near', bufferFeet: 300 });
  expect((await state()).exclusions).toEqual([]);
  await addExclusions(planner, hive, { bufferFeet: 350 });
  const warning = 'This site is within the exclusion Hive (Apiaries).';
  expect((await state()).exclusions).toEqual([warning]);
  expect((await treat()).warnings).toEqual(
    expect.arrayContaining([warning, "The area treated is over twice the site's 2 ac."]),
  );
});

test('an applicator may have the longest names that a user can', async ({ admin, planner }) => {
  const { treat } = await setOut({ admin, planner });
  const user = await admin.get(`/users/${(await treat()).applicatorId}`);
  await admin.put(`/users/${user.id}`, {
    ...user,
    firstName: 'a'.repeat(100),
    lastName: 'b'.repeat(100),
  });
  expect((await treat()).applicator).toHaveLength(201);
});
