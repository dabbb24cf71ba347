import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { REPORTS } from '../../src/contract/reports';
import { PASSWORD } from '../../src/demo/staff';
import { monthsOf } from '../../src/domain/spans';
import { readZip } from '../../src/formats/zip-read';
import { signIn } from '../support/client';
import { openDistrict } from '../support/district';
import { follow, rowsOf, total } from '../support/reports';
import { canReadPdf, textOfPdf } from '../support/requests';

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
    if (canReadPdf) expect(textOfPdf(await admin.get(`${path}/pdf${dates}`))).toContain(title);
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
