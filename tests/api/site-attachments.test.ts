import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { keepHouse } from '../../src/server/flows/housekeeping';
import { DAY, test } from '../support/district';
import { addBlock, addRoute, addSite, named, remove, setActive, upload } from '../support/records';
import { line } from '../support/shapes';

const [PHOTO, LETTER] = [1, 4];
const ANN = { firstName: 'Ann', lastName: 'O’Neil', phone: '239-555-0142' };

const actionsOf = async (client, path) =>
  (await client.get(`${path}/history`)).map(({ action }) => action);
const addLine = (client) => addSite(client, { siteTypeId: 6, geometry: line([5, 15], [25, 15]) });
const attach = async (client, records, { id }, documentTypeId = PHOTO) =>
  client.post(`${records}/${id}/documents`, {
    uploadId: await upload(client, `${records}/documents`, '<b>gate</b>', 'Portón.html'),
    documentTypeId,
  });

test('a contact is a person or an organisation, found by name or number', async ({ admin }) => {
  const ann = await admin.post('/contacts', ANN);
  await admin.post('/contacts', {
    organisation: 'Bar K Ranch',
    email: 'office@bark.example',
    preferredWay: 'email',
  });
  expect(ann).toMatchObject({ name: 'Ann O’Neil', phone: '(239) 555-0142' });
  const found = async (query) =>
    (await admin.get(`/contacts?${query}`)).items.map(({ name }) => name);
  for (const search of ['oneil', '2395550142', '(239) 555-0142'])
    expect(await found(`search=${search}`)).toEqual([ann.name]);
  expect(await found('preferredWays=email')).toEqual(['Bar K Ranch']);

  for (const [wrong, field] of [
    [{}, 'firstName'],
    [{ ...ANN, preferredWay: 'email' }, 'email'],
    [{ ...ANN, phone: 'soon' }, 'phone'],
  ])
    expect(
      Object.keys((await admin.post('/contacts', wrong).catch((error) => error)).errors),
    ).toEqual([field]);
  expect(await admin.put(`/contacts/${ann.id}`, { version: 1, lastName: 'Ruiz' })).toMatchObject({
    name: 'Ann Ruiz',
    phone: ann.phone,
  });
  await expect(admin.put(`/contacts/${ann.id}`, ann)).rejects.toMatchObject({ status: 409 });
});

test('a contact is linked to sites of every kind, and both ends record it', async ({ admin }) => {
  const [site, block, route] = [await addSite(admin), await addBlock(admin), await addRoute(admin)];
  const ann = await admin.post('/contacts', { ...ANN, site: { id: site.id, role: 'tenant' } });
  const link = ({ id }) => `/contacts/${ann.id}/sites/${id}`;
  for (const other of [site, block, route]) await admin.put(link(other), { role: 'owner' });
  expect(await admin.get(`/sites/${block.id}/contacts`)).toMatchObject([
    { name: ann.name, role: 'owner', siteCount: 3 },
  ]);
  expect((await admin.get('/contacts?roles=tenant')).total).toBe(0);
  expect((await admin.get('/contacts?roles=owner&hasSites=true')).total).toBe(1);
  await expect(remove(admin, '/contacts', ann)).rejects.toThrow('Deactivate it instead');

  const inactive = await setActive(admin, '/contacts', ann, false);
  for (const other of [site, block, route]) await admin.delete(link(other));
  await expect(admin.put(link(site), { role: 'owner' })).rejects.toThrow('is inactive');
  expect(await actionsOf(admin, `/routes/${route.id}`)).toEqual(['unlinked', 'linked', 'created']);
  await remove(admin, '/contacts', inactive);
  await expect(
    admin.post('/contacts', { ...ANN, site: { id: 999, role: 'owner' } }),
  ).rejects.toThrow('no site 999');
  expect((await admin.get('/contacts')).total).toBe(0);
});

test('a document that is compressed, or only starts as if it were, comes back as it was', async ({
  admin,
}) => {
  const path = `/sites/${(await addSite(admin)).id}/documents`;
  const text = 'HK Farms, gate 4\n'.repeat(200);
  for (const bytes of [Buffer.from(text), gzipSync(text, { level: 0 })]) {
    const uploadId = await upload(admin, '/sites/documents', bytes, 'gates');
    const { id } = await admin.post(path, { uploadId, documentTypeId: LETTER });
    expect(await admin.get(`${path}/${id}`)).toEqual(bytes);
  }
});

test('each kind of site keeps documents, which come back as plain bytes', async ({
  planner,
  supervisor,
}) => {
  for (const [records, add] of [
    ['/sites', addSite],
    ['/sites', addLine],
    ['/blocks', addBlock],
    ['/routes', addRoute],
  ]) {
    const record = await add(planner);
    const path = `${records}/${record.id}`;
    const document = await attach(planner, records, record);
    expect(await supervisor.get(`${path}/documents`)).toMatchObject([
      { name: 'Portón.html', byteCount: 11, documentType: 'Photo' },
    ]);
    const file = await supervisor.send('GET', `${path}/documents/${document.id}`);
    expect([String(file.body), file.headers.get('content-type')]).toEqual([
      '<b>gate</b>',
      'application/octet-stream',
    ]);
    await planner.delete(`${path}/documents/${document.id}`);
    expect(await planner.get(`${path}/documents`)).toEqual([]);
    expect(await actionsOf(planner, path)).toEqual([
      'documentRemoved',
      'documentAttached',
      'created',
    ]);
  }
});

test('a document is reached only through its own record', async ({ planner, supervisor }) => {
  const [site, route] = [await addSite(planner), await addRoute(planner)];
  const { id } = await attach(planner, '/routes', route);
  for (const owner of [site, route])
    expect((await planner.send('GET', `/sites/${owner.id}/documents/${id}`)).status).toBe(404);
  const uploadId = await upload(planner, '/sites/documents', 'private');
  await expect(
    supervisor.post(`/sites/${site.id}/documents`, { uploadId, documentTypeId: PHOTO }),
  ).rejects.toThrow('no upload');
});

test('a document that must be kept can be taken back only on its first day', async ({
  planner,
  district,
}) => {
  const site = await addSite(planner);
  const [mistake, letter] = [
    await attach(planner, '/sites', site, LETTER),
    await attach(planner, '/sites', site, LETTER),
  ];
  const path = `/sites/${site.id}/documents`;
  await planner.delete(`${path}/${mistake.id}`);
  district.wait(2 * DAY);
  await keepHouse(district.services);
  const later = await district.as('planner');
  expect(String(await later.get(`${path}/${letter.id}`))).toBe('<b>gate</b>');
  await expect(later.delete(`${path}/${letter.id}`)).rejects.toThrow('kept for 3 years');
  district.wait(3 * 366 * DAY);
  await (await district.as('planner')).delete(`${path}/${letter.id}`);
});

test('directions go to each user, with hazards and without the gate code', async ({
  admin,
  district,
}) => {
  const site = await addSite(admin, { address: '12 Palm Way', gateCode: '#7731', flagIds: [1] });
  const block = await addBlock(admin);
  const [lab, technician] = [
    await named(admin, '/users', 'lab'),
    await named(admin, '/users', 'technician'),
  ];
  const send = (fields) =>
    admin.post('/sites/directions', {
      siteIds: [block.id, site.id],
      userIds: [lab.id, technician.id],
      ...fields,
    });
  await expect(send({ userIds: [] })).rejects.toThrow('Please select at least one user');
  await expect(send({ siteIds: [999] })).rejects.toThrow('no site 999');
  expect(await send({ message: 'Before noon' })).toEqual({ delivery: 'queued' });
  await admin.put(`/users/${lab.id}`, { ...lab, lastName: 'Raman', email: '' });
  await expect(send({})).rejects.toThrow('has no e-mail address');

  const mails = await district.services.database.read.selectFrom('mail').selectAll().execute();
  expect(mails.map(({ recipient }) => recipient).sort()).toEqual([lab.email, technician.email]);
  const { subject, text } = mails[0];
  expect(subject).toBe('Directions to 2 sites');
  expect(text).toMatch(
    /Before noon.*North Marsh.*Mill Pond.*HAZARD: Dog.*12 Palm Way.*destination=26\.410000,-81\.390000/s,
  );
  expect(text).not.toContain('7731');
});
