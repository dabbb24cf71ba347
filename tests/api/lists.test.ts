import { strFromU8, unzipSync } from 'fflate';
import { expect } from 'vitest';
import { ENDPOINTS } from '../../src/server/endpoints';
import { test } from '../support/district';
import { addBlock } from '../support/records';
import { square } from '../support/shapes';

const NAMES = ['Marsh 10', 'marsh 9', 'Étang d’Or', "=cmd|'/c calc'!A1", '100% wet_land'];

async function addNamed(planner) {
  for (const [index, name] of NAMES.entries())
    await addBlock(planner, { name, geometry: square(index ? 10 : -50, 10, index + 1) });
  return async (query) =>
    (await planner.get(`/blocks?${new URLSearchParams(query)}`)).items.map(({ name }) => name);
}

test('a list sorts naturally, pages and filters on the server', async ({ admin, planner }) => {
  const names = await addNamed(planner);
  expect(await names({})).toEqual([NAMES[4], NAMES[3], NAMES[2], 'marsh 9', 'Marsh 10']);
  expect(await names({ sort: 'acres', order: 'desc', pageSize: 2, page: 2 })).toEqual([
    NAMES[2],
    NAMES[1],
  ]);
  const west = (await planner.get('/lookups')).zones.find(({ name }) => name === 'West');
  expect(await names({ zoneIds: west.id, planned: false, topLevel: true, active: true })).toEqual([
    'Marsh 10',
  ]);
  expect(
    await names({
      leastAcres: 5,
      mostAcres: 15,
      createdFrom: '2026-07-01',
      createdTo: '2026-07-01',
    }),
  ).toEqual(['marsh 9']);
  expect(await names({ createdTo: '2026-06-30' })).toEqual([]);
  await admin.patch('/settings', { version: 1, REC_LIMIT: 3 });
  expect(await names({})).toHaveLength(3);
});

test('search ignores case, accents and punctuation, and treats wildcards as text', async ({
  planner,
}) => {
  const names = await addNamed(planner);
  expect(await names({ search: "ETANG d'or" })).toEqual([NAMES[2]]);
  expect(await names({ search: '9 ars' })).toEqual(['marsh 9']);
  expect(await names({ search: '%' })).toEqual([]);
  expect(await names({ search: '3' })).toEqual([NAMES[2]]);
});

/** What the lists of one item or one place must be told. The others ignore it. */
const NEEDED = 'itemId=1&longitude=-81.4&latitude=26.4&radiusMetres=500';

test('every list accepts a search, and a sort by each of its columns', async ({ admin }) => {
  const lists = ENDPOINTS.map(({ route }) => route).filter((route) => route.query?.shape.pageSize);
  expect(lists.length).toBeGreaterThan(0);
  for (const { path, query } of lists) {
    for (const sort of query.shape.sort.unwrap().options) {
      expect(
        await admin.get(`${path}?sort=${sort}&search=quagmire+1&${NEEDED}`),
        `${path} by ${sort}`,
      ).toMatchObject({ total: 0 });
    }
  }
});

test('exports keep text as text, and say how many rows the limit left out', async ({
  admin,
  planner,
}) => {
  await addNamed(planner);
  await admin.patch('/settings', { version: 1, EXCEL_MAX_LIMIT: 3, PDF_MAX_LIMIT: 1 });
  const [csv, xlsx, pdf] = await Promise.all(
    ['csv', 'xlsx', 'pdf'].map((format) =>
      planner.send('GET', `/blocks/${format}?columns=name,acres`),
    ),
  );
  expect(String(csv.body)).toBe(
    `\ufeffName,Acres\r\n100% wet_land,68.284\r\n'${NAMES[3]},43.702\r\nÉtang d’Or,24.583\r\n`,
  );
  const workbook = Object.values(unzipSync(xlsx.body))
    .map((part) => strFromU8(part))
    .join('');
  expect(workbook).toContain('<v>68.284</v>');
  expect(workbook).not.toContain('<f>');
  expect(String(pdf.body)).toMatch(/^%PDF/);
  expect([csv, xlsx, pdf].map(({ headers }) => headers.get('dipper-rows-left-out'))).toEqual([
    '2',
    '2',
    '4',
  ]);
});
