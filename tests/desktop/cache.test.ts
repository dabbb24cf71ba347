import { expect } from 'vitest';
import { addBlock, addRequest, approvedBlock, named } from '../support/records';
import { square } from '../support/shapes';
import { eventsOf, eventually, outageOf, test } from './rig/fixtures';

const namesIn = async (app) =>
  (await app.api.get('/layers/blocks')).features.map(({ properties }) => properties.name);

test('a cached layer is shown without waiting, and then revalidated', async ({
  startAs,
  start,
  line,
  planner,
}) => {
  await addBlock(planner);
  await namesIn(await startAs('planner'));

  line.silence();
  let app = await start();
  expect(await namesIn(app)).toEqual(['North Marsh']);
  expect(await outageOf(app)).toBeNull();
  await app.quit();

  line.mend();
  await addBlock(planner, { name: 'South Marsh', geometry: square(30, 10) });
  app = await start();
  expect(await namesIn(app)).toEqual(['North Marsh']);
  await eventually(() => eventsOf(app, 'layers')).toHaveLength(1);
  expect(await namesIn(app)).toEqual(['North Marsh', 'South Marsh']);
  await addBlock(app.api, { name: 'West Marsh', geometry: square(50, 10) });
  expect(await namesIn(app)).toContain('West Marsh');
});

test('a layer that has not changed is not sent again', async ({ startAs, line, planner }) => {
  const corners = Array.from({ length: 4000 }, (_, n) => (2 * Math.PI * n) / 4000);
  const [x, y] = square(10, 10).coordinates.flat(3);
  const ring = corners.map((angle) => [x + Math.cos(angle) / 100, y + Math.sin(angle) / 100]);
  await addBlock(planner, { geometry: { type: 'Polygon', coordinates: [ring] } });
  const app = await startAs('planner');
  const cost = async () => {
    const before = line.bytesDown();
    expect(await namesIn(app)).toEqual(['North Marsh']);
    return line.bytesDown() - before;
  };
  const first = await cost();
  expect(await cost()).toBeLessThan(first / 3);
});

test.for(['cut', 'silence'])(
  'after a %s in the line, reading goes on, saving is refused, and all recovers',
  async (fault, { startAs, line, planner }) => {
    const [opened, unopened] = [
      await addBlock(planner),
      await addBlock(planner, { name: 'South Marsh', geometry: square(30, 10) }),
    ];
    const app = await startAs('planner');
    const before = new Date().toISOString();
    const read = await app.api.get(`/blocks/${opened.id}`);
    const after = new Date().toISOString();

    line[fault]();
    expect(await app.api.get(`/blocks/${opened.id}`)).toEqual(read);
    const { oldestShown } = await outageOf(app);
    expect(before <= oldestShown && oldestShown <= after).toBe(true);
    await expect(app.api.get(`/blocks/${unopened.id}`)).rejects.toThrow('has no copy of this');
    line.cut();
    await expect(addBlock(app.api, { name: 'Lost' })).rejects.toThrow('nothing was sent');

    line.mend();
    await eventually(() => outageOf(app)).toBeNull();
    expect(eventsOf(app, 'changes').at(-1).entities).toContain('block');
    expect((await app.api.get('/blocks')).total).toBe(2);
  },
);

test('offline, a layer is still narrowed by id, and has no changes', async ({
  startAs,
  line,
  planner,
}) => {
  await addBlock(planner);
  const { id } = await addBlock(planner, { name: 'South Marsh', geometry: square(30, 10) });
  const app = await startAs('planner');
  const { version } = await app.api.get('/layers/blocks');
  line.cut();
  expect((await app.api.get(`/layers/blocks?ids=${id}`)).features).toMatchObject([{ id }]);
  const { status, headers } = await app.api.send('GET', `/layers/blocks?since=${version}`);
  expect([status, headers.get('etag')]).toEqual([200, `W/"${version}"`]);
});

test('what was read under other rights is forgotten', async ({ startAs, line, admin }) => {
  const app = await startAs('administrator');
  const { user } = await app.api.get('/sessions/current');
  await app.api.get('/users');
  const { version } = await admin.get(`/users/${user.id}`);
  await admin.put(`/users/${user.id}`, {
    version,
    firstName: 'Demoted',
    username: user.username,
    accessGroupId: 6,
  });
  expect((await app.api.get('/sessions/current')).user.roleId).toBe(6);
  line.cut();
  await expect(app.api.get('/users')).rejects.toThrow('has no copy');
});

test('new work is announced, and a click leads to it', async ({
  startAs,
  line,
  planner,
  supervisor,
  admin,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  await addBlock(planner, { name: 'Already waiting', geometry: square(30, 10) });
  const app = await startAs('supervisor');
  // The inbox is the last of the queues to have its first look.
  await eventually(() => line.asked()).toMatch(/v1\/changes.*v1\/inbox/s);

  await addBlock(supervisor, { name: 'My own', geometry: square(50, 10) });
  await addRequest(planner, block);
  await eventually(() => app.seen('notified')).toEqual([
    { title: '1 item awaits your approval', body: 'North Marsh, from planner' },
  ]);
  await app.act('clickNotification');
  expect(eventsOf(app, 'navigate')).toEqual([{ type: 'navigate', to: '/app/approvals' }]);

  const [{ name }] = await admin.get('/notification-types/options');
  await admin.post('/notifications', {
    name: 'Inspect the levee',
    message: 'Assigned to you for today',
    notificationTypeId: (await named(admin, '/notification-types', name)).id,
    userId: (await supervisor.get('/sessions/current')).user.id,
    startsOn: '2026-07-01',
  });
  await eventually(() => app.seen('notified').slice(1)).toEqual([
    { title: 'Inspect the levee', body: 'Assigned to you for today' },
  ]);
});
