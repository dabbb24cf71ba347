import { afterAll, beforeAll, describe, expect, vi } from 'vitest';
import { test } from '../support/district';
import { revise, strike } from '../support/field-work';
import { addSite, configure, decide, remove } from '../support/records';

const enter = (client, startedAt, endedAt, more = {}) =>
  client.post('/activities', { actionTypeId: 1, startedAt, endedAt, ...more });
const morning = (client, more = {}) =>
  enter(client, '2026-06-30T08:00:00-04:00', '2026-06-30T12:00:00-04:00', more);

test('twenty starts at once leave one running', async ({ planner }) => {
  const answers = await Promise.all(
    Array.from({ length: 20 }, () => planner.send('POST', '/activities', { actionTypeId: 1 })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(19).fill(409)]);
});

test("one person's activities never overlap, however they are entered", async ({ planner }) => {
  const first = await morning(planner);
  const at = (clock) => `2026-06-30T${clock}:00-04:00`;
  await expect(enter(planner, at('11:00'), at('13:00'))).rejects.toThrow('overlaps the activity');
  await expect(enter(planner, at('07:00'), at('13:00'))).rejects.toThrow('overlaps the activity');
  await expect(enter(planner, at('14:00'), at('13:00'))).rejects.toThrow('before the start');
  await expect(enter(planner, at('14:00'), '2026-07-02T00:00:00Z')).rejects.toThrow('than now');
  const second = await enter(planner, at('12:00'), at('13:00'));
  await expect(revise(planner, '/activities', first, { endedAt: at('12:01') })).rejects.toThrow(
    'overlaps',
  );
  await remove(planner, '/activities', second);
  expect((await revise(planner, '/activities', first, { endedAt: at('12:30') })).hours).toBe(4.5);
});

test('approval locks an activity and its operations, until it is reopened with a reason', async ({
  planner,
  supervisor,
}) => {
  const { id: siteId } = await addSite(planner);
  const seen = await morning(planner);
  const fields = { activityId: seen.id, siteId, siteVisitTypeId: 1, startedAt: seen.startedAt };
  const visit = await planner.post('/site-visits', fields);
  // Work that was added after the approver looked is not approved unseen.
  await expect(decide(supervisor, '/activities', [seen])).rejects.toThrow('after you opened it');
  const [waiting] = (await supervisor.get('/approvals')).items;
  expect(waiting).toMatchObject({ kind: 'activity', id: seen.id, hours: 4 });
  const [approved] = await decide(supervisor, '/activities', [waiting]);

  for (const attempt of [
    () => revise(planner, '/activities', approved, { notes: 'More' }),
    () => planner.post('/site-visits', fields),
    () => revise(supervisor, '/site-visits', visit, { comments: 'More' }),
    () => strike(planner, '/site-visits', visit),
  ])
    await expect(attempt()).rejects.toThrow('locked until it is reopened');

  const reopen = (reason) =>
    supervisor.post(`/activities/${seen.id}/reopen`, { version: approved.version, reason });
  await expect(reopen('')).rejects.toThrow('why it is reopened');
  expect(await reopen('Wrong site')).toMatchObject({ status: 'pending' });
  await strike(planner, '/site-visits', visit);
  await expect(
    remove(planner, '/activities', await planner.get(`/activities/${seen.id}`)),
  ).rejects.toThrow('must be kept');
  const [latest] = await planner.get(`/activities/${seen.id}/history`);
  expect(latest.changes).toContainEqual({ field: 'reason', before: '', after: 'Wrong site' });
});

test('one that is sent back waits for its person, and nobody approves their own', async ({
  planner,
  supervisor,
  admin,
}) => {
  const [sent] = await decide(
    supervisor,
    '/activities',
    [await morning(planner)],
    'rejected',
    'Lunch?',
  );
  expect((await supervisor.get('/approvals')).total).toBe(0);
  await planner.post(`/activities/${sent.id}/resubmit`, { version: sent.version });
  const own = await morning(supervisor);
  expect((await supervisor.get('/approvals')).items.map(({ id }) => id)).toEqual([sent.id]);
  await expect(decide(supervisor, '/activities', [own])).rejects.toThrow('your own hours');

  // The right alone is not enough: the group must be on the district's list.
  await revise(admin, '/access-groups', await admin.get('/access-groups/3'), {
    approvesActivities: false,
  });
  const again = await planner.get(`/activities/${sent.id}`);
  await expect(decide(supervisor, '/activities', [again])).rejects.toThrow('does not approve');
});

test("people see and change only their own, and a supervisor anyone's", async ({
  planner,
  supervisor,
}) => {
  const theirs = await morning(supervisor);
  const { id: siteId } = await addSite(planner);
  const fields = { activityId: theirs.id, siteId, siteVisitTypeId: 1, startedAt: theirs.startedAt };
  const visit = await supervisor.post('/site-visits', fields);
  const forgotten = await planner.post('/activities', {
    actionTypeId: 1,
    startedAt: '2026-06-29T08:00:00-04:00',
  });
  for (const attempt of [
    () => planner.get(`/activities/${theirs.id}`),
    () => planner.get(`/activities/${theirs.id}/history`),
    () => planner.post('/site-visits', fields),
    () => revise(planner, '/site-visits', visit, { comments: 'Mine now' }),
  ])
    await expect(attempt()).rejects.toThrow("403 This is someone else's work");
  expect(
    await revise(supervisor, '/activities', forgotten, { endedAt: '2026-06-29T16:00:00-04:00' }),
  ).toMatchObject({ status: 'pending', hours: 8 });
  for (const path of ['/activities', '/activity-hours'])
    expect([(await planner.get(path)).total, (await supervisor.get(path)).total]).toEqual([1, 2]);
});

describe('with the server in Tokyo, the caller in Paris and the district in Chicago', () => {
  beforeAll(() => void vi.stubEnv('TZ', 'Asia/Tokyo'));
  afterAll(() => void vi.unstubAllEnvs());

  const hoursOn = async (client, from, to = from) =>
    (await client.get(`/activity-hours?from=${from}&to=${to}`)).items.map(
      ({ actionType, regular, overtime, total }) => [actionType, regular, overtime, total],
    );

  test("a night's hours are split at the district's midnight", async ({ admin, planner }) => {
    expect(new Date(0).getHours()).toBe(9);
    await configure(admin, { TIME_ZONE: 'America/Chicago' });
    // 21:00 on the 15th to 01:30 on the 16th, in Chicago.
    const night = await enter(planner, '2026-06-16T04:00:00+02:00', '2026-06-16T08:30:00+02:00', {
      actionTypeId: 3,
      hourType: 'overtime',
    });
    await enter(planner, '2026-06-16T09:00:00-05:00', '2026-06-16T11:00:00-05:00');
    expect(await hoursOn(planner, '2026-06-15')).toEqual([['Adulticiding', 0, 3, 3]]);
    expect(await hoursOn(planner, '2026-06-16')).toEqual([
      ['Adulticiding', 0, 1.5, 1.5],
      ['Inspection', 2, 0, 2],
    ]);
    expect((await planner.get('/activities?to=2026-06-15')).items).toEqual([night]);

    const { id: siteId } = await addSite(planner);
    const visitAt = (startedAt) =>
      planner.post('/site-visits', { activityId: night.id, siteId, siteVisitTypeId: 1, startedAt });
    expect(await visitAt('2026-06-16T06:59:00+02:00')).toMatchObject({
      day: '2026-06-15',
      reinspectOn: '2026-06-29',
    });
    expect((await visitAt('2026-06-16T07:00:00+02:00')).day).toBe('2026-06-16');
  });

  test('a night on which the clocks change counts the time that really passed', async ({
    admin,
    planner,
  }) => {
    await configure(admin, { TIME_ZONE: 'America/Chicago' });
    const autumn = await enter(planner, '2025-11-01T22:00:00-05:00', '2025-11-02T04:00:00-06:00');
    const spring = await enter(planner, '2026-03-07T22:00:00-06:00', '2026-03-08T04:00:00-05:00');
    expect([autumn.hours, spring.hours]).toEqual([7, 5]);
    const totals = [];
    for (const day of ['2025-11-01', '2025-11-02', '2026-03-07', '2026-03-08'])
      totals.push((await hoursOn(planner, day))[0][3]);
    expect(totals).toEqual([2, 5, 2, 3]);
  });
});
