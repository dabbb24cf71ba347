import { parse } from 'csv-parse/sync';
import readExcel from 'read-excel-file/node';
import { expect } from 'vitest';
import { setOutForRanch, step as stepInvoice } from '../support/billing';
import { DAY } from '../support/district';
import { revise, setOut, strike } from '../support/field-work';
import { textOfPdf } from '../support/pdf';
import { addPlan, addSite, approvedBlock, named } from '../support/records';
import { rowsOf } from '../support/reports';
import { close, takeCall, test, TYPES } from '../support/requests';
import { point, square } from '../support/shapes';
import { UNITS } from '../support/stock';
import { FAN_STOPPED, openLab } from '../support/surveillance';

test('use counts corrections once, deletions never, and a contractor’s product apart', async ({
  admin,
  planner,
}) => {
  const { treat, product } = await setOut({ admin, planner });
  await treat();
  await revise(planner, '/treatments', await treat(), { products: [product(64)] });
  await strike(planner, '/treatments', await treat());
  const quart = product(1, { unitId: UNITS.quart });
  await treat({ applicator: 'Air Co', usesOwnProduct: true, acres: 32, products: [quart] });
  expect(await rowsOf(admin, 'monthly-use', 'months')).toMatchObject([
    { month: '2026-07', county: null, amount: 1.75, unit: 'gal', acres: 288, applications: 3 },
  ]);
  expect(await rowsOf(admin, 'stock', 'products')).toMatchObject([
    { applied: 1.75, notFromStock: 0.25, drawn: 1.5, difference: 0 },
  ]);
  expect(await rowsOf(admin, 'stock', 'items')).toMatchObject([
    { opening: 0, received: 30, used: 1.5, closing: 28.5, closingValue: 2850 },
  ]);
  expect(await rowsOf(admin, 'stock?from=2026-07-02', 'items')).toMatchObject([
    { opening: 28.5, received: 0, used: 0, closing: 28.5 },
  ]);
  expect(await rowsOf(admin, 'npdes-summary', 'ingredients')).toEqual([
    { ingredient: 'Testrin', pounds: 1.2775, leftOut: 0 },
  ]);
  expect(await rowsOf(admin, 'monthly-use?to=2026-06-30', 'months')).toEqual([]);
});

test('a plan across a county line is shared by area, and a block takes its sites’ water', async ({
  admin,
  planner,
  supervisor,
  district,
}) => {
  const { treat } = await setOut({ admin, planner });
  const counties = {};
  for (const name of ['East', 'West']) {
    counties[name] = await admin.post('/counties', { name: `${name} County`, stateId: 10 });
    const zone = await named(admin, '/zones', name);
    await admin.put(`/zones/${zone.id}`, { ...zone, countyId: counties[name].id });
  }
  const permit = { name: 'General', permitNumber: 'G1', thresholdAcres: 6400 };
  const { id: npdesPermitId } = await admin.post('/npdes-permits', permit);
  const creek = { name: 'Mill Creek', kind: 'river', isWatersOfUs: true, npdesPermitId };
  const { id: waterId } = await admin.post('/waters', creek);
  await addSite(admin, { name: 'Ford', geometry: point(15, 15), waterId });
  const blocks = [
    await approvedBlock({ planner, supervisor }, { geometry: square(10, 10, 30, 10) }),
    await approvedBlock({ planner, supervisor }, { name: 'Far', geometry: square(-30, 10) }),
  ];
  const plan = await addPlan(planner, blocks, { kind: 'adulticide' });
  await district.services.database.transact((trx) =>
    trx.updateTable('plans').set({ status: 'scheduled' }).execute(),
  );
  await treat({ siteId: null, planId: plan.id });

  expect(await rowsOf(admin, 'monthly-use', 'months')).toMatchObject([
    { county: 'East County', amount: expect.closeTo(0.75, 4), applications: 1 },
    { county: 'West County', amount: expect.closeTo(0.25, 4), applications: 1 },
  ]);
  const west = await admin.get(`/reports/monthly-use?countyIds=${counties.West.id}`);
  expect(west.filters).toEqual(['County: West County']);
  expect(west.tables[1].rows[0].cells.acres).toBeCloseTo(32, 2);
  expect(await rowsOf(admin, 'application-records', 'applications')).toMatchObject([
    { place: 'Tuesday flight', county: 'East County, West County', amount: 1, rate: 1 },
  ]);
  expect(await rowsOf(admin, 'npdes-summary', 'areas')).toMatchObject([
    { zone: 'East', water: 'Mill Creek', isWatersOfUs: 'Yes' },
    { zone: 'West', water: null, isWatersOfUs: null },
  ]);
  expect(await rowsOf(admin, 'npdes-summary', 'permits')).toMatchObject([
    { acres: expect.closeTo(96, 2), thresholdAcres: 6400 },
  ]);
});

test('requests are timed from receipt, and judged against their due day', async ({ district }) => {
  const later = (minutes) => {
    district.wait(minutes);
    return district.as('admin');
  };
  const admin = await later(0);
  const [soon, late] = [await takeCall(admin), await takeCall(admin)];
  await takeCall(admin);
  await takeCall(admin, { typeIds: [TYPES.water, TYPES.biting] });
  await close(await later(DAY / 2), soon);
  const reader = await later(20 * DAY);
  await close(reader, late);
  const [types] = (await reader.get('/reports/service-requests')).tables;
  expect(types.rows.map(({ cells }) => cells)).toMatchObject([
    { received: 3, closed: 2, medianDays: 10.5, percentOnTime: 50, open: 1, overdue: 1 },
    { received: 1, closed: 0, medianDays: null, percentOnTime: null, medianHours: null },
  ]);
  expect(types.total).toMatchObject({ received: 4, medianDays: 10.5 });
});

test('hours are cut at midnight, and billing runs from what was owed to what is', async ({
  admin,
  planner,
  district,
}) => {
  const day = await setOutForRanch({ admin, planner });
  await day.visit(120);
  const invoice = await stepInvoice(admin, await day.draft(), 'issue');
  await day.visit(60);
  await day.draft();
  district.wait(DAY);
  const reader = await district.as('admin');
  await stepInvoice(reader, invoice, 'payments', {
    kind: 'payment',
    method: 'check',
    amountCents: 3000,
  });
  expect(await rowsOf(reader, 'billing', 'customers')).toMatchObject([
    { opening: 0, invoiced: 100, paid: 30, closing: 70 },
  ]);
  expect(await rowsOf(reader, 'billing?from=2026-07-02', 'customers')).toMatchObject([
    { opening: 100, invoiced: 0, paid: 30, closing: 70 },
  ]);
  await (await district.as('planner')).post(`/activities/${day.activity.id}/close`, {});
  expect(await rowsOf(reader, 'staff-hours?from=2026-07-02', 'people')).toMatchObject([
    { total: 10, unapproved: 10 },
  ]);
});

test('surveillance leaves out broken traps and pending pools', async ({ district }) => {
  const { admin, caught, pool } = await openLab(district);
  await caught('2026-06-10', 30);
  await caught('2026-06-17', 10);
  await caught('2026-06-24', 900, { trapConditionId: FAN_STOPPED });
  for (const result of ['positive', 'negative', 'pending']) await pool('2026-06-10', result);
  expect(await rowsOf(admin, 'surveillance', 'zones')).toMatchObject([
    { zone: 'East', collections: 2, females: 40, abundance: 20 },
  ]);
  expect(await rowsOf(admin, 'surveillance', 'tests')).toMatchObject([
    { species: 'Culex pipiens', tested: 2, positive: 1, mosquitoes: 100 },
  ]);
  expect(await rowsOf(admin, 'surveillance', 'positives')).toMatchObject([{ site: 'Mill Pond' }]);
  const { measures } = await admin.get('/dashboard');
  const months = Object.fromEntries(measures.map(({ key, years }) => [key, years[0].months]));
  expect(months.abundance.slice(4, 8)).toEqual([null, 20, null, null]);
  expect(months.positives.slice(4, 8)).toEqual([null, 1, null, null]);
});

test('a report’s files hold its rows, and a user’s text stays text', async ({ admin, planner }) => {
  const { treat } = await setOut({ admin, planner }, {}, { name: '=HYPERLINK("x") <b>' });
  await treat();
  const path = '/reports/application-records';
  expect(parse(await admin.get(`${path}/csv`), { bom: true, columns: true })).toMatchObject([
    { Started: '2026-07-01 10:00:00', Place: `'=HYPERLINK("x") <b>`, Amount: '1', Unit: 'gal' },
  ]);
  expect(String(await admin.get(`${path}/csv?table=products`))).toContain('Maker');
  const sheets = await readExcel(await admin.get(`${path}/xlsx?methods=backpack`));
  expect(sheets.map(({ sheet }) => sheet)).toHaveLength(3);
  expect(sheets[0].data[1]).toEqual(expect.arrayContaining(['=HYPERLINK("x") <b>', 128]));
  expect(sheets[2].data).toContainEqual(['Only', 'Method: Backpack']);

  expect(textOfPdf(await admin.get(`${path}/pdf`))).toMatch(/HYPERLINK[^]*40 a trap-night/);
});

test('a report is refused for wrong dates or filters, or without its module’s right', async ({
  admin,
  dispatcher,
}) => {
  const ask = (query) => admin.get(`/reports/monthly-use${query}`);
  await expect(ask('?from=2026-07-02&to=2026-07-01')).rejects.toThrow('may not be after');
  await expect(ask('?zoneIds=999')).rejects.toThrow('There is no zone 999');
  await expect(ask('/csv?table=other')).rejects.toThrow('months, products');
  await expect(dispatcher.get('/reports/billing/pdf')).rejects.toMatchObject({ status: 403 });
  expect((await dispatcher.get('/reports/service-requests')).tables).toHaveLength(5);
});
