import { expect } from 'vitest';
import { test } from '../support/district';
import { PASSWORD } from '../support/template';

const statusOf = async (client, headers?) =>
  (await client.send('GET', '/sessions/current', undefined, headers)).status;

test('signing in gives a token and a user, and stores neither secret', async ({ district }) => {
  const { token, user } = await district.anonymous.post('/sessions', {
    username: 'PLANNER',
    password: PASSWORD,
  });
  expect(user).toMatchObject({ username: 'planner', role: 'Planner', isAdmin: false });
  const { read } = district.services.database;
  expect(JSON.stringify(await read.selectFrom('sessions').selectAll().execute())).not.toContain(
    token,
  );
  const [{ passwordHash }] = await read.selectFrom('users').select('passwordHash').execute();
  expect(passwordHash).toMatch(/^\$argon2id\$/);
});

test('a wrong password and an unknown name get the same answer', async ({ district }) => {
  const answer = async (username) =>
    (await district.anonymous.send('POST', '/sessions', { username, password: 'wrong' })).body;
  expect(await answer('planner')).toMatchObject({ status: 401 });
  expect(await answer('stranger')).toEqual(await answer('planner'));
});

test('a session ends when idle, and background calls do not keep it alive', async ({
  district,
  planner,
  supervisor,
}) => {
  district.wait(100);
  expect([
    await statusOf(planner),
    await statusOf(supervisor, { 'dipper-background': '1' }),
  ]).toEqual([200, 200]);
  district.wait(100);
  expect([await statusOf(planner), await statusOf(supervisor)]).toEqual([200, 401]);
});

test('a session ends at its absolute limit, however busy', async ({ district, admin }) => {
  await admin.patch('/settings', { version: 1, SESSION_MAX_HOURS: 2, SESSION_IDLE_MINUTES: 600 });
  district.wait(119);
  expect(await statusOf(admin)).toBe(200);
  district.wait(2);
  expect(await statusOf(admin)).toBe(401);
});

test('signing out revokes the token', async ({ planner }) => {
  await planner.delete('/sessions/current');
  expect(await statusOf(planner)).toBe(401);
});

test("a browser's cookie is HttpOnly, and cannot be used to write from another site", async ({
  district: { anonymous, url },
}) => {
  const { headers } = await anonymous.send('POST', '/sessions', {
    username: 'planner',
    password: PASSWORD,
  });
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Strict/);
  const cookie = headers.get('set-cookie').split(';')[0];
  const startFrom = async (origin) =>
    (await anonymous.send('POST', '/activities', { actionTypeId: 1 }, { cookie, origin })).status;
  expect([
    await startFrom('http://elsewhere.test'),
    await startFrom('null'),
    await startFrom(url),
  ]).toEqual([403, 403, 201]);
});
