import { expect } from 'vitest';
import { test } from '../support/district';
import { addBlock, remove } from '../support/records';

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
