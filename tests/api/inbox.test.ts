import { expect } from 'vitest';
import { test } from '../support/district';
import { addPlan, approvedBlock } from '../support/records';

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
