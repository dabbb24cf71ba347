import { strFromU8, unzipSync } from 'fflate';
import { expect } from 'vitest';
import { ENDPOINTS } from '../../src/server/endpoints';
import { test } from '../support/district';
import { revise, strike } from '../support/field-work';
import { addSite, configure, remove, upload } from '../support/records';
import { at, takeCall } from '../support/requests';
import { feature, geoJson, point, square } from '../support/shapes';

const PLANS = '/inspection-plans';

/** Lots side by side, each a thousandth of a degree wide. Every other one has a pool. */
const lot = (index, more = {}) =>
  feature(square(10 + index, 10, 1), {
    PARCEL_ID: `012-00${index}`,
    SITE_ADDR: `${100 + index} Fern St`,
    SITE_CITY: 'Alva',
    OWNER_NAME: `Zebulon Quill ${index}`,
    OWNER2: 'Ysolde Quill',
    MAIL_ADDR: 'PO Box Xanadu',
    POOL: index % 2 ? 'Y' : 'N',
    ...more,
  });
const STREET = [0, 1, 2, 3].map((index) => lot(index));

const IMPORT = '/imports/parcels';

async function importRoll(client, features = STREET, { name = 'Lee County' } = {}) {
  const uploadId = await upload(client, IMPORT, geoJson(...features));
  await client.post(IMPORT, { uploadId, values: { county: name } });
  return (await client.get('/parcel-rolls')).find((roll) => roll.name === name);
}

async function survey(supervisor, fields = {}) {
  await importRoll(supervisor);
  const { userId } = await supervisor.post('/activities', { actionTypeId: 1 });
  const plan = await supervisor.post(PLANS, {
    name: 'Fern St',
    geometry: square(10, 10, 3, 1),
    memberIds: [userId],
    ...fields,
  });
  const parcels = async () => (await supervisor.get(`/inspection-parcels?planId=${plan.id}`)).items;
  const visit = ({ id }, values) =>
    supervisor.post('/property-accesses', { inspectionParcelId: id, ...values });
  return { plan, parcels, visit, reread: () => supervisor.get(`${PLANS}/${plan.id}`) };
}

const textOf = (bytes) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b
    ? Object.values(unzipSync(bytes))
        .map((part) => strFromU8(part))
        .join()
    : String(bytes);

test("a county's file is read by its usual attribute names, and says what it left out", async ({
  supervisor,
}) => {
  const odd = [
    feature(square(10, 12, 1), { PARCEL_ID: '012 000' }),
    feature(square(20, 12, 1), { PARCEL_ID: '' }),
    feature(point(1, 1), { PARCEL_ID: '9' }),
  ];
  const uploadId = await upload(supervisor, IMPORT, geoJson(...STREET, ...odd));
  const preview = await supervisor.post(`${IMPORT}/preview`, { uploadId });
  expect(preview).toMatchObject({
    created: 4,
    notes: expect.arrayContaining(['Joined 1 area to another with the same APN.']),
    problems: [
      { row: 6, message: 'it has no APN' },
      { row: 7, message: 'it is a point or a line, and a parcel is an area' },
    ],
  });
  expect(Object.fromEntries(preview.fields.map(({ key, column }) => [key, column]))).toMatchObject({
    apn: 'PARCEL_ID',
    address: 'SITE_ADDR',
    secondOwner: 'OWNER2',
    zip: null,
  });
  const send = (mapping) => supervisor.post(IMPORT, { uploadId, mapping });
  await expect(send({ apn: 'FOLIO' })).rejects.toThrow('no column called FOLIO');
  await expect(send({ apn: '' })).rejects.toThrow('no column for APN');
  expect((await supervisor.get('/parcels')).total).toBe(0);
  await send({});
  const [first] = (await supervisor.get('/parcels?apn=0120 00')).items;
  expect(first).toMatchObject({ apn: '012-000', owner: 'Zebulon Quill 0', hasPool: false });
  expect((await supervisor.get(`/parcels/${first.id}`)).geometry.coordinates).toHaveLength(2);
});

test("next year's file replaces its county's parcels at once, and no other county's", async ({
  supervisor,
}) => {
  await importRoll(supervisor);
  const other = await importRoll(supervisor, [lot(8)], { name: 'Hendry County' });
  const many = Array.from({ length: 1200 }, (_, index) =>
    feature(square(index % 40, 20 + Math.floor(index / 40), 1), { APN: `N-${index}` }),
  );
  const seen = new Set();
  let isDone = false;
  const importing = importRoll(supervisor, many, { name: 'lee county' }).finally(
    () => (isDone = true),
  );
  while (!isDone) seen.add((await supervisor.get('/parcels?box=-82,26,-81,27&pageSize=1')).total);
  await importing;
  expect([...seen].filter((total) => total !== 5 && total !== 1201)).toEqual([]);
  expect((await supervisor.get('/parcels')).total).toBe(1201);
  expect((await supervisor.get('/parcels?apn=012-001')).total).toBe(0);
  await supervisor.delete(`/parcel-rolls/${other.id}`);
  expect(await supervisor.get('/parcel-rolls')).toMatchObject([{ parcelCount: 1200 }]);
});

test('with no county named, a file replaces the parcels that have its APNs, unless it has far fewer', async ({
  supervisor,
}) => {
  const send = async (...features) =>
    supervisor.post(IMPORT, { uploadId: await upload(supervisor, IMPORT, geoJson(...features)) });
  await send(...STREET);
  expect(await send(...STREET)).toMatchObject({ created: 0, updated: 0, skipped: 4 });
  expect(await send(...STREET, lot(4))).toMatchObject({ created: 1, updated: 4 });
  await expect(send(lot(0))).rejects.toThrow('far fewer parcels');
  expect(await send(lot(8))).toMatchObject({ created: 1 });
  expect(await supervisor.get('/parcel-rolls')).toMatchObject([
    { parcelCount: 5 },
    { parcelCount: 1 },
  ]);
});

test('a parcel is found by a click, a box or its address, with what lies in it', async ({
  supervisor,
  admin,
}) => {
  await importRoll(supervisor);
  const site = await addSite(supervisor, { geometry: point(11.5, 10.5) });
  await addSite(supervisor, { geometry: point(12.5, 10.5) });
  const request = await takeCall(supervisor, at(11.4, 10.4));
  expect(request.apn).toBe('012-001');
  const clicked = (x) => supervisor.get(`/parcels/at?${new URLSearchParams(at(x, 10.5))}`);
  expect(await clicked(9.9)).toEqual([]);
  const [{ id }] = await clicked(11.2);
  expect(await supervisor.get(`/parcels/${id}`)).toMatchObject({
    name: '101 Fern St, Alva',
    hasPool: true,
    sites: [{ id: site.id }],
    requests: [{ id: request.id }],
  });
  const drawn = async (query) => (await supervisor.get(`/layers/parcels${query}`)).features;
  expect(await drawn('')).toEqual([]);
  expect((await drawn('?box=-81.3885,26.41,-81.3875,26.42')).map((one) => one.properties)).toEqual([
    { name: '101 Fern St, Alva', hasPool: true },
    { name: '102 Fern St, Alva', hasPool: false },
  ]);
  for (const search of ['103 f', 'fern 103', '103 Fern Street, Alva, FL 33920'])
    expect(JSON.stringify(await supervisor.get(`/addresses?search=${search}`))).toContain(
      '103 Fern St, Alva',
    );
  await configure(admin, { VIEW_PARCELS: 'shown' });
  expect((await clicked(11.2))[0].hasPool).toBeNull();
});

test('a plan collects the parcels of its area, and keeps those that were visited', async ({
  supervisor,
}) => {
  const { plan, parcels, visit, reread } = await survey(supervisor);
  const standing = async () => (await parcels()).map(({ apn, progress }) => `${apn} ${progress}`);
  const [first, second, third] = await parcels();
  await expect(visit(first, { entry: 'refused' })).rejects.toThrow('Please say why');
  await visit(first, { entry: 'nobodyHome', returnOn: '2026-07-03' });
  await visit(second, { entry: 'refused', reason: 'Asleep' });
  const mistake = await visit(second, { entry: 'entered', foundBreeding: true });
  expect(await standing()).toEqual(['012-000 toReturn', '012-001 inspected', '012-002 notVisited']);
  expect(await reread()).toMatchObject({ status: 'underWay', parcelCount: 3, inspectedCount: 1 });
  await strike(supervisor, '/property-accesses', mistake);

  await importRoll(supervisor, [lot(3), lot(5)]);
  await revise(supervisor, PLANS, await reread(), { geometry: square(13, 10, 1) });
  expect(await standing()).toEqual(['012-000 toReturn', '012-001 noAccess', '012-003 notVisited']);
  await expect(visit(third, { entry: 'viewed' })).rejects.toThrow('404');
  await expect(
    revise(supervisor, PLANS, await reread(), { geometry: square(50, 50) }),
  ).rejects.toThrow('holds no parcel');
  await expect(remove(supervisor, PLANS, await reread())).rejects.toThrow('cancel it instead');
  const { version } = await reread();
  await supervisor.put(`${PLANS}/${plan.id}/status`, { version, status: 'completed' });
  await expect(visit(first, { entry: 'entered' })).rejects.toThrow('plan is completed');
});

test('the grid is a sheet named pip, with a row for each visit', async ({ supervisor }) => {
  const { plan, parcels, visit } = await survey(supervisor, {
    geometry: square(10, 10, 4, 1),
    poolsOnly: true,
  });
  const [first] = await parcels();
  await visit(first, { entry: 'blocked', reason: '=1+1', returnOn: '2026-07-03' });
  await visit(first, { entry: 'entered' });
  const files = unzipSync(await supervisor.get(`${PLANS}/${plan.id}/grid`));
  const sheet = strFromU8(files['xl/worksheets/sheet1.xml']);
  expect(strFromU8(files['xl/workbook.xml'])).toContain('name="pip"');
  expect([sheet.match(/<row /g).length, sheet.includes('<f>')]).toEqual([4, false]);
  const words = Object.values(files).map((part) => strFromU8(part));
  for (const text of ['07/03/2026', '=1+1', 'Zebulon Quill 1', '012-003'])
    expect(words.join()).toContain(text);
});

test('notices to an inspected parcel go in order, to its owner', async ({ supervisor }) => {
  const [first, second] = await (await survey(supervisor)).parcels();
  const start = ({ id }) => supervisor.get(`/abatement-notices/start?inspectionParcelId=${id}`);
  const { templates, ...known } = await start(first);
  expect(known).toMatchObject({ recipient: 'Zebulon Quill 0', mailingAddress: 'PO Box Xanadu' });
  const send = () =>
    supervisor.post('/abatement-notices', {
      ...known,
      inspectionParcelId: first.id,
      noticeKind: 'first',
      noticeTemplateId: templates[0].id,
      complyBy: templates[0].complyBy,
      findings: 'A green pool',
    });
  expect((await send()).body).toContain('100 Fern St, Alva');
  await expect(send()).rejects.toThrow('2nd Notice comes next');
  expect([(await start(first)).next, (await start(second)).next]).toEqual(['second', 'first']);
});

test('with anonymous parcels, no route or export gives an owner', async ({ admin }) => {
  const { parcels, visit } = await survey(admin);
  await visit((await parcels())[0], { entry: 'entered' });
  await takeCall(admin, at(10.5, 10.5));
  const { templates, ...letter } = await admin.get('/abatement-notices/start?inspectionParcelId=1');
  const sent = await admin.post('/abatement-notices', {
    ...letter,
    inspectionParcelId: 1,
    noticeKind: 'first',
    noticeTemplateId: templates[0].id,
    complyBy: templates[0].complyBy,
    findings: 'A green pool',
  });
  const query = new URLSearchParams({ ...at(10.5, 10.5), inspectionParcelId: '1' });
  const everyColumn = (list) => (list ? `&columns=${Object.keys(list.columns)}` : '');
  const lists = ENDPOINTS.flatMap(({ listing }) => listing?.list ?? []);
  const paths = ENDPOINTS.map(({ route }) => route)
    .filter(({ method, response }) => method === 'GET' && response !== 'events')
    .filter(({ path }) => !path.endsWith('/pdf') && !path.endsWith('.json'))
    .map(({ path }) => {
      const exported = lists.find((list) => path.replace(/\/(csv|xlsx)$/, '') === list.path);
      const ids = path.startsWith('/layers') ? '&ids=1' : '';
      return `${path.replace(/:\w+/g, '1')}?${query}${ids}${everyColumn(exported)}`;
    });
  async function telling(among) {
    const found = [];
    for (const path of among) {
      const { body } = await admin.send('GET', path);
      const text = Buffer.isBuffer(body) ? textOf(body) : JSON.stringify(body);
      if (/Quill|Xanadu/.test(text)) found.push(path.split('?')[0]);
    }
    return found;
  }
  const own = paths.filter((path) => /parcel|inspection-plans|notices/.test(path));
  expect(await telling(own)).toEqual(
    expect.arrayContaining([
      '/parcels/csv',
      '/parcels/at',
      `${PLANS}/1/grid`,
      '/abatement-notices/start',
    ]),
  );
  await configure(admin, { PARCEL_ANONYMOUS: true });
  const ofNotice = [`/abatement-notices/${sent.id}`, `/abatement-notices/${sent.id}/history`];
  expect(await telling([...paths, ...ofNotice])).toEqual([]);
  await expect(admin.get(`/abatement-notices/${sent.id}/letter`)).rejects.toThrow('Withheld');
  expect((await admin.get('/parcels?search=quill')).total).toBe(0);
}, 120_000);
