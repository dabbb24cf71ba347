import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { clientOf } from '../support/client';
import { addBlock, configure } from '../support/records';
import { PASSWORD } from '../support/template';
import { filesIn, findInClear } from './rig/files';
import { eventually, outageOf, test } from './rig/fixtures';

const RESIDENT = 'Wilhelmina Okonkwo';
const SETTING = 'Serving the Kissimmee Sloughs';
const WORKSTATION = ['console.json', 'logs/dipper.log'];

const tokenIn = (keyring) => Object.fromEntries(keyring.secrets()).token.split(' ')[1];
const statusWith = async (url, token) =>
  (await clientOf(url, token).send('GET', '/sessions/current')).status;
const fileNamed = ({ profile }, name) =>
  join(
    profile,
    filesIn(profile).find((path) => path.endsWith(name)),
  );

test('the token goes to the keychain and never to the page', async ({ start, line, keyring }) => {
  const app = await start();
  await app.call('connect', { kind: 'server', address: line.url });
  for (const path of ['/sessions', '/%73essions?again']) {
    const answer = await app.api.send('POST', path, { username: 'planner', password: PASSWORD });
    expect(answer.body).toMatchObject({ token: '', user: { username: 'planner' } });
    expect(answer.headers.get('set-cookie')).toBeNull();
    expect(await statusWith(line.url, tokenIn(keyring))).toBe(200);
    expect(JSON.stringify(app.seen('sent'))).not.toContain(tokenIn(keyring));
  }
});

test('no file of the profile holds a token, a setting or a name in clear text', async ({
  startAs,
  admin,
  keyring,
  home,
}) => {
  await configure(admin, { DISTRICT_SUBTITLE: SETTING });
  const block = await addBlock(admin, { alertMessage: `Call ${RESIDENT} first` });
  const app = await startAs('planner');
  expect((await app.api.get('/sessions/current')).settings.DISTRICT_SUBTITLE).toBe(SETTING);
  expect((await app.api.get(`/blocks/${block.id}`)).alertMessage).toContain(RESIDENT);
  await app.api.get(`/blocks?search=${encodeURIComponent(RESIDENT)}`);
  const { key } = Object.fromEntries(keyring.secrets());
  const secrets = [tokenIn(keyring), key, PASSWORD, SETTING, RESIDENT, 'North Marsh'];
  expect(findInClear(app.profile, secrets)).toEqual([]);
  await app.quit();
  expect(filesIn(app.profile).map((path) => path.split('/').at(-1))).toEqual(
    expect.arrayContaining(['cache.sqlite', 'settings.bin']),
  );
  expect(findInClear(app.profile, secrets)).toEqual([]);

  home.path('profile/planted', Buffer.from(`a${RESIDENT}`).toString('base64'));
  expect(findInClear(app.profile, secrets)).toEqual([`${RESIDENT} in planted`]);
});

test('signing out without the server clears all at once, and revokes later', async ({
  startAs,
  start,
  line,
  district,
  keyring,
}) => {
  const app = await startAs('planner');
  await app.api.get('/layers/blocks');
  const token = tokenIn(keyring);
  line.cut();
  await app.api.delete('/sessions/current');
  expect(filesIn(app.profile)).toEqual(WORKSTATION);
  expect(keyring.secrets()).toEqual([['revoke', token]]);
  expect((await app.api.send('GET', '/layers/blocks')).status).toBe(503);
  await app.quit();

  line.mend();
  await start();
  await eventually(() => statusWith(district.url, token)).toBe(401);
  await eventually(() => keyring.secrets()).toEqual([]);
});

test("an ended sign-in shuts the cache, and the next user never sees the last one's", async ({
  startAs,
  line,
  district,
  keyring,
}) => {
  const app = await startAs('admin');
  await app.api.get('/users');
  await clientOf(district.url, tokenIn(keyring)).delete('/sessions/current');
  await eventually(() => keyring.secrets().map(([kind]) => kind)).toEqual(['key']);
  expect((await app.api.send('GET', '/sessions/current')).status).toBe(401);
  await app.signIn('technician');
  line.cut();
  expect((await app.api.send('GET', '/users')).status).toBe(503);
});

test('without a keychain it works from memory, says so and writes nothing', async ({
  startAs,
  start,
  line,
}) => {
  let app = await startAs('planner', { keyring: undefined });
  const zones = await app.api.get('/layers/zones');
  expect((await app.call('status')).hasKeychain).toBe(false);
  line.cut();
  expect(await app.api.get('/layers/zones')).toEqual(zones);
  line.mend();
  app = await start({ keyring: undefined });
  expect((await app.api.send('GET', '/sessions/current')).status).toBe(401);
  expect(filesIn(app.profile)).toEqual(WORKSTATION);
});

test.for([
  ['settings.bin', '/sessions/current', 'one bit changed', (b) => ((b[40] ^= 1), b)],
  ['cache.sqlite', '/layers/zones', 'overwritten', (bytes) => bytes.fill(7)],
])(
  '%s, holding %s, is thrown away and fetched again (%s)',
  async ([name, path, , damage], { startAs, start, line }) => {
    let app = await startAs('planner');
    const sound = await app.api.get(path);
    await app.quit();
    const file = fileNamed(app, name);
    writeFileSync(file, damage(readFileSync(file)));

    line.cut();
    app = await start();
    expect((await app.api.send('GET', path)).body.detail).toContain('has no copy');
    expect(readFileSync(fileNamed(app, 'dipper.log'), 'utf8')).toContain('has been thrown away');
    line.mend();
    await eventually(() => outageOf(app)).toBeNull();
    expect(await app.api.get(path)).toEqual(sound);
    line.cut();
    expect(await (await start()).api.get(path)).toEqual(sound);
  },
);
