import { expect } from 'vitest';
import { addPrice, chargesOf, setOutForRanch, step } from '../support/billing';
import { DAY, test } from '../support/district';
import { revise, strike } from '../support/field-work';
import {
  addPlan,
  addSite,
  approvedBlock,
  configure,
  decide,
  movePlan,
  remove,
  setActive,
} from '../support/records';
import { point, square } from '../support/shapes';

test('labour, equipment and material are priced in exact cents', async ({ admin, planner }) => {
  const day = await setOutForRanch({ admin, planner });
  const equipment = await admin.post('/equipment', { name: 'Blower', kind: 'backpack', code: 'B' });
  await addPrice(admin, 'equipment', 1005);
  await day.visit(20);
  await day.visit(null);
  await day.treat({ billableMinutes: 30, equipmentId: equipment.id, products: [day.product(100)] });
  const invoice = await day.draft();
  expect(chargesOf(invoice)).toEqual([
    ['labour', 20, 'min', 1667],
    ['labour', 30, 'min', 2500],
    ['equipment', 30, 'min', 503],
    ['material', 0.78125, 'gal', 10_156],
  ]);
  expect(invoice).toMatchObject({ status: 'draft', number: null, totalCents: 14_826 });
  expect(await admin.get('/unbilled-work')).toEqual([]);
});

test("work takes its own day's price, and the customer's own before the district's", async ({
  district,
  admin,
  planner,
}) => {
  const day = await setOutForRanch({ admin, planner });
  const other = await admin.post('/customers', { name: 'Other' });
  await addPrice(admin, 'labour', 100, { customerId: other.id });
  await addPrice(admin, 'labour', 200, { actionTypeId: 1 });
  await setActive(
    admin,
    '/price-schedules',
    await addPrice(admin, 'labour', 300, { actionTypeId: 2 }),
    false,
  );
  await addPrice(admin, 'labour', 6000, { effectiveOn: '2026-07-02' });
  const own = { customerId: day.ranch.id, effectiveOn: '2026-06-01', expiresOn: '2026-06-30' };
  await addPrice(admin, 'labour', 400, own);
  await addPrice(admin, 'labour', 4000, {
    ...own,
    effectiveOn: '2026-07-03',
    expiresOn: '2026-07-03',
  });
  await addPrice(admin, 'labour', 7000, { effectiveOn: '2026-07-03' });
  await expect(addPrice(admin, 'labour', 1)).rejects.toThrow('already has this effective date');
  await expect(addPrice(admin, 'material', 1)).rejects.toThrow('Please select material');
  // Eleven at night, when it is already the next day in UTC.
  district.wait(13 * 60);
  for (let night = 0; night < 4; night++) {
    const visit = { siteId: day.site.id, siteVisitTypeId: 1, billableMinutes: 60 };
    await (await district.as('planner')).post('/site-visits', visit);
    district.wait(DAY);
  }
  const office = await district.as('admin');
  const draft = (period) => office.post('/invoices', { customerId: day.ranch.id, ...period });
  const amountsOf = ({ lines }) => lines.map(({ amountCents }) => amountCents);
  expect(amountsOf(await draft({ from: '2026-07-02', to: '2026-07-03' }))).toEqual([6000, 4000]);
  expect(amountsOf(await draft())).toEqual([5000, 7000]);
});

test('work is held back whole until each part of it has a price', async ({ admin, planner }) => {
  const day = await setOutForRanch({ admin, planner });
  const equipment = await admin.post('/equipment', { name: 'Blower', kind: 'backpack', code: 'B' });
  await day.treat({ billableMinutes: 60, equipmentId: equipment.id });
  expect(await day.unbilled()).toMatchObject({ lines: [], unpriced: [{ lacks: ['Blower'] }] });
  expect(await admin.get('/unbilled-work')).toMatchObject([
    { jobs: 1, unpriced: 1, amountCents: 0 },
  ]);
  await expect(day.draft()).rejects.toThrow('there is no price for Blower');
  await addPrice(admin, 'equipment', 0);
  expect(chargesOf(await day.draft())).toEqual([
    ['labour', 60, 'min', 5000],
    ['material', 1, 'gal', 13_000],
  ]);
});

test('only standing work of a billable kind, at a billable site, is billed', async ({
  admin,
  planner,
}) => {
  const day = await setOutForRanch({ admin, planner });
  const free = await addSite(planner, { geometry: point(50, 50), customerId: day.ranch.id });
  expect(free).toMatchObject({ billable: false, customer: null });
  await day.visit(60, { siteId: free.id });
  await strike(planner, '/site-visits', await day.visit(60));
  await day.visit(6);
  await planner.post('/activities', { actionTypeId: 4, closesId: day.activity.id });
  await day.visit(60);
  expect(chargesOf(await day.unbilled())).toEqual([['labour', 6, 'min', 500]]);
  expect((await admin.get(`/sites?customerIds=${day.ranch.id}`)).items).toMatchObject([
    { id: day.site.id, customer: 'Ranch & Sons' },
  ]);
  await admin.put(`/customers/${day.ranch.id}`, { ...day.ranch, billedFrom: '2026-07-02' });
  await expect(day.draft()).rejects.toThrow('has no unbilled work');
});

test('a flight is billed by the acre, with a minimum, for a block or a whole plan', async ({
  admin,
  planner,
  supervisor,
}) => {
  const day = await setOutForRanch({ admin, planner });
  const people = { planner, supervisor };
  const own = await approvedBlock(people, { customerId: day.ranch.id });
  const others = await approvedBlock(people, { name: 'Public marsh', geometry: square(60, 60) });
  const fly = (acres, more = {}) =>
    day.treat({
      siteId: own.id,
      method: 'aircraft',
      acres,
      products: [day.product(acres)],
      ...more,
    });
  const aerial = { kind: 'adulticide', method: 'aircraft', effectiveOn: '2026-01-01' };
  await fly(12.8);
  expect((await day.unbilled()).unpriced).toMatchObject([{ lacks: ['12.8 ac by aircraft'] }]);
  const small = { name: 'Small', mostAcres: 100, acreCents: 725, minimumCents: 50_000 };
  await admin.post('/aerial-price-schedules', { ...aerial, ...small });
  const large = { name: 'Large', leastAcres: 100.001, acreCents: 333, materialId: day.material.id };
  await admin.post('/aerial-price-schedules', { ...aerial, ...large });
  for (const blocks of [[own], [own, others]]) {
    const plan = await addPlan(planner, blocks, { kind: 'adulticide' });
    await movePlan(supervisor, plan, 'scheduled');
    await fly(100.5, { siteId: null, planId: plan.id });
  }
  expect(chargesOf(await day.draft())).toEqual([
    ['aerial', 1, '', 50_000],
    ['material', 0.1, 'gal', 1300],
    ['aerial', 100.5, 'ac', 33_467],
  ]);
});

test('simultaneous drafts bill each piece of work once', async ({ admin, planner, supervisor }) => {
  const day = await setOutForRanch({ admin, planner });
  for (const minutes of [6, 12, 18]) await day.visit(minutes);
  const tires = { collectedOn: '2026-07-01', generator: 'Barn', truckTires: 4, feeCents: 2400 };
  await admin.post('/tire-collections', { ...tires, customerId: day.ranch.id });
  const answers = await Promise.all(
    [admin, supervisor, admin, supervisor, admin, supervisor].map((client) =>
      client.send('POST', '/invoices', { customerId: day.ranch.id }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409, 409]);
  expect((await admin.get('/invoices')).items).toMatchObject([{ totalCents: 5400 }]);
});

test('a correction that races a draft is either billed or refused', async ({ admin, planner }) => {
  const day = await setOutForRanch({ admin, planner });
  for (let turn = 0; turn < 6; turn++) {
    const visit = await day.visit(6);
    const changes = { siteVisitTypeId: 1, billableMinutes: 12 };
    const [, { value: invoice }] = await Promise.allSettled([
      revise(planner, '/site-visits', visit, changes),
      day.draft(),
    ]);
    const { billableMinutes } = await planner.get(`/site-visits/${visit.id}`);
    expect(invoice.lines).toMatchObject([{ quantity: billableMinutes }]);
  }
});

test('billed work cannot change until it is off its invoice', async ({ admin, planner }) => {
  const day = await setOutForRanch({ admin, planner });
  const [visit, treatment] = [await day.visit(60), await day.treat({ billableMinutes: 6 })];
  const correct = () =>
    revise(planner, '/site-visits', visit, { siteVisitTypeId: 1, billableMinutes: 30 });
  const draft = await day.draft();
  await expect(strike(planner, '/treatments', treatment)).rejects.toThrow(`Draft ${draft.id}`);

  const shorter = await admin.delete(`/invoices/${draft.id}/lines/${draft.lines[2].id}`);
  expect([chargesOf(shorter), shorter.totalCents]).toEqual([[['labour', 60, 'min', 5000]], 5000]);
  expect((await day.unbilled()).lines).toHaveLength(2);
  await strike(planner, '/treatments', treatment);

  const issued = await step(admin, shorter, 'issue');
  await expect(correct()).rejects.toThrow('This work is on invoice INV-00001');
  const voided = await step(admin, issued, 'void', { reason: 'Too many minutes' });
  expect(voided).toMatchObject({ number: 'INV-00001', balanceCents: 0, totalCents: 5000 });
  await correct();
  await remove(admin, '/invoices', await day.draft());
  expect(await step(admin, await day.draft(), 'issue')).toMatchObject({
    number: 'INV-00002',
    totalCents: 2500,
  });
});

test('work is billed once it is approved, and never while it is sent back', async ({
  admin,
  planner,
}) => {
  const day = await setOutForRanch({ admin, planner });
  const lines = async () => (await day.unbilled()).lines.length;
  await day.visit(60);
  const closed = await planner.post(`/activities/${day.activity.id}/close`);
  const [sent] = await decide(admin, '/activities', [closed], 'rejected', 'Too long');
  expect(await lines()).toBe(0);
  const again = await planner.post(`/activities/${sent.id}/resubmit`, sent);
  expect(await lines()).toBe(1);
  await configure(admin, { BILL_APPROVED_ONLY: true });
  expect(await lines()).toBe(0);
  await decide(admin, '/activities', [again]);
  expect(await lines()).toBe(1);
});
