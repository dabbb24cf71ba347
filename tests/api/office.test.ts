import { expect } from 'vitest';
import { test } from '../support/district';
import { addBlock, addPlan, approvedBlock, remove } from '../support/records';

test('notices reach their readers on their dates, and each reads their own', async ({
  admin,
  planner,
  supervisor,
}) => {
  const notice = (name, more = {}) => ({
    name,
    message: 'Text',
    startsOn: '2026-07-01',
    notificationTypeId: 1,
    ...more,
  });
  const { id } = await admin.post('/notifications', notice('All'));
  await admin.post('/notifications', notice('Planners', { accessGroupId: 4 }));
  await admin.post('/notifications', notice('The supervisor', { userId: 2 }));
  await admin.post('/notifications', notice('Tomorrow', { startsOn: '2026-07-02' }));
  await admin.post(
    '/announcements',
    notice('Over', { startsOn: '2026-06-01', endsOn: '2026-06-30' }),
  );
  await admin.post('/announcements', notice('Last day', { endsOn: '2026-07-01' }));
  await planner.post('/inbox/reads', { notificationIds: [id, id, 999] });
  const shown = async (client) => {
    const { notifications, announcements } = await client.get('/inbox');
    return [...notifications, ...announcements].map(({ name, isRead }) =>
      isRead ? `${name} (read)` : name,
    );
  };
  expect(await shown(planner)).toEqual(['Planners', 'All (read)', 'Last day']);
  expect(await shown(supervisor)).toEqual(['The supervisor', 'All', 'Last day']);
});

test('a coming holiday shows in the inbox, and warns on a plan', async ({
  planner,
  supervisor,
}) => {
  expect((await planner.get('/inbox')).holidays).toEqual([
    { name: 'Independence Day', date: '2026-07-03' },
  ]);
  const plan = await addPlan(planner, [await approvedBlock({ planner, supervisor })], {
    scheduledAt: '2026-07-03T21:00:00-04:00',
  });
  expect(plan.warnings).toContain('That day is a holiday: Independence Day.');
});

test('the audit log is searched by person, record and date, and outlives the record', async ({
  district,
  admin,
  planner,
}) => {
  const block = await addBlock(planner);
  district.wait(24 * 60);
  const later = await district.as('admin');
  await remove(later, '/lure-types', await later.post('/lure-types', { name: 'Yeast' }));
  const found = async (query) =>
    (await later.get(`/audit-entries?${query}`)).items.map(
      ({ userName, action, subject }) => `${userName} ${action} ${subject}`,
    );
  expect(await found('userIds=3')).toEqual([
    'planner created North Marsh',
    'planner signedIn planner',
  ]);
  expect(await found(`entities=block&entityId=${block.id}`)).toEqual([
    'planner created North Marsh',
  ]);
  expect(await found('search=yeast')).toEqual(['admin deleted Yeast', 'admin created Yeast']);
  await district.anonymous.send('POST', '/sessions', { username: 'lab', password: 'wrong' });
  expect(await found('search=lab&entities=signIn')).toEqual(['null failed lab']);
  expect(await found('from=2026-07-02&to=2026-07-02')).toHaveLength(4);
  expect((await admin.send('DELETE', '/audit-entries/1')).status).toBe(404);
});

test('one search finds records in every list that the caller may see', async ({
  district,
  admin,
}) => {
  await addBlock(admin, { name: 'Gravid pond' });
  const listsOf = async (client) =>
    (await client.get('/search?search=gravid')).map(({ list, name }) => `${list} ${name}`).sort();
  expect(await listsOf(admin)).toEqual(['/blocks Gravid pond', '/trap-types Gravid trap']);
  expect(await listsOf(await district.as('dispatcher'))).toEqual(['/blocks Gravid pond']);
});
