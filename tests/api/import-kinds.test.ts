import { expect } from 'vitest';
import { IMPORT_KINDS, RECORD_IMPORTS } from '../../src/contract/imports';
import { test } from '../support/district';
import { revise } from '../support/field-work';
import { upload } from '../support/records';
import { rowsOf } from '../support/reports';
import { feature, geoJson, point, square } from '../support/shapes';

const [EAST, NORTH] = point(10, 10).coordinates;
const HERE = `${NORTH},${EAST}`;

async function send(client, kind, content, fields = {}, step = '') {
  const uploadId = await upload(client, `/imports/${kind}`, content, `${kind}.csv`);
  return client.post(`/imports/${kind}${step}`, { uploadId, ...fields });
}
const preview = (client, kind, content, fields?) => send(client, kind, content, fields, '/preview');
const lines = (...rows) => rows.join('\n');
const rowsIn = ({ services }, table) =>
  services.database.read.selectFrom(table).selectAll().execute();
const items = async (client, path) => (await client.get(path)).items;
const ALL_TIME = 'from=2000-01-01&to=2030-01-01';

const SITES = lines(
  'Site ID,Name,Lat,Lon,Type,Priority',
  `007,Fern pond,${HERE},Standing water,High`,
  `008,Drain,${HERE},Culvert,`,
);

test('sites are placed, counted and found, and the same file adds nothing', async ({ admin }) => {
  expect(await preview(admin, 'sites', SITES)).toMatchObject({
    created: 2,
    additions: [{ list: 'Site types', names: ['Culvert'] }],
  });
  expect((await admin.get('/sites')).total).toBe(0);
  await send(admin, 'sites', SITES);
  expect(await admin.get('/sites')).toMatchObject({
    total: 2,
    items: [
      { siteType: 'Culvert', zone: 'East' },
      { priority: 'high', nextDueOn: '2026-07-15' },
    ],
  });
  expect(await send(admin, 'sites', SITES)).toMatchObject({
    created: 0,
    updated: 0,
    skipped: 2,
    unchanged: 2,
  });
  expect(await send(admin, 'sites', SITES.replace('Fern pond', 'Fern lake'))).toMatchObject({
    created: 0,
    updated: 1,
  });
  expect(await items(admin, '/sites?search=lake')).toMatchObject([
    { name: 'Fern lake', version: 2 },
  ]);
});

test('without ids, look-alike rows are separate records, and match by file and row', async ({
  admin,
}) => {
  const file = lines('name,lat,lon', `Tire,${HERE}`, `Tire,${HERE}`);
  expect(await send(admin, 'sites', file)).toMatchObject({ created: 2 });
  expect(await send(admin, 'sites', file)).toMatchObject({ created: 0, skipped: 2 });
});

test('one bad row stops an import, unless it is skipped, and then it can be downloaded', async ({
  district,
  admin,
}) => {
  const file = lines(SITES, `009,=Lost,north,${EAST},Lagoon,`, `007,Twin,${HERE},Swamp pool,`);
  const types = (await rowsIn(district, 'siteTypes')).length;
  await expect(send(admin, 'sites', file)).rejects.toThrow(
    'has 2 bad rows. Row 4, column “Lat”: “north” is not a number of degrees.',
  );
  expect([(await admin.get('/sites')).total, (await rowsIn(district, 'siteTypes')).length]).toEqual(
    [0, types],
  );
  expect(
    String(await send(admin, 'sites', file, {}, '/skipped-rows'))
      .split('\r\n')
      .slice(1, 3),
  ).toEqual([
    `4,Lat: “north” is not a number of degrees,009,'=Lost,north,${EAST},Lagoon,`,
    `5,Site ID: row 2 is the same site,007,Twin,${HERE},Swamp pool,`,
  ]);
  expect(await send(admin, 'sites', file, { skipBadRows: true })).toMatchObject({
    read: 4,
    created: 2,
    skipped: 2,
    bad: 2,
  });
  expect(await rowsIn(district, 'siteTypes')).toHaveLength(types + 1);
});

test('unknown values are added only on request, and a kind needs its own right', async ({
  district,
  admin,
}) => {
  await expect(send(admin, 'sites', SITES, { createMissing: false })).rejects.toThrow(
    '“Culvert” is not among the site types',
  );
  await expect(send(await district.as('supervisor'), 'sites', SITES)).rejects.toThrow(
    'your access group may not add it',
  );
  const planner = await district.as('planner');
  const uploadId = await upload(planner, '/imports/blocks', 'x');
  for (const step of ['', '/preview', '/skipped-rows'])
    await expect(planner.post(`/imports/species${step}`, { uploadId })).rejects.toMatchObject({
      status: 403,
    });
  await expect(upload(planner, '/imports/species', 'x')).rejects.toMatchObject({ status: 403 });
  await expect(planner.get('/imports/species/template')).rejects.toMatchObject({ status: 403 });
});

test('a chosen column is remembered for the next file', async ({ admin }) => {
  const file = (name) => lines('Spot,Up,Across,Notes', `${name},${HERE},private`);
  await send(admin, 'sites', file('A'), {
    mapping: { name: 'Spot', latitude: 'Up', longitude: 'Across', comments: '' },
  });
  await send(admin, 'sites', file('B'));
  expect(await items(admin, '/sites')).toMatchObject([{ name: 'A' }, { name: 'B', comments: '' }]);
});

const COUNTS = lines(
  'site_code,latitude,longitude,collection_date,trap_acronym,num_trap,trap_nights,species_display_name,sex_type,num_count',
  `000123,${HERE},6/2/2026,CO2,2,1,Cx pipiens,Females - Mixed,30`,
  `000123,${HERE},6/2/2026,CO2,2,1,Cx pipiens,Males,4`,
  `000123,${HERE},6/2/2026,CO2,2,1,Ae aegypti,Females - Gravid,10`,
  '000123,,,6/3/2026,CO2,1,2,,,0',
);
const weekOf = async (client, week) =>
  (await client.get(`/surveillance-analysis?by=week&year=2026&fromWeek=${week}&toWeek=${week}`))
    .rows[0];

test('collections give abundance, and pools give rates but never abundance, mail or responses', async ({
  district,
  admin,
}) => {
  expect(await send(admin, 'collections', COUNTS)).toMatchObject({
    read: 4,
    created: 2,
    skipped: 0,
  });
  const pools = lines(
    'pool_num,site,date,pool size,species,target,result',
    '7,000123,6/2/2026,25,Cx pipiens,WNV,Confirmed',
    '7,000123,6/2/2026,25,Cx pipiens,SLEV,Negative',
    '8,Elsewhere,6/3/2026,50,Cx pipiens,WNV,Negative',
  );
  expect(await send(admin, 'pools', pools)).toMatchObject({
    created: 2,
    problems: [{ row: 4, level: 'caution' }],
  });
  expect(await weekOf(admin, 22)).toMatchObject({
    trapNights: 4,
    mosquitoes: 40,
    abundance: 10,
    pools: 2,
    positivePools: 1,
    tested: 75,
  });
  const [unplaced, positive] = await items(admin, `/pools?${ALL_TIME}`);
  expect(positive).toMatchObject({
    name: 'P26-0007',
    site: '000123',
    status: 'positive',
    collectionId: null,
  });
  expect(await admin.get(`/pools/${unplaced.id}`)).toMatchObject({
    position: null,
    notes: 'Imported as 8. From Elsewhere.',
  });
  expect([await rowsIn(district, 'mail'), await rowsIn(district, 'positiveResponses')]).toEqual([
    [],
    [],
  ]);

  expect(await send(admin, 'pools', pools.replace('Confirmed', 'Negative'))).toMatchObject({
    updated: 1,
  });
  expect(await admin.get(`/samples/${positive.id}/history`)).toMatchObject([
    { action: 'corrected', changes: [{ field: 'Result', before: ['positive', 'negative'] }] },
    { action: 'imported' },
  ]);
  await admin.put(`/pools/${unplaced.id}`, { ...unplaced, size: 49 });
  expect(await send(admin, 'pools', pools.replace(',50,', ',40,'))).toMatchObject({
    problems: [{ row: 4, level: 'leftOut', message: expect.stringContaining('changed in Dipper') }],
  });
});

test('a collection with one bad row is skipped whole, and one of unknown nights has no abundance', async ({
  admin,
}) => {
  const result = await send(
    admin,
    'collections',
    COUNTS.replace('Males,4', 'Males,few').replace('1,2,,,0', '1,,,,0'),
    { skipBadRows: true },
  );
  expect(result).toMatchObject({ created: 1, bad: 3 });
  expect(await weekOf(admin, 22)).toMatchObject({ trapNights: null, abundance: null });
});

test('requests keep their times and state, and nobody is mailed', async ({ district, admin }) => {
  await send(
    admin,
    'requests',
    lines(
      'Case ID,Opened,Closed,Status,Address,Lat,Lon,Caller,Email,Type',
      `A-771,6/1/2026 2:06 PM,6/3/2026,closed,12 Fern St,${HERE},Ann,ann@example.org,Standing water`,
      'A-772,2026-06-02T01:00:00Z,,New,9 Oak St,,,,not an address,Spray exposure or dead bees',
    ),
  );
  expect(await rowsIn(district, 'serviceRequests')).toMatchObject([
    {
      stage: 'closed',
      receivedAt: '2026-06-01T18:06:00.000Z',
      closedAt: '2026-06-03T04:00:00.000Z',
      callerEmail: 'ann@example.org',
    },
    {
      stage: 'open',
      latitude: null,
      isUrgent: true,
      officeNotes: expect.stringContaining('not an address'),
    },
  ]);
  expect(await items(admin, '/service-requests?search=A-772')).toMatchObject([
    { name: '9 Oak St' },
  ]);
  expect(await rowsIn(district, 'mail')).toEqual([]);
});

test('treatments move no stock, and an amount that is not given stays unknown until it is entered', async ({
  district,
  admin,
}) => {
  await send(admin, 'blocks', geoJson(feature(square(10, 10), { name: 'North', mid: 'k1' })));
  const movements = await rowsIn(district, 'stockMovements');
  const result = await send(
    admin,
    'treatments',
    lines(
      'date,time_start,time_end,map_id,place,products,amount,unit,acres,method,target,status',
      '2026-06-01,22:30,01:00,k1,,Mist A; Mist B,,,100,ground,adult,complete',
      '2026-06-02,,,,Old levee,Mist A,1,gallons,64,aerial,adult,complete',
      '2026-06-03,,,k1,,Mist C,,,,ground,adult,cancelled',
    ),
  );
  expect(result).toMatchObject({
    created: 2,
    skipped: 1,
    additions: [{ names: ['Mist A', 'Mist B'] }],
  });
  const [known, unknown] = await items(admin, '/treatments');
  expect(unknown).toMatchObject({
    site: 'North',
    summary: 'Mist A (amount unknown), Mist B (amount unknown)',
    endedAt: '2026-06-02T05:00:00.000Z',
  });
  expect(await admin.get(`/treatments/${known.id}`)).toMatchObject({
    site: 'Old levee',
    products: [{ quantity: 1, unit: 'gal', rate: 2 }],
  });
  const record = await admin.get(`/treatments/${unknown.id}`);
  expect(record.products).toMatchObject([{ quantity: null, rate: null }, { quantity: null }]);

  const material = await admin.get(`/materials/${record.products[1].materialId}`);
  await admin.put(`/materials/${material.id}`, { ...material, unitId: 8 });
  await expect(revise(admin, '/treatments', record, { comments: 'Checked' })).rejects.toMatchObject(
    { status: 400 },
  );
  const products = record.products.map((line) => ({ ...line, quantity: 10 }));
  expect(
    await revise(admin, '/treatments', record, { products, justification: 'Traps' }),
  ).toMatchObject({ summary: '10 fl oz Mist A, 10 fl oz Mist B', applicator: '' });
  expect(await rowsIn(district, 'stockMovements')).toEqual(movements);
});

test('no-spray entries are in force at once, and one that would protect nothing is refused', async ({
  district,
  admin,
}) => {
  const file = lines(
    'name,type,lat,lon,buffer_ft,email',
    `Hives,Bees,${HERE},250,bee@example.org`,
    `Bare,Bees,${HERE},0,`,
  );
  expect(await preview(admin, 'no-spray', file)).toMatchObject({
    created: 1,
    problems: [
      { row: 3, column: 'buffer_ft', message: 'a point with no buffer would protect nothing' },
    ],
  });
  await expect(send(admin, 'no-spray', file)).rejects.toThrow('1 bad row');
  expect(await rowsIn(district, 'noSprayEntries')).toEqual([]);
  await send(admin, 'no-spray', file, { skipBadRows: true });
  expect(await items(admin, '/no-spray-entries')).toMatchObject([
    { kind: 'apiary', status: 'confirmed', doNotSpray: true, notify: true, bufferFeet: 250 },
  ]);
  expect(await rowsIn(district, 'mail')).toEqual([]);
});

test('a material has a row for each ingredient, and a list entry of the same name is updated', async ({
  admin,
}) => {
  await send(
    admin,
    'materials',
    lines(
      'Product,EPA Reg No,Type,Unit,Active ingredient,Percent,Highest rate,Most wind',
      'Duo,1-23,Adulticide,fl oz,Alpha,5,0.75,none',
      'Duo,1-23,Adulticide,fl oz,Beta,25,0.75,none',
    ),
  );
  const [{ id }] = await items(admin, '/materials?search=Duo');
  expect(await admin.get(`/materials/${id}`)).toMatchObject({
    epaNumber: '1-23',
    highRate: 0.75,
    mostWindMph: 'none',
    lowRate: null,
    ingredients: [{ name: 'Alpha', percent: 5 }, { name: 'Beta' }],
  });
  expect(
    await send(admin, 'site-flags', lines('name,hazard', 'Locked gate,yes', 'Bull,yes')),
  ).toMatchObject({ created: 1, updated: 1 });
  expect(await items(admin, '/site-flags?search=locked')).toMatchObject([
    { isHazard: true, advice: 'See the gate code.' },
  ]);
});

test('every template is read by its own columns, and those of records import as they are', async ({
  admin,
}) => {
  for (const { name } of IMPORT_KINDS) {
    const template = await admin.get(`/imports/${name}/template`);
    const read = await preview(
      admin,
      name,
      Buffer.isBuffer(template) ? template : JSON.stringify(template),
    );
    const columns = read.fields.filter(({ isOfWholeFile }) => !isOfWholeFile);
    expect(
      columns.map(({ column }) => column),
      name,
    ).toEqual(columns.map(({ label }) => label));
    expect(new Set(read.headers).size, name).toBe(read.headers.length);
    if (name === 'materials' || RECORD_IMPORTS.some((kind) => kind.name === name))
      expect(read, name).toMatchObject({ created: 1, bad: 0 });
  }
});

test('unknown amounts never read as zero, and a mended file or an unread column is pointed out', async ({
  admin,
}) => {
  const rows = [
    'date,place,product,EPA Reg No,amount,unit,method,kind,Crew',
    '2026-06-01,Levee,Mist A,1-23,,,ground,adult,B',
    '2026-06-02,Levee,Mist B,1-24,2,gallons,ground,adult,B',
  ];
  const first = await send(admin, 'treatments', lines(...rows));
  expect(first.notes).toContain('These columns are not read: Crew.');
  const june = '?from=2026-06-01';
  expect(await rowsOf(admin, `monthly-use${june}`, 'months')).toMatchObject([
    { epaNumber: '1-23', amount: null, unit: null, unknownAmounts: 1 },
    { epaNumber: '1-24', amount: 2, unknownAmounts: 0 },
  ]);
  expect((await rowsOf(admin, `stock${june}`, 'products'))[0]).toMatchObject({ applied: null });
  const { measures } = await admin.get('/dashboard');
  const [{ months, unknown }] = measures.find(({ label }) => label === 'Mist A').years;
  expect([months[5], unknown[5]]).toEqual([null, 1]);
  const again = await send(admin, 'treatments', lines(...rows, rows[1].replace('06-01', '06-03')));
  expect(again.notes.join()).toContain('they will be added again');
});
