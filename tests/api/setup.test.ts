import { expect } from 'vitest';
import { clientOf } from '../support/client';
import { test } from '../support/district';

const DISTRICT = {
  name: 'Delta Vector Control',
  timeZone: 'America/Los_Angeles',
  latitude: 38,
  longitude: -121.3,
  administrator: { username: 'ada', password: 'long enough', firstName: 'Ada' },
};

test('a district is set up once, and its administrator is signed in', async ({
  emptyServer: { anonymous, url },
}) => {
  const tries = await Promise.all(
    [1, 2].map(() => anonymous.send('POST', '/setup/district', DISTRICT)),
  );
  expect(tries.map(({ status }) => status).sort()).toEqual([200, 409]);
  const { token } = tries.find(({ status }) => status === 200).body;
  expect(await clientOf(url, token).get('/sessions/current')).toMatchObject({
    user: { role: 'Super admin' },
    settings: {
      DISTRICT_NAME: DISTRICT.name,
      TIME_ZONE: DISTRICT.timeZone,
      MAP_CENTER_LONGITUDE: -121.3,
    },
  });
  expect(await anonymous.get('/setup')).toMatchObject({ state: 'ready', demoAccounts: [] });
  await expect(anonymous.post('/setup/demo', {})).rejects.toMatchObject({ status: 409 });
});

test('from elsewhere, setting up needs the printed code', async ({
  emptyServer: { anonymous, services },
}) => {
  const proxied = { 'x-forwarded-for': '203.0.113.9' };
  expect(await anonymous.get('/setup', undefined, proxied)).toMatchObject({ needsCode: true });
  await expect(anonymous.post('/setup/demo', {}, proxied)).rejects.toMatchObject({ status: 403 });
  await expect(
    anonymous.post('/setup/district', { ...DISTRICT, code: 'wrong' }, proxied),
  ).rejects.toMatchObject({ status: 403 });
  await expect(
    anonymous.post('/setup/district', DISTRICT, { origin: 'http://elsewhere.test' }),
  ).rejects.toMatchObject({ status: 403 });
  await anonymous.post(
    '/setup/district',
    { ...DISTRICT, code: services.setupCode.toLowerCase() },
    proxied,
  );
  expect(await anonymous.get('/setup')).toMatchObject({ state: 'ready' });
});

test('each wrong field gets its own message', async ({ emptyServer: { anonymous } }) => {
  const wrong = {
    ...DISTRICT,
    timeZone: 'Mars/Olympus',
    latitude: 91,
    administrator: { ...DISTRICT.administrator, password: 'short' },
  };
  await expect(anonymous.post('/setup/district', wrong)).rejects.toMatchObject({
    status: 400,
    errors: {
      timeZone: 'Please choose a time zone',
      latitude: 'Please enter a number from -90 to 90',
      'administrator.password': 'Please use a password of at least 8 characters',
    },
  });
});

test('a county is found by name and state, with its centre', async ({ emptyServer }) => {
  expect(await emptyServer.anonymous.get('/setup/counties?search=lee county fl')).toEqual([
    { name: 'Lee, Florida', centre: [expect.closeTo(-81.9, 0), expect.closeTo(26.5, 0)] },
  ]);
});
