import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { REPORTS } from '../../src/contract/reports';
import { PASSWORD } from '../../src/demo/staff';
import { monthsOf } from '../../src/domain/spans';
import { readZip } from '../../src/formats/zip-read';
import { ENDPOINTS } from '../../src/server/endpoints';
import { signIn } from '../support/client';
import { openDistrict } from '../support/district';
import { textOfPdf } from '../support/pdf';
import { png } from '../support/pictures';
import { follow, rowsOf, total } from '../support/reports';
import { expectBalancesToAddUp } from '../support/stock';

/** The demo takes a while to build, so these share one and change nothing in it. */

let district, admin;

beforeAll(async () => {
  district = await openDistrict({ empty: true });
  await district.anonymous.post('/setup/demo', {});
  admin = await signIn(district.url, 'admin', PASSWORD);
});
afterAll(() => district.close());

test('each month’s product is the same in the use report, the records, the ledger and the dashboard', async () => {
  const items = (await admin.get('/inventory-items')).items;
  let compared = 0;
  for (const year of [2025, 2026]) {
    const { measures } = await admin.get(`/dashboard?year=${year}`);
    for (const [month, { from, to }] of monthsOf(year).entries()) {
      const dates = `from=${from}&to=${to}`;
      const use = await rowsOf(admin, `monthly-use?${dates}`, 'months');
      const file = await admin.get(`/reports/application-records/csv?${dates}`);
      const records = parse(file, { bom: true, columns: true });
      const ledger = await admin.get(`/stock-movements?kinds=use&movedFrom=${from}&movedTo=${to}`);
      for (const { label, materialId, years } of measures.filter(({ key }) => key === 'product')) {
        const own = items.filter((item) => item.materialId === materialId).map(({ id }) => id);
        const drawn = total(
          ledger.items.filter(({ itemId }) => own.includes(itemId)),
          ({ quantity, reversesId }) => (reversesId ? -quantity : quantity),
        );
        expect([
          total(use, (row) => (row.product === label ? row.amount : 0)),
          total(records, (row) => (row.Product === label ? Number(row.Amount) : 0)),
          years[0].months[month] ?? 0,
        ]).toEqual(Array(3).fill(expect.closeTo(drawn, 5)));
        if (drawn > 0) compared++;
      }
    }
  }
  expect(compared).toBeGreaterThan(10);
});

test('a dashboard figure’s records add up to it', async () => {
  const { measures } = await admin.get('/dashboard?year=2025');
  const ways = {
    requests: (page) => page.total,
    positives: (page) => page.total,
    acres: ({ items }) => total(items, ({ acres }) => acres),
    abundance({ items }) {
      const fair = items.filter(({ trapNights }) => trapNights > 0);
      return total(fair, ({ females }) => females) / total(fair, ({ trapNights }) => trapNights);
    },
  };
  for (const [key, addUp] of Object.entries(ways)) {
    const { years, records } = measures.find((measure) => measure.key === key);
    const dates = { [records.fromKey]: '2025-01-01', [records.toKey]: '2025-12-31' };
    const query = { ...records.query, ...dates, pageSize: 2000 };
    expect(years[0].toDate, key).toBeGreaterThan(0);
    expect(addUp(await follow(admin, { ...records, query })), key).toBeCloseTo(years[0].toDate, 6);
  }
});

test.for(REPORTS.map(({ name }) => name))(
  '%s has rows, files, and links that lead to records',
  async (name) => {
    const [path, dates] = [`/reports/${name}`, '?from=2025-07-01'];
    const { title, tables } = await admin.get(path + dates);
    for (const { key, rows } of tables) {
      expect(rows.length, key).toBeGreaterThan(0);
      const { records, cells } = rows.find((row) => row.records) ?? {};
      if (!records) continue;
      const isSample = records.path === '/samples';
      const found = await (isSample
        ? admin.get(`/samples/${records.query.ids}`)
        : follow(admin, records));
      expect(found.total ?? found.id ?? found.tables[0].rowCount, key).toBeGreaterThan(0);
      if (records.path === '/service-requests') expect(found.total).toBe(cells.received);
    }
    expect(parse(await admin.get(`${path}/csv${dates}`))).toHaveLength(tables[0].rowCount + 1);
    expect(readZip(await admin.get(`${path}/xlsx${dates}`)).length).toBeGreaterThan(tables.length);
    expect(textOfPdf(await admin.get(`${path}/pdf${dates}`))).toContain(title);
  },
);

test('the export of everything has as many records as the lists, with shapes and plain amounts', async () => {
  const zip = readZip(await admin.get('/district-export'));
  const text = (path) => String(Buffer.from(zip.find((entry) => entry.path === path).read()));
  const rows = (table) => parse(text(`tables/${table}.csv`), { bom: true, columns: true });
  for (const list of ['parcels', 'trap-collections', 'stock-movements', 'users', 'invoices'])
    expect(rows(list.replace('-', '_')), list).toHaveLength((await admin.get(`/${list}`)).total);
  const { features } = JSON.parse(text('maps/sites.geojson'));
  expect(features).toHaveLength(rows('sites').length);
  const block = await admin.get(`/blocks/${(await admin.get('/blocks')).items[0].id}`);
  expect(features.find(({ properties }) => properties.id === block.id)).toMatchObject({
    properties: { name: block.name, active: block.active },
    geometry: block.geometry,
  });
  expect(Number(rows('stock_movements')[0].quantity)).toBe(
    (await admin.get('/stock-movements/1')).quantity,
  );
});

test('the demo has an account a role, and something in every state', async () => {
  const { anonymous, url } = district;
  const { demoAccounts } = await anonymous.get('/setup');
  expect(new Set(demoAccounts.map(({ role }) => role)).size).toBe(8);
  const supervisor = await signIn(url, 'supervisor', demoAccounts[0].password);
  const statesOf = async (path, field) =>
    new Set((await supervisor.get(path)).items.map((item) => item[field])).size;
  expect(await statesOf('/blocks', 'approval')).toBe(3);
  expect(await statesOf('/treatment-plan-requests', 'status')).toBe(5);
  expect(await statesOf('/treatment-plans', 'status')).toBe(6);
  expect(await statesOf('/approvals', 'kind')).toBe(4);
  expect(await statesOf('/inventory-reconciliations', 'status')).toBe(4);
  expect(await statesOf('/maintenance-jobs', 'status')).toBe(4);
  expect(await statesOf('/calibrations', 'status')).toBe(4);
  expect(await statesOf('/stock-movements?pageSize=2000', 'kind')).toBe(8);
  expect((await supervisor.get('/alerts')).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining([
      'needsCount',
      'lowStock',
      'expiry',
      'maintenance',
      'calibration',
      'signUp',
    ]),
  );
  await expectBalancesToAddUp(supervisor);
  expect((await supervisor.get('/blocks')).total).toBeGreaterThanOrEqual(200);
  const { features } = await supervisor.get('/layers/basemap');
  expect(features.map(({ properties }) => properties.name)).toEqual(
    expect.arrayContaining(['Collier', 'Limpkin River']),
  );
});

test('no public route of the demo gives a name, phone, e-mail, gate code or note', async () => {
  const { database } = district.services;
  const valuesIn = async (table, ...columns) =>
    (await database.read.selectFrom(table).select(columns).execute()).flatMap(Object.values);
  const secrets = new Set(
    [
      ...(await valuesIn(
        'serviceRequests',
        'callerName',
        'callerPhone',
        'callerEmail',
        'accessNotes',
        'officeNotes',
        'description',
      )),
      ...(await valuesIn('contacts', 'name', 'phone', 'email')),
      ...(await valuesIn('users', 'name', 'phone', 'email')).filter(
        (value) => value !== 'System User',
      ),
      ...(await valuesIn('sites', 'accessNotes')),
      ...(await valuesIn('sites', 'gateCode')).map((code) => code && `"${code}"`),
    ].filter(Boolean),
  );
  expect(secrets.size).toBeGreaterThan(1000);
  const tokens = (await valuesIn('serviceRequests', 'statusToken')).slice(-40);
  const searches = ['1', '10', 'main', 'gate', 'abernathy', '555'].map(
    (search) => `?search=${search}`,
  );
  const bodies = { search: 'Abernathy', username: 'nobody', password: 'wrong', token: 'x' };
  const replies = [];
  for (const { route } of ENDPOINTS.filter((endpoint) => endpoint.route.access === 'public'))
    for (const token of route.path.includes(':') ? tokens : [''])
      for (const query of route.query ? searches : ['']) {
        const body = route.body === 'bytes' ? png() : route.body && bodies;
        const reply = await district.anonymous.send(
          route.method,
          route.path.replace(/:\w+/g, token) + query,
          body,
        );
        expect(reply.status, route.path).toBeLessThan(
          route.method === 'GET' && route.path !== '/logo' ? 300 : 500,
        );
        replies.push(JSON.stringify(reply.body));
      }
  // The district's own phone number is meant to be public.
  const { contact } = await district.anonymous.get('/public/district');
  const all = replies.join('\n').replace(contact, '');
  expect([...secrets].filter((secret) => all.includes(secret))).toEqual([]);
  expect(all).not.toMatch(/@\w+\.example|\) 555-/);
});
