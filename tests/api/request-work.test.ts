import { describe, expect } from 'vitest';
import { keepHouse } from '../../src/server/flows/housekeeping';
import { textOfPdf } from '../support/pdf';
import { addSite, configure } from '../support/records';
import { at, close, outbox, step, takeCall, test, TYPES } from '../support/requests';
import { openMailServer } from '../support/smtp';
import { addStores, UNITS } from '../support/stock';

const start = (client) => client.post('/activities', { actionTypeId: 1 });
const respond = (client, { id }, fields = {}) =>
  client.post('/request-responses', { serviceRequestId: id, responseTypeId: 1, ...fields });
const strike = (client, path, { id, version }) =>
  client.delete(`${path}/${id}?version=${version}&reason=Wrong+house`);

test('field work answers a request, with or without a site', async ({
  district,
  dispatcher,
  technician,
}) => {
  const request = await takeCall(dispatcher);
  const read = () => dispatcher.get('/service-requests/1');
  await expect(respond(technician, request)).rejects.toThrow('Please start Activity');
  await start(technician);
  await expect(respond(technician, { id: null })).rejects.toThrow('select a service request');
  await expect(respond(technician, { id: 9 })).rejects.toThrow('no service request 9');
  const first = await respond(technician, request, { chosenReinspectOn: '2026-07-08' });
  expect(first.name).toBe('SR response, 12 Mill St');
  district.wait(30);
  await technician.post('/landing-rates', { serviceRequestId: 1, minutes: 1, landings: 0 });
  await technician.post('/landing-rates', {
    siteId: (await addSite(technician)).id,
    minutes: 1,
    landings: 0,
  });
  expect(await read()).toMatchObject({
    status: 'In progress',
    firstResponseAt: first.startedAt,
    reinspectOn: '2026-07-08',
  });
  expect((await technician.get('/operations?serviceRequestId=1')).total).toBe(2);
  await expect(step(dispatcher, request, 'merge', { intoId: 2 })).rejects.toThrow(
    'Field work is recorded',
  );
  await close(dispatcher, request);
  await expect(respond(technician, request)).rejects.toThrow('SR 1: This request is closed');
  await strike(technician, '/request-responses', first);
  expect(await read()).toMatchObject({
    status: 'Closed',
    firstResponseAt: '2026-07-01T14:30:00.000Z',
  });
});

test('the reports are mailed as PDFs, without notes or the gate code', async ({
  admin,
  technician,
}) => {
  await takeCall(admin, { callerEmail: '', officeNotes: 'Difficult caller', accessNotes: '#4471' });
  const path = '/service-requests/1/reports';
  await expect(admin.get(`${path}/home-inspection`)).rejects.toThrow('No home inspection');
  await start(technician);
  const inspect = (breeding) =>
    technician.post('/home-inspections', {
      serviceRequestId: 1,
      adults: 'few',
      advice: 'Mend the screens.',
      findings: [{ breedingSourceId: 5, found: 4, breeding, remedy: 'removed' }],
    });
  await expect(inspect(5)).rejects.toThrow('may not be more');
  expect((await inspect(3)).summary).toBe('4 sources holding water, 3 with larvae');
  const box = await openMailServer();
  await configure(admin, box.settings);
  for (const report of ['request', 'home-inspection'])
    await admin.post(`${path}/${report}/mail`, { to: 'ada@mail.example' });
  await expect.poll(() => box.received.length, { timeout: 20_000 }).toBe(2);
  await box.close();
  const files = box.received.map(({ attachments: [file] }) => file);
  expect(files.map(({ filename }) => filename)).toEqual([
    'Service request report, SR 1.pdf',
    'Home inspection report, SR 1.pdf',
  ]);
  const [request, inspection] = files.map(({ content }) => textOfPdf(content));
  expect(request).toContain('4 sources holding water');
  expect(inspection).toMatch(/Tires 4 3 Removed[^]*Mend the screens[^]*take them for recycling/);
  expect(request + inspection).not.toMatch(/Difficult|4471/);
});

test('a complaint of dead bees alerts supervisors, with what was applied nearby', async ({
  district,
  admin,
  dispatcher,
  technician,
  submit,
}) => {
  const material = (await addStores(admin, { isToxicToBees: true })).material;
  await start(technician);
  const treat = async (x) =>
    technician.post('/treatments', {
      method: 'truck',
      acres: 1,
      applicator: 'Gulf Spray',
      usesOwnProduct: true,
      justification: 'Calls',
      products: [{ materialId: material.id, quantity: 1, unitId: UNITS.fluidOunce }],
      serviceRequestId: (
        await takeCall(dispatcher, { address: `${x} Elm St`, ...at(x, 10), callerEmail: '' })
      ).id,
    });
  const [near, , mistaken] = [await treat(20), await treat(100), await treat(11)];
  await strike(technician, '/treatments', mistaken);
  district.wait(60);
  const { id } = await submit({ typeIds: [TYPES.biting, TYPES.exposure], callerEmail: '' });
  const nearby = () => dispatcher.get(`/service-requests/${id}/nearby-treatments`);
  expect(await nearby()).toMatchObject([
    { treatmentId: near.id, isToxicToBees: true, distanceMetres: expect.closeTo(998, -1) },
  ]);
  const mails = await outbox(admin);
  expect(mails.map(({ recipient }) => recipient.split('@')[0])).toEqual([
    'admin',
    'administrator',
    'supervisor',
  ]);
  expect(mails[0].text).toContain('Testocide at 20 Elm St, 0.62 mi away');
  await configure(admin, { EXPOSURE_MILES: 6 });
  expect(await nearby()).toHaveLength(2);
  const alerts = async () =>
    (await dispatcher.get('/alerts')).filter(({ kind }) => kind === 'exposure');
  expect(await alerts()).toMatchObject([{ id }]);
  await step(dispatcher, { id }, 'convert');
  await close(dispatcher, { id });
  expect(await alerts()).toEqual([]);
});

describe('notices', () => {
  const KINDS = ['first', 'second', 'special'];
  const send = (client, noticeKind, fields) =>
    client.post('/abatement-notices', {
      noticeKind,
      noticeTemplateId: KINDS.indexOf(noticeKind) + 1,
      recipient: 'Hal {deadline} <Green>',
      mailingAddress: 'PO Box 9\nSabal City',
      findings: 'A green pool.',
      complyBy: '2026-07-11',
      ...fields,
    });

  test('go 1st, 2nd, Sp on a request, each once, from admins only', async ({
    supervisor,
    dispatcher,
  }) => {
    const origin = { serviceRequestId: (await takeCall(dispatcher)).id };
    const offer = () => supervisor.get('/abatement-notices/start?serviceRequestId=1');
    await start(supervisor);
    await expect(send(dispatcher, 'first', origin)).rejects.toThrow('403');
    await expect(send(supervisor, 'second', origin)).rejects.toThrow('The 1st Notice comes next');
    await expect(send(supervisor, 'first', { ...origin, noticeTemplateId: 2 })).rejects.toThrow(
      'template for a 1st',
    );
    expect(await offer()).toMatchObject({
      next: 'first',
      recipient: 'Owner or occupant',
      templates: [{ complyBy: '2026-07-11' }],
    });
    const both = await Promise.allSettled([1, 2].map(() => send(supervisor, 'first', origin)));
    expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect((await send(supervisor, 'second', origin)).body).toContain(
      'We wrote to you on Jul 01, 2026',
    );
    const last = await send(supervisor, 'special', origin);
    expect(await offer()).toMatchObject({ next: null, sent: KINDS });
    await expect(send(supervisor, 'special', origin)).rejects.toThrow('All notices have been sent');
    await strike(supervisor, '/abatement-notices', last);
    expect((await offer()).next).toBe('special');
    expect((await dispatcher.get('/service-requests/1')).reinspectOn).toBe('2026-07-11');
  });

  test('start from a site only as Sp, and are kept as they were sent', async ({
    district,
    admin,
  }) => {
    const origin = { siteId: (await addSite(admin)).id };
    await admin.post('/contacts', {
      lastName: 'Green',
      site: { id: origin.siteId, role: 'owner' },
    });
    expect((await admin.get(`/abatement-notices/start?siteId=${origin.siteId}`)).recipient).toBe(
      'Green',
    );
    await start(admin);
    await expect(send(admin, 'first', origin)).rejects.toThrow('Only an Sp Notice');
    const sent = await send(admin, 'special', { ...origin, copyTo: 'hal@mail.example' });
    expect(sent.body).toMatch(/^Dear Hal \{deadline\} <Green>,[^]*at Mill Pond[^]*by Jul 11, 2026/);
    expect((await outbox(admin))[0].recipient).toBe('hal@mail.example');
    const path = `/abatement-notices/${sent.id}`;
    const letter = await admin.get(`${path}/letter`);

    expect(textOfPdf(letter)).toMatch(/Notice to abate[^]*PO Box 9[^]*A green pool/);

    const template = await admin.get('/notice-templates/3');
    await expect(
      admin.put('/notice-templates/3', { ...template, body: '{owner}' }),
    ).rejects.toThrow('{owner} is not one');
    await admin.put('/notice-templates/3', { ...template, body: 'Drain {property}.' });
    expect((await send(admin, 'special', origin)).body).toBe('Drain Mill Pond.');
    await expect(admin.put(path, { ...sent, findings: 'Nothing' })).rejects.toThrow(
      'kept as it was sent',
    );
    expect((await admin.put(path, { ...sent, comments: 'Signed for' })).body).toBe(sent.body);
    district.wait(25 * 60);
    await keepHouse(district.services);
    expect(await (await district.as('dispatcher')).get(`${path}/letter`)).toEqual(letter);
  });
});
