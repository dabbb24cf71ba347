import { afterAll, beforeAll, describe, expect } from 'vitest';
import { MASTERS } from '../../src/contract/masters';
import { openDistrict, test } from '../support/district';
import { addBlock, MARSH, named, remove, setActive, upload } from '../support/records';
import { square } from '../support/shapes';

const TEXTS = {
  email: 'lab@district.example',
  phone: '(239) 555-0142',
  url: 'https://district.example/birds',
  numeric: '007',
};

/** Values for the lists whose rules a made-up record would break. */
const OWN_VALUES = {
  zones: { parentId: null },
  cities: { zipCodes: '33901, 33902-1234' },
  inventoryItems: { materialId: null },
  priceSchedules: { actionTypeId: null, equipmentId: null },
  unitConversions: { fromUnitId: 12, toUnitId: 2 },
};

describe('every master list', () => {
  let district;
  let admin;
  let serial = 0;
  beforeAll(async () => {
    district = await openDistrict();
    admin = await district.as('admin');
  });
  afterAll(() => district.close());

  /** Fills in every field, adding the records that it refers to. */
  async function filledIn({ list }, fields, given = {}) {
    const values = { ...given };
    const figure = (field) => Math.min(field.most ?? 1e9, (field.least ?? 0) + 2);
    const makers = {
      text: ({ validator }) => TEXTS[validator] ?? `O'Neil ${++serial}`,
      notes: () => '=Two\nlines, <b>bold</b> “and” 蚊',
      whole: figure,
      number: (field) => figure(field) - 0.25,
      quantity: () => 1234.567891,
      money: () => 1999,
      limit: () => 'none',
      flag: () => true,
      choice: ({ labels }) => Object.keys(labels).at(-1),
      date: () => '2024-02-29',
      clock: () => '19:30',
      colour: () => '#1864ab',
      area: () => ({ type: 'MultiPolygon', coordinates: [square(300, 300).coordinates] }),
      file: () => upload(admin, list.path, '%PDF-1.4', 'label.pdf'),
      rows: async (field) => [await filledIn({ list }, field.fields)],
      async ref({ list: other, within }) {
        const master = MASTERS[other];
        return master
          ? (await add(master, within && { [master.parent]: values[within] })).record.id
          : 2;
      },
    };
    for (const [key, field] of Object.entries(fields))
      if (!(key in values)) values[key] = await makers[field.type](field);
    return values;
  }

  async function add(master, given?) {
    const values = await filledIn(master, master.fields, { ...OWN_VALUES[master.key], ...given });
    if (!master.nameOf) values.name = `Étang ${++serial}`;
    return { values, record: await admin.post(master.list.path, values) };
  }

  test.each(Object.keys(MASTERS))(
    '%s: create, edit, deactivate, export and delete',
    async (key) => {
      const master = MASTERS[key];
      const { path } = master.list;
      const { values, record } = await add(master);
      const plain = { ...values, ...(values.geometry && { geometry: expect.anything() }) };
      expect(record).toMatchObject({ ...plain, version: 1, active: true });

      const [field] = Object.entries(master.fields).find(
        ([, { type, required }]) =>
          !required && ['whole', 'number', 'date', 'ref', 'money'].includes(type) && master.nameOf,
      ) ?? ['name'];
      const change =
        field === 'name'
          ? { name: `Renamed ${++serial}` }
          : key === 'unitConversions'
            ? { factor: 40 }
            : { [field]: null };
      const body = { ...values, ...change, version: 1 };
      const edited = await admin.put(`${path}/${record.id}`, body);
      expect(edited).toMatchObject({ ...change, version: 2 });
      await expect(admin.put(`${path}/${record.id}`, body)).rejects.toMatchObject({ status: 409 });

      const inactive = await setActive(admin, path, edited, false);
      const listed = async (query) => (await admin.get(`${path}?ids=${record.id}&${query}`)).total;
      expect([await listed('active=true'), await listed('active=false')]).toEqual([0, 1]);
      expect(await admin.get(`${path}/options`)).toContainEqual(
        expect.objectContaining({ id: record.id, active: false }),
      );
      const columns = Object.keys(master.list.columns).join();
      expect(String(await admin.get(`${path}/csv?ids=${record.id}&columns=${columns}`))).toContain(
        edited.name,
      );
      expect((await admin.get(`${path}/${record.id}/history`)).map(({ action }) => action)).toEqual(
        ['deactivated', 'edited', 'created'],
      );

      await remove(admin, path, inactive);
      await expect(admin.get(`${path}/${record.id}`)).rejects.toMatchObject({ status: 404 });
    },
  );
});

test('a new district has real pick-lists, and no label figures', async ({ admin }) => {
  const namesIn = async (path) => (await admin.get(`${path}/options`)).map(({ name }) => name);
  expect(await namesIn('/species')).toEqual(
    expect.arrayContaining(['Culex pipiens', 'Aedes aegypti']),
  );
  expect(await namesIn('/trap-types')).toContain('Gravid trap');
  expect(await namesIn('/pathogens')).toContain('West Nile virus');
  expect(await namesIn('/testing-methods')).toContain('ELISA');
  expect(await namesIn('/units')).toContain('Fluid ounce');
  expect(await namesIn('/states')).toHaveLength(56);
  expect(await namesIn('/materials')).toEqual([]);
  for (const query of ['/pathogens?search=wnv', '/species?search=tiger', '/states?search=TX'])
    expect((await admin.get(query)).total, query).toBe(1);
});

test('every seeded record can be saved again as it stands', async ({ admin }) => {
  for (const { list } of Object.values(MASTERS)) {
    for (const { id } of (await admin.get(`${list.path}?pageSize=4`)).items) {
      const record = await admin.get(`${list.path}/${id}`);
      expect(await admin.put(`${list.path}/${id}`, record)).toEqual({
        ...record,
        version: record.version + 1,
      });
    }
  }
});

test('a record in use is not deleted, and the refusal names what uses it', async ({ admin }) => {
  await addBlock(admin);
  const marsh = await admin.get(`/site-types/${MARSH}`);
  await expect(remove(admin, '/site-types', marsh)).rejects.toThrow(
    /3 records in site sub types .*Salt marsh.* 1 record in sites \(“North Marsh”\)/,
  );
  await expect(admin.put(`/site-types/${MARSH}`, { ...marsh, kind: 'point' })).rejects.toThrow(
    'cannot change while it is used',
  );
});

test('an inactive record stays where it was chosen, and cannot be chosen anew', async ({
  admin,
}) => {
  const block = await addBlock(admin);
  await setActive(admin, '/site-types', { id: MARSH, version: 1 }, false);
  await expect(addBlock(admin)).rejects.toMatchObject({
    errors: { siteTypeId: expect.any(String) },
  });
  expect(await admin.put(`/blocks/${block.id}`, { ...block, name: 'Renamed' })).toMatchObject({
    siteType: 'Marsh',
  });
});

test.for([
  [
    'a name that is taken',
    '/species',
    { name: 'CULEX PIPIENS', shortName: 'x', kind: 'bird' },
    'name',
  ],
  ['a code that is taken', '/states', { name: 'Jefferson', code: 'fl' }, 'code'],
  [
    'a range that runs backwards',
    '/announcements',
    { name: 'A', message: 'B', startsOn: '2026-07-02', endsOn: '2026-07-01' },
    'endsOn',
  ],
  [
    'a date that never was',
    '/holidays',
    { name: 'A', date: '2026-02-30', repeats: 'once' },
    'date',
  ],
  ['half a position', '/warehouses', { name: 'Yard', latitude: 26 }, 'longitude'],
  ['a record that is not there', '/lockers', { name: 'A', warehouseId: 99 }, 'warehouseId'],
  [
    'weight into volume',
    '/unit-conversions',
    { fromUnitId: 1, toUnitId: 5, factor: 1 },
    'toUnitId',
  ],
  ['a ZIP code that is none', '/cities', { name: 'A', stateId: 1, zipCodes: 'banana' }, 'zipCodes'],
  [
    'more than the whole',
    '/materials',
    {
      name: 'A',
      kind: 'larvicide',
      unitId: 1,
      ingredients: [
        { name: 'B', percent: 80 },
        { name: 'C', percent: 80 },
      ],
    },
    'ingredients',
  ],
  [
    'a purchase tomorrow',
    '/equipment',
    { name: 'A', kind: 'ulv', code: 'A', purchasedOn: '2026-07-02' },
    'purchasedOn',
  ],
  [
    'a conversion that contradicts the others',
    '/unit-conversions',
    { fromUnitId: 8, toUnitId: 7, factor: 5 },
    'factor',
  ],
  [
    'a script for a link',
    '/request-types',
    { name: 'A', dueWorkingDays: 1, hintLink: 'javascript:alert(1)' },
    'hintLink',
  ],
])('%s is refused at its field', async ([, path, body, field], { admin }) => {
  const { status, body: problem } = await admin.send('POST', path, body);
  expect([status, Object.keys(problem.errors)]).toEqual([400, [field]]);
});

test('a label limit is a figure, none or not entered, and an update keeps what it leaves out', async ({
  admin,
}) => {
  const labelId = await upload(admin, '/materials', '%PDF-1.4 label', 'Label é.pdf');
  const given = { name: 'Testocide', kind: 'larvicide', unitId: 2 };
  const { id } = await admin.post('/materials', {
    ...given,
    lowRate: 0,
    highRate: 'none',
    labelId,
  });
  expect(await admin.put(`/materials/${id}`, { ...given, version: 1 })).toMatchObject({
    lowRate: 0,
    highRate: 'none',
    mostWindMph: null,
    label: 'Label é.pdf',
  });
  expect(String(await admin.get(`/materials/${id}/files/${labelId}`))).toBe('%PDF-1.4 label');
  const other = await upload(admin, '/overlays', 'private');
  expect((await admin.send('GET', `/materials/${id}/files/${other}`)).status).toBe(404);
});

test('a record that is named after another follows its new name', async ({ admin }) => {
  const virus = await named(admin, '/pathogens', 'West Nile virus');
  await admin.put(`/pathogens/${virus.id}`, { ...virus, name: 'WN virus' });
  expect((await admin.get('/pathogen-radiuses')).items[0].name).toBe('WN virus: Mosquito pool');
});

test('a sprayer is on one vehicle at a time', async ({ admin }) => {
  const { id: equipmentId } = await admin.post('/equipment', {
    name: 'ULV',
    kind: 'ulv',
    code: 'U',
  });
  const { id: vehicleId } = await admin.post('/vehicles', {
    name: 'Truck',
    kind: 'truck',
    code: 'T',
  });
  const mount = (mountedOn, removedOn) =>
    admin.post('/vehicle-equipment', { equipmentId, vehicleId, mountedOn, removedOn });
  await mount('2026-01-01', '2026-03-01');
  await mount('2026-03-01', null);
  for (const dates of [
    ['2025-12-01', '2026-01-02'],
    ['2026-06-01', null],
  ])
    await expect(mount(...dates)).rejects.toThrow('overlaps “ULV on Truck”');
});
