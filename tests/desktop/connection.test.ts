import { existsSync, mkdirSync } from 'node:fs';
import { expect } from 'vitest';
import { openStandIn } from '../support/stand-in';
import { PASSWORD } from '../support/template';
import { eventually, outageOf, test } from './rig/fixtures';

const NEW_DISTRICT = {
  name: 'Delta Vector Control',
  timeZone: 'America/Los_Angeles',
  latitude: 37.55,
  longitude: -121.2,
  administrator: { username: 'admin', firstName: 'Admin', password: PASSWORD },
};

const isRunning = (pid) => existsSync(`/proc/${pid}`);

test('an address is saved only once a Dipper server has answered there', async ({
  start,
  line,
}) => {
  let app = await start();
  const connect = (address) => app.call('connect', { kind: 'server', address });
  const printer = await openStandIn(() => 'A printer');
  await expect(connect(printer.url)).rejects.toThrow('it is not a Dipper server');
  await expect(connect(printer.url.replace('http', 'https'))).rejects.toThrow('not speak HTTPS');
  printer.close();
  await expect(connect(printer.url)).rejects.toThrow('Cannot reach');
  app = await start();
  expect((await app.call('status')).connection).toBeNull();

  await connect(` ${line.url}/app/approvals?pasted=1 `);
  app = await start();
  expect(app.window.url).toBe('app://dipper/app');
  expect((await app.call('status')).connection).toEqual({ kind: 'server', address: line.url });
});

test('a district on this computer outlives its server, and each place keeps its sign-in', async ({
  startAs,
  start,
  line,
  home,
}) => {
  let app = await startAs('planner');
  const who = async () => (await app.api.get('/sessions/current')).user.username;
  await app.call('connect', { kind: 'local' });
  expect((await app.api.send('GET', '/sessions/current')).status).toBe(401);
  expect((await app.api.post('/setup/district', NEW_DISTRICT)).token).toBe('');
  expect(existsSync(home.path('Dipper Data/district/dipper.sqlite'))).toBe(true);

  process.kill(app.seen('forked')[0], 'SIGKILL');
  await eventually(() => outageOf(app)).not.toBeNull();
  await eventually(() => outageOf(app)).toBeNull();
  await app.api.patch('/users/me/preferences', { hiddenLayers: ['zones'] });
  const [, second] = app.seen('forked');

  app = await start();
  expect(isRunning(second)).toBe(false);
  expect(await who()).toBe('admin');
  await app.call('connect', { kind: 'server', address: line.url });
  expect(await who()).toBe('planner');
  expect(isRunning(app.seen('forked')[0])).toBe(false);
});

test('a district that cannot be opened says why, and the old choice stands', async ({
  startAs,
  home,
}) => {
  const app = await startAs('planner');
  mkdirSync(home.path('Dipper Data/district'), { recursive: true });
  home.path('Dipper Data/district/dipper.sqlite', 'Not a database. '.repeat(100));
  await expect(app.call('connect', { kind: 'local' })).rejects.toThrow(
    /Cannot open the district in .*not a database/,
  );
  expect((await app.call('status')).connection.kind).toBe('server');
  expect((await app.api.get('/sessions/current')).user.username).toBe('planner');
});

test('the address that `dipper start` gives is used for that run alone', async ({
  start,
  line,
}) => {
  const app = await start({ env: { DIPPER_URL: line.url } });
  expect((await app.api.get('/setup')).districtName).toBe('Test District');
  expect((await start()).window.url).toBe('app://dipper/connection');
});
