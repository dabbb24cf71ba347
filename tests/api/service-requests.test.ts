import { describe, expect } from 'vitest';
import { unpackPoints } from '../../src/domain/points/packing';
import { DAY } from '../support/district';
import { addSite, configure, named, remove } from '../support/records';
import { at, close, outbox, step, takeCall, test, TYPES } from '../support/requests';
import { point, square } from '../support/shapes';

const USERS = { supervisor: 2, planner: 3, technician: 6 };

async function giveZone(admin, name, technicianId) {
  const { id, version } = await named(admin, '/zones', name);
  await admin.put(`/zones/${id}`, { ...(await admin.get(`/zones/${id}`)), version, technicianId });
}

const idsOf = async (client, query) =>
  (await client.get(`/service-requests?${query}&sort=id&order=asc`)).items.map(({ id }) => id);

describe('a phone request', () => {
  test('is due in working days, skipping weekends and holidays', async ({ dispatcher }) => {
    // It is Wednesday 1 July 2026, and Friday is Independence Day as observed.
    const due = async (fields) => (await takeCall(dispatcher, fields)).dueOn;
    expect(await due({})).toBe('2026-07-07');
    expect(await due({ typeIds: [TYPES.fish, TYPES.bird] })).toBe('2026-07-02');
    expect(await due({ typeIds: [TYPES.exposure] })).toBe('2026-07-01');
    // Saturday night in the district, which is Sunday in UTC.
    const receivedAt = '2026-06-28T02:00:00Z';
    expect(await due({ receivedAt })).toBe('2026-07-01');
    expect(await due({ receivedAt, typeIds: [TYPES.exposure] })).toBe('2026-06-29');
  });

  test('is refused at the field that is wrong', async ({ dispatcher }) => {
    const faults = [
      [{ typeIds: [] }, 'typeIds'],
      [{ typeIds: [99] }, 'typeIds'],
      [{ address: '', latitude: null, longitude: null }, 'address'],
      [{ longitude: null }, 'latitude'],
      [{ callerName: ' ' }, 'callerName'],
      [{ callerPhone: '12' }, 'callerPhone'],
      [{ siteId: 99 }, 'siteId'],
      [{ assigneeId: 99 }, 'assigneeId'],
      [{ answers: { shoeSize: '9' } }, 'answers.shoeSize'],
    ];
    for (const [fields, field] of faults) {
      const { errors } = await takeCall(dispatcher, fields).catch((error) => error);
      expect(Object.keys(errors)).toEqual([field]);
    }
    expect(await idsOf(dispatcher, '')).toEqual([]);
  });

  test('keeps no name when anonymous, and never gives out its link', async ({ dispatcher }) => {
    const request = await takeCall(dispatcher, { isAnonymous: true, callerAddress: '1 Elm St' });
    expect(request).toMatchObject({ callerName: '', callerAddress: '', status: 'New' });
    expect(request).not.toHaveProperty('statusToken');
    expect(await idsOf(dispatcher, 'search=brook')).toEqual([]);
    expect(await idsOf(dispatcher, 'search=5550142')).toEqual([request.id]);
  });

  test('is made once, however late its key comes again', async ({ district, dispatcher }) => {
    const intakeKey = 'a key of twenty letters or more';
    const twins = await Promise.all([1, 2].map(() => takeCall(dispatcher, { intakeKey })));
    district.wait(3 * DAY);
    const later = await takeCall(await district.as('dispatcher'), { intakeKey });
    expect([...twins, later].map(({ id }) => id)).toEqual([1, 1, 1]);
  });

  test("shows the caller's history and what is open nearby, from half an address", async ({
    dispatcher,
    planner,
  }) => {
    const earlier = await close(dispatcher, await takeCall(dispatcher));
    const near = await takeCall(dispatcher, {
      address: '90 Oak Ave',
      ...at(12, 10),
      callerPhone: '',
    });
    await takeCall(dispatcher, { address: '7 Far Rd', ...at(30, 10), callerPhone: '' });
    const site = await addSite(planner, { geometry: point(10, 11) });
    const ask = (query) =>
      dispatcher.get(`/service-requests/surroundings?${new URLSearchParams(query)}`);
    expect(await ask({ phone: '239.555.0142', address: '12 Mil' })).toMatchObject({
      history: [{ id: earlier.id }],
      nearby: [{ id: near.id, distanceMetres: expect.closeTo(199.6, 0) }],
      around: '12 Mill St',
    });
    expect(await ask({ address: '12 mill st.', ...at(10, 10), exceptId: near.id })).toMatchObject({
      history: [{ id: earlier.id }],
      nearby: [],
      sites: [{ id: site.id }],
      zone: 'East · East Creek',
    });
    const unplaced = { address: '90 OAK AVE', latitude: null, longitude: null };
    expect(await takeCall(dispatcher, unplaced)).toMatchObject(at(12, 10));
  });

  test('keeps a due date that was typed until its types change', async ({ dispatcher }) => {
    const path = `/service-requests/${(await takeCall(dispatcher)).id}`;
    await dispatcher.put(path, { version: 1, dueOn: '2026-07-20' });
    await expect(dispatcher.put(path, { version: 1, apn: '1' })).rejects.toThrow('changed SR 1');
    expect(await dispatcher.put(path, { version: 2, apn: '12-34 5' })).toMatchObject({
      dueOn: '2026-07-20',
      callerName: 'Ada Brook',
    });
    expect(await idsOf(dispatcher, 'apn=12345')).toEqual([1]);
    expect((await dispatcher.put(path, { version: 3, typeIds: [TYPES.fish] })).dueOn).toBe(
      '2026-07-09',
    );
    await expect(dispatcher.put(path, { version: 4, dueOn: '2026-06-01' })).rejects.toThrow(
      'before',
    );
  });
});

describe('assignment', () => {
  test('goes by zone, the sub zone first, with one mail a person', async ({
    admin,
    dispatcher,
  }) => {
    await giveZone(admin, 'East', USERS.planner);
    await giveZone(admin, 'East Creek', USERS.technician);
    const requestIds = [];
    for (const x of [10, 20, 100, -50])
      requestIds.push(
        (await takeCall(dispatcher, { ...at(x, 10), callerEmail: '', accessNotes: '#QX47' })).id,
      );
    expect(
      await dispatcher.post('/service-requests/assignments', { requestIds, assignByZone: true }),
    ).toEqual({
      assigned: 3,
      leftIds: [4],
    });
    expect(await idsOf(dispatcher, `assigneeIds=${USERS.technician}&statusIds=2`)).toEqual([1, 2]);
    const mails = await outbox(admin);
    expect(mails.map(({ recipient, subject }) => `${recipient} ${subject}`)).toEqual([
      'technician@district.example Assigned to you: 2 service requests',
      'planner@district.example Assigned to you: SR 3, 12 Mill St',
    ]);
    await dispatcher.post('/service-requests/directions', { requestIds, userIds: [USERS.planner] });
    const directions = (await outbox(admin)).at(-1);
    expect(directions.text).toMatch(/26\.41.*-81\.39/);
    expect(JSON.stringify([mails, directions])).not.toContain('QX47');
    expect((await takeCall(dispatcher, { assignByZone: true })).assignee).toBe('technician');
  });

  test('of a batch is all or nothing', async ({ dispatcher }) => {
    await takeCall(dispatcher);
    await close(dispatcher, await takeCall(dispatcher));
    const batch = { requestIds: [1, 2], assigneeId: USERS.technician };
    await expect(dispatcher.post('/service-requests/assignments', batch)).rejects.toThrow(
      'SR 2: This request is closed',
    );
    expect(await idsOf(dispatcher, 'isAssigned=true')).toEqual([]);
  });

  test('an open request follows a change of zones, and a closed one does not', async ({
    admin,
    dispatcher,
  }) => {
    await takeCall(dispatcher, at(305, 305));
    await close(dispatcher, await takeCall(dispatcher, at(305, 305)));
    const { id } = await admin.post('/zones', { name: 'North', geometry: square(300, 300) });
    expect(await idsOf(dispatcher, `zoneIds=${id}`)).toEqual([1]);
  });
});

describe('the pending queue', () => {
  test('converts, ignores and restores, each only once', async ({
    dispatcher,
    planner,
    submit,
  }) => {
    const [first, second] = [await submit(), await submit()];
    const desk = () => dispatcher.get('/service-requests/desk');
    expect((await desk()).pending.map(({ id }) => id)).toEqual([1, 2]);
    expect(await idsOf(dispatcher, '')).toEqual([]);
    await expect(close(dispatcher, first)).rejects.toThrow('Convert this submission');
    const fields = { siteId: (await addSite(planner)).id, assigneeId: USERS.technician };
    expect(await step(dispatcher, first, 'convert', fields)).toMatchObject({
      status: 'Assigned',
      site: 'Mill Pond',
    });
    await expect(step(dispatcher, first, 'ignore', { reason: 'Spam' })).rejects.toThrow(
      'no longer pending',
    );
    await step(dispatcher, second, 'ignore', { reason: 'Spam' });
    expect((await second.progress()).step).toBe('declined');
    expect((await desk()).counts).toMatchObject({ pending: 0, unassigned: 0 });
    await step(dispatcher, second, 'restore');
    expect((await desk()).counts.pending).toBe(1);
  });

  test("a merged caller follows the other request, without seeing its caller's mail", async ({
    admin,
    dispatcher,
    submit,
  }) => {
    const main = await takeCall(dispatcher, {
      typeIds: [TYPES.fish],
      appointmentAt: '2026-07-02T15:00:00Z',
    });
    const twin = await submit({ callerEmail: 'luz@mail.example', language: 'es' });
    await expect(step(dispatcher, twin, 'merge', { intoId: twin.id })).rejects.toThrow(
      'into itself',
    );
    await expect(step(dispatcher, main, 'merge', { intoId: twin.id })).rejects.toThrow(
      'not an open request',
    );
    await step(dispatcher, twin, 'merge', { intoId: main.id });
    expect(await close(dispatcher, main, { message: 'Thank you, Ada' })).toMatchObject({
      dueOn: '2026-07-07',
      merged: [{ id: twin.id }],
    });
    expect(await twin.progress()).toMatchObject({
      isMerged: true,
      step: 'finished',
      replies: [],
      appointmentAt: null,
    });
    const hers = (await outbox(admin)).filter(({ recipient }) => recipient === 'luz@mail.example');
    expect(hers.at(-1).text).toContain('Encontramos mosquitos');
    expect(JSON.stringify(hers)).not.toContain('Ada');
  });
});

describe('statuses', () => {
  test('review needs a supervisor, and closing an outcome', async ({
    admin,
    dispatcher,
    technician,
  }) => {
    const request = await takeCall(dispatcher, { callerEmail: '' });
    await expect(
      step(technician, request, 'review', { supervisorId: USERS.planner }),
    ).rejects.toThrow('select supervisor');
    const review = { supervisorId: USERS.supervisor };
    expect((await step(technician, request, 'review', review)).status).toBe('Review');
    await expect(step(technician, request, 'review', review)).rejects.toThrow('already in review');
    expect((await outbox(admin))[0].subject).toBe('Ready for review: SR 1, 12 Mill St');
    await expect(close(technician, request)).rejects.toThrow('403');
    await expect(close(dispatcher, request, { outcomeId: null })).rejects.toThrow('outcome');
    const { version } = await close(dispatcher, request);
    await expect(dispatcher.put('/service-requests/1', { version, apn: '1' })).rejects.toThrow(
      'Reopen',
    );
    expect(await step(dispatcher, request, 'status', { statusId: 1 })).toMatchObject({
      outcome: null,
      closedAt: null,
    });
  });

  test('work by their flags when the seeded ones are gone', async ({ admin, dispatcher }) => {
    for (const status of (await admin.get('/request-statuses')).items)
      await remove(admin, '/request-statuses', status);
    await expect(takeCall(dispatcher)).rejects.toThrow(
      'No service request status has the stage “Open”',
    );
    await admin.post('/request-statuses', {
      name: 'Out',
      stage: 'open',
      position: 2,
      reachedBy: 'assignment',
    });
    await admin.post('/request-statuses', { name: 'Logged', stage: 'open', position: 1 });
    expect((await takeCall(dispatcher)).status).toBe('Logged');
    expect((await takeCall(dispatcher, { assigneeId: USERS.technician })).status).toBe('Out');
  });

  test('only a request on which nothing was done can be deleted', async ({ admin }) => {
    const [plain, answered] = [await takeCall(admin), await takeCall(admin)];
    await admin.post('/service-requests/2/replies', { text: 'We are coming.' });
    await expect(remove(admin, '/service-requests', answered)).rejects.toThrow('Close it instead');
    await remove(admin, '/service-requests', plain);
    expect(await idsOf(admin, '')).toEqual([2]);
  });
});

test('the list filters by age and lateness, and the map drops closed requests after a year', async ({
  district,
  admin,
}) => {
  await configure(admin, { SESSION_IDLE_MINUTES: 10_000, SESSION_MAX_HOURS: 720 });
  await close(admin, await takeCall(admin, { receivedAt: '2025-07-02T14:00:00Z' }));
  await takeCall(admin, { receivedAt: '2024-01-05T14:00:00Z' });
  await takeCall(admin, { typeIds: [TYPES.water, TYPES.fish] });
  expect(await idsOf(admin, 'isOverdue=true')).toEqual([2]);
  expect(await idsOf(admin, 'periods=week,year')).toEqual([1, 3]);
  expect(await idsOf(admin, `typeIds=${TYPES.fish}`)).toEqual([3]);
  const shown = async (query = '') => {
    const bytes = await admin.get(`/layers/service-requests${query}`);
    return [...unpackPoints(new Uint8Array(bytes).buffer).table.ids];
  };
  expect(await shown()).toEqual([1, 2, 3]);
  district.wait(3 * DAY);
  expect(await shown()).toEqual([2, 3]);
  expect(await shown('?receivedTo=2025-12-31')).toEqual([1, 2]);
});
