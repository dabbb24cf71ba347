import { expect } from 'vitest';
import { test } from '../support/district';
import { addBlock, addSite, configure, named, setActive } from '../support/records';
import { line, point } from '../support/shapes';

const [DITCH, STORMWATER, CATCH_BASIN, OBSTRUCTIONS, POWER_LINE] = [6, 3, 4, 5, 14];
const [DOG, LOCKED_GATE] = [1, 6];
const CODES_ON = { SITE_SEGMENTS: true, EXTERNAL_SURVEILLANCE: true };

const namesFound = async (client, query) =>
  (await client.get(`/sites?${query}`)).items.map(({ name }) => name);
const addLine = (client, fields = {}) =>
  addSite(client, {
    name: 'Ditch',
    siteTypeId: DITCH,
    geometry: line([5, 15], [25, 15]),
    ...fields,
  });

test('a site keeps every field, and takes its zone from its position', async ({ admin }) => {
  await configure(admin, CODES_ON);
  const water = await admin.post('/waters', {
    name: 'Cow Creek',
    kind: 'river',
    isWatersOfUs: true,
  });
  const technician = await named(admin, '/users', 'technician');
  const fields = {
    address: '12 Palm Way',
    vectorSurvCode: '001234',
    habitatId: 1,
    landUseId: 7,
    waterOriginId: 13,
    populationId: 1,
    waterId: water.id,
    acres: 0,
    accessNotes: "Behind O'Neil's barn",
    gateCode: '#0042',
    priority: 'high',
    inspectionDays: 7,
    nextDueOn: '2026-07-03',
    technicianId: technician.id,
    billable: true,
  };
  const { id } = await addSite(admin, { ...fields, xref: 'm-17', flagIds: [LOCKED_GATE, DOG] });
  const site = await admin.get(`/sites/${id}`);
  expect(site).toMatchObject({
    ...fields,
    kind: 'point',
    xref: 'M-17',
    zone: 'East',
    subZone: 'East Creek',
    habitat: 'Floodwater',
    landUse: 'Residential',
    waterOrigin: 'Rain',
    isWatersOfUs: true,
    heightFeet: null,
    flagNames: 'Dog, Locked gate',
    flags: [{ name: 'Dog', isHazard: true }, { isHazard: false }],
  });

  const { version, name, siteTypeId } = site;
  const moved = await admin.put(`/sites/${id}`, {
    version,
    name,
    siteTypeId,
    geometry: point(-50, 10),
  });
  expect(moved).toMatchObject({ ...fields, zone: 'West', subZone: null, flags: site.flags });
  const [edit] = await admin.get(`/sites/${id}/history`);
  expect(edit.changes.map(({ field }) => field)).toEqual(['zone', 'subZone', 'longitude']);
  await expect(admin.put(`/sites/${id}`, site)).rejects.toMatchObject({ status: 409 });
});

test('a line has a length, is drawn in its layer, and stays a line', async ({ planner }) => {
  const ditch = await addLine(planner);
  expect(ditch).toMatchObject({ kind: 'line', zone: 'East', nextDueOn: '2026-07-15' });
  expect(ditch.feet).toBeGreaterThan(0);
  const layer = await planner.send('GET', '/layers/site-lines');
  expect(layer.body.features).toMatchObject([{ id: ditch.id, properties: { feet: ditch.feet } }]);
  await addSite(planner);
  const unchanged = { 'if-none-match': layer.headers.get('etag') };
  expect((await planner.send('GET', '/layers/site-lines', undefined, unchanged)).status).toBe(304);
  await expect(
    planner.put(`/sites/${ditch.id}`, { ...ditch, geometry: point(1, 1) }),
  ).rejects.toThrow('cannot become a point');
  await setActive(planner, '/sites', ditch, false);
  expect((await planner.get('/layers/site-lines')).features).toEqual([]);
  expect((await planner.get(`/sites/${ditch.id}/history`)).map(({ action }) => action)).toEqual([
    'deactivated',
    'created',
  ]);
});

test('wrong values are refused, each by its field', async ({ admin }) => {
  await configure(admin, CODES_ON);
  await addSite(admin, { xref: 'A1', vectorSurvCode: '123456' });
  for (const wrong of [
    { xref: 'a1' },
    { vectorSurvCode: '123456' },
    { vectorSurvCode: '12345' },
    { habitatId: 7 },
    { flagIds: [99] },
    { technicianId: 999 },
    { siteTypeId: DITCH },
    { siteSubTypeId: CATCH_BASIN },
    { acres: -1 },
    { geometry: null },
  ]) {
    const { errors } = await addSite(admin, wrong).catch((error) => error);
    expect(Object.keys(errors)).toEqual(Object.keys(wrong));
  }
  await expect(addLine(admin, { geometry: line([1, 1], [1, 1]) })).rejects.toThrow(
    'Invalid line drawn',
  );
  await expect(addSite(admin, { geometry: point(900, 0) })).rejects.toMatchObject({
    needs: 'confirmation',
  });
  expect(
    await addSite(admin, { geometry: point(900, 0), confirmOutsideZones: true }),
  ).toMatchObject({ zone: null });
  await expect(admin.get(`/sites/${(await addBlock(admin)).id}`)).rejects.toMatchObject({
    status: 404,
  });
});

test('of two sites saved at once with one XRef, one is told why it lost', async ({ admin }) => {
  await configure(admin, CODES_ON);
  const tries = await Promise.all(
    [1, 2].map(() => addSite(admin, { xref: 'A1' }).catch((error) => error)),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual([400, undefined]);
});

test.for([
  ['SITE_SEGMENTS', 'xref', 'M-1'],
  ['EXTERNAL_SURVEILLANCE', 'vectorSurvCode', '000123'],
])('%s switches its code on and off, and loses none', async ([setting, field, code], { admin }) => {
  await expect(addSite(admin, { [field]: code })).rejects.toThrow('switched off');
  await configure(admin, { [setting]: true });
  const { id, name } = await addSite(admin, { [field]: code });
  expect(await namesFound(admin, `${field}=${code}`)).toEqual([name]);

  await configure(admin, { [setting]: false });
  const hidden = await admin.get(`/sites/${id}`);
  expect(hidden[field]).toBe('');
  expect(await namesFound(admin, `${field}=${code}`)).toEqual([]);
  await admin.put(`/sites/${id}`, { ...hidden, comments: 'Edited meanwhile' });
  await configure(admin, { [setting]: true });
  expect((await admin.get(`/sites/${id}`))[field]).toBe(code);
});

test("a site's segment is its zone's, and decides whether the map shows its details", async ({
  admin,
}) => {
  const rodents = await admin.post('/segments', { name: 'Rodents', code: 'R' });
  const [east, west] = [
    await addSite(admin),
    await addSite(admin, { name: 'Dock', geometry: point(-50, 10) }),
  ];
  await admin.put('/zones/1', { ...(await admin.get('/zones/1')), segmentId: 1 });
  const read = async () => {
    const sites = await Promise.all([east, west].map(({ id }) => admin.get(`/sites/${id}`)));
    return sites.map(({ segment, showsDetails }) => [segment, showsDetails]);
  };
  await configure(admin, { SITE_SEGMENTS: true });
  expect(await read()).toEqual([
    ['Mosquito control', true],
    [null, true],
  ]);
  await admin.put('/zones/3', { ...(await admin.get('/zones/3')), segmentId: rodents.id });
  expect(await read()).toEqual([
    ['Mosquito control', true],
    ['Rodents', false],
  ]);
  expect(await namesFound(admin, `segmentIds=${rodents.id}`)).toEqual(['Dock']);
  await configure(admin, { SITE_SEGMENTS: false });
  expect(await read()).toEqual([
    [null, true],
    [null, true],
  ]);
});

test('each filter of the advanced search narrows the list and its total', async ({ admin }) => {
  await configure(admin, CODES_ON);
  const lab = await named(admin, '/users', 'lab');
  await admin.put('/zones/3', { ...(await admin.get('/zones/3')), technicianId: lab.id });
  await addBlock(admin);
  const basin = await addSite(admin, {
    name: 'Basin',
    siteTypeId: STORMWATER,
    siteSubTypeId: CATCH_BASIN,
    address: '9 Elm Street',
    xref: 'CB-9',
    priority: 'high',
    flagIds: [DOG],
    habitatId: 6,
  });
  const mast = await addSite(admin, {
    name: 'Mast',
    siteTypeId: OBSTRUCTIONS,
    geometry: point(-50, 10),
  });
  await addLine(admin, { isWatersOfUs: true, technicianId: lab.id });
  await setActive(
    admin,
    '/sites',
    await addLine(admin, { name: 'Wire', siteTypeId: POWER_LINE }),
    false,
  );
  for (const [query, names] of Object.entries({
    '': 'Basin Ditch Mast Wire',
    'kind=line': 'Ditch Wire',
    'active=false': 'Wire',
    [`siteIds=${mast.id}, cb-9`]: 'Basin Mast',
    [`ids=${basin.id}`]: 'Basin',
    'name=elm': 'Basin',
    'search=cb-9': 'Basin',
    'isObstruction=true': 'Mast Wire',
    'isObstruction=false': 'Basin Ditch',
    [`siteTypeIds=${DITCH}`]: 'Ditch',
    [`siteSubTypeIds=${CATCH_BASIN}`]: 'Basin',
    'zoneIds=3': 'Mast',
    [`flagIds=${DOG},${LOCKED_GATE}`]: 'Basin',
    'priorities=high,low': 'Basin',
    [`technicianIds=${lab.id}`]: 'Ditch Mast',
    'habitatIds=6': 'Basin',
    'isWatersOfUs=true': 'Ditch',
    'dueTo=2026-07-15': 'Ditch',
    'dueFrom=2026-07-16': 'Basin',
    'createdFrom=2026-07-02': '',
    'sort=nextDueOn': 'Ditch Basin Mast Wire',
    'sort=priority&order=desc': 'Wire Ditch Mast Basin',
  })) {
    const { items, total } = await admin.get(`/sites?${query}`);
    expect([query, items.map(({ name }) => name).join(' '), total]).toEqual([
      query,
      names,
      items.length,
    ]);
  }
  await expect(admin.get('/sites?siteIds=12x')).rejects.toThrow('Invalid SiteId');
  await addSite(admin);
  await admin.put(`/sites/${mast.id}`, { ...mast, siteTypeId: STORMWATER });
  const totalOf = async (query) => (await admin.get(`/sites?${query}`)).total;
  const queries = ['', 'active=true', `siteTypeIds=${STORMWATER}`, 'isObstruction=true'];
  expect(await Promise.all(queries.map(totalOf))).toEqual([5, 4, 2, 1]);
});

test("a site's address is found by the address search, and follows it", async ({ planner }) => {
  const onFile = () => planner.get('/addresses?search=palm');
  let site = await addSite(planner, { address: '12  Palm Way' });
  site = await planner.put(`/sites/${site.id}`, { ...site, geometry: point(30, 30) });
  const [longitude, latitude] = point(30, 30).coordinates;
  expect(await onFile()).toEqual([{ address: '12 Palm Way', longitude, latitude }]);
  await planner.put(`/sites/${site.id}`, { ...site, address: '' });
  expect(await onFile()).toEqual([]);
});

test('a check names the zone, and the sites already on the spot', async ({ planner }) => {
  const { id, name, geometry } = await addSite(planner);
  expect(await planner.post('/sites/check', { geometry })).toEqual({
    zone: 'East',
    subZone: 'East Creek',
    outsideZones: false,
    sitesHere: [{ id, name }],
  });
  expect(await planner.post('/sites/check', { geometry: point(900, 0) })).toMatchObject({
    outsideZones: true,
    sitesHere: [],
  });
});

test('a batch is saved whole or not at all, with a change for each site', async ({
  planner,
  district,
}) => {
  const positions = [point(1, 1), point(-9, 1)].map(({ coordinates }) => coordinates);
  const batch = { name: 'Basin', siteTypeId: STORMWATER, siteSubTypeId: CATCH_BASIN, positions };
  const save = (fields) => planner.post('/sites/batches', { ...batch, ...fields });
  await expect(save({ positions: [] })).rejects.toThrow('No points selected on map');
  await expect(save({ siteSubTypeId: null })).rejects.toThrow('Please select site sub type');
  await expect(save({ positions: [...positions, point(900, 0).coordinates] })).rejects.toThrow(
    'Point 3 lies outside',
  );
  const { ids } = await save({});
  expect((await planner.get('/sites')).items).toMatchObject([
    { name: `Basin ${ids[0]}`, zone: 'East', nextDueOn: '2026-07-31' },
    { name: `Basin ${ids[1]}`, zone: 'West', siteSubType: 'Catch basin' },
  ]);
  const changes = await district.services.database.read
    .selectFrom('changes')
    .selectAll()
    .where('entity', '=', 'site')
    .orderBy('number')
    .execute();
  expect(changes.map(({ entityId }) => entityId).filter(Boolean)).toEqual(ids);
});

test('bulk actions change only what is named, in all sites or none', async ({ planner }) => {
  const sites = [await addSite(planner, { flagIds: [LOCKED_GATE] }), await addLine(planner)];
  const stale = [sites[0], { ...sites[1], version: 9 }];
  await expect(planner.patch('/sites', { items: stale, priority: 'low' })).rejects.toMatchObject({
    status: 409,
  });
  await planner.patch('/sites', {
    items: sites,
    priority: 'high',
    addFlagIds: [DOG],
    removeFlagIds: [LOCKED_GATE],
  });
  const { items } = await planner.get('/sites');
  const changed = { version: 2, priority: 'high', flagNames: 'Dog', nextDueOn: '2026-07-15' };
  expect(items).toMatchObject([changed, changed]);
  await planner.put('/sites/active', { items, active: false });
  expect((await planner.get('/sites?active=true')).total).toBe(0);
});
