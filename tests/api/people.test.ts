import { describe, expect } from 'vitest';
import { signIn } from '../support/client';
import { test } from '../support/district';
import { addBlock, named, remove, setActive } from '../support/records';
import { PASSWORD } from '../support/template';

const ANA = {
  username: 'ana',
  firstName: 'Ana',
  lastName: 'Ríos',
  accessGroupId: 6,
  password: PASSWORD,
};
const statusOf = async (client, path = '/sessions/current') =>
  (await client.send('GET', path)).status;

describe('a user', () => {
  test('keeps a department, manager, licence and vehicles, but no password in the log', async ({
    admin,
  }) => {
    const truck = await admin.post('/vehicles', { name: 'Truck 1', kind: 'truck', code: 'T1' });
    const more = {
      departmentId: 2,
      managerId: 2,
      phone: '239.555.0142',
      licenceNumber: 'PH-1',
      licenceExpiresOn: '2027-01-31',
      vehicleIds: [truck.id],
    };
    expect(await admin.post('/users', { ...ANA, ...more })).toMatchObject({
      name: 'Ana Ríos',
      department: 'Field operations',
      manager: 'supervisor',
      phone: '(239) 555-0142',
      vehicles: [{ name: 'Truck 1' }],
      isInvited: false,
    });
    expect((await admin.get('/users?licenceExpiresBy=2027-02-01&search=rios')).total).toBe(1);
    await expect(admin.post('/users', { ...ANA, username: 'ANA' })).rejects.toThrow(
      'already a user',
    );
    expect(JSON.stringify(await admin.get('/audit-entries'))).not.toMatch(/argon2|correct horse/);
  });

  test('cannot manage themselves, even through others', async ({ admin }) => {
    const ana = await admin.post('/users', { ...ANA, managerId: 2 });
    await expect(
      admin.put('/users/2', { ...(await admin.get('/users/2')), managerId: ana.id }),
    ).rejects.toThrow('own manager');
  });

  test('is signed out by deactivation, and stays so when brought back', async ({
    district,
    admin,
    planner,
  }) => {
    const inactive = await setActive(
      admin,
      '/users',
      await named(admin, '/users', 'planner'),
      false,
    );
    expect(await statusOf(planner)).toBe(401);
    await expect(district.as('planner')).rejects.toMatchObject({ status: 401 });
    await setActive(admin, '/users', inactive, true);
    expect([await statusOf(planner), await statusOf(await district.as('planner'))]).toEqual([
      401, 200,
    ]);
  });

  test('who is the last super admin cannot be removed, even by two at once', async ({
    district,
    admin,
  }) => {
    const me = await admin.get('/users/1');
    await expect(setActive(admin, '/users', me, false)).rejects.toThrow('last super admin');
    await expect(admin.put('/users/1', { ...me, accessGroupId: 2 })).rejects.toThrow(
      'last super admin',
    );
    const group = await admin.get('/access-groups/1');
    await expect(setActive(admin, '/access-groups', group, false)).rejects.toThrow('every right');
    await expect(remove(admin, '/access-groups', group)).rejects.toThrow('every right');

    const second = await admin.post('/users', { ...ANA, accessGroupId: 1 });
    const ana = await signIn(district.url, 'ana', PASSWORD);
    const outcomes = await Promise.allSettled([
      setActive(admin, '/users', second, false),
      setActive(ana, '/users', me, false),
    ]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  });

  test('keeps preferences of their own', async ({ planner, supervisor }) => {
    await planner.patch('/users/me/preferences', { hiddenLayers: ['routes'] });
    await planner.patch('/users/me/preferences', { startScreen: '/app/approvals' });
    expect((await planner.get('/sessions/current')).preferences).toMatchObject({
      hiddenLayers: ['routes'],
      startScreen: '/app/approvals',
    });
    expect((await supervisor.get('/sessions/current')).preferences.hiddenLayers).not.toContain(
      'routes',
    );
    await expect(
      planner.patch('/users/me/preferences', { startScreen: '//elsewhere.test' }),
    ).rejects.toMatchObject({ status: 400 });
  });
});

describe('an access group', () => {
  test('is seeded for each job, with supervisors on all three lists', async ({ admin }) => {
    const { items } = await admin.get('/access-groups');
    const listed = (flag) => items.filter((group) => group[flag]).map(({ id }) => id);
    expect(
      items
        .slice(0, 8)
        .map(({ name }) => name)
        .join(),
    ).toBe('Super admin,Administrator,Supervisor,Planner,Dispatcher,Technician,Lab,System user');
    expect(['isAdmin', 'approvesActivities', 'approvesReconciliations'].map(listed)).toEqual([
      [1, 2, 3, 12],
      [1, 2, 3, 12],
      [1, 2, 3],
    ]);
  });

  test('changes what its members may do at once', async ({ admin, planner }) => {
    const group = await admin.get('/access-groups/4');
    await admin.put('/access-groups/4', { ...group, rights: { users: ['list'] } });
    expect([await statusOf(planner, '/blocks'), await statusOf(planner, '/users')]).toEqual([
      403, 200,
    ]);
  });

  test("chooses the columns of its members' lists", async ({ admin, planner }) => {
    await addBlock(planner);
    await admin.put('/access-groups/4', {
      name: 'Planner',
      version: 1,
      columns: { '/blocks': ['name', 'zone'] },
    });
    expect(String(await planner.get('/blocks/csv'))).toBe(
      '\ufeffName,Zone\r\nNorth Marsh,East\r\n',
    );
  });

  test('keeps its members out while inactive, and is deleted only when empty', async ({
    district,
    admin,
    planner,
  }) => {
    const inactive = await setActive(
      admin,
      '/access-groups',
      await admin.get('/access-groups/4'),
      false,
    );
    expect(await statusOf(planner)).toBe(401);
    await expect(district.as('planner')).rejects.toMatchObject({ status: 401 });
    await expect(remove(admin, '/access-groups', inactive)).rejects.toThrow('2 records in users');
    const copy = await admin.post('/access-groups', { ...inactive, name: 'Night planner' });
    expect(copy.rights).toEqual(inactive.rights);
    await remove(admin, '/access-groups', copy);
    expect(await statusOf(admin, `/access-groups/${copy.id}`)).toBe(404);
  });

  test('gives nobody a way to a right that they lack', async ({ district }) => {
    const administrator = await district.as('administrator');
    const [own, boss] = [
      await administrator.get('/access-groups/2'),
      await administrator.get('/users/1'),
    ];
    const rights = { ...own.rights, globalSettings: ['edit'] };
    const attempts = [
      ['POST', '/access-groups', { name: 'More', rights }],
      ['POST', '/access-groups', { name: 'More', isSystemUser: true }],
      ['PUT', '/access-groups/2', { ...own, rights }],
      ['POST', '/users', { ...ANA, accessGroupId: 1 }],
      ['POST', '/users', { ...ANA, accessGroupId: 12 }],
      ['PUT', '/users/1', { ...boss, email: 'mine@district.example' }],
      ['POST', '/users/1/password-links'],
    ];
    for (const attempt of attempts)
      expect((await administrator.send(...attempt)).status, attempt[1]).toBe(403);
    for (const accessGroupId of [2, 3, 4, 5, 6, 7])
      expect(
        await administrator.post('/users', {
          ...ANA,
          username: `ana${accessGroupId}`,
          accessGroupId,
        }),
      ).toMatchObject({ accessGroupId });
  });
});
