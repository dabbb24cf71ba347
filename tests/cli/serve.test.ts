import { afterAll, expect, onTestFinished, test } from 'vitest';
import { clientOf, signIn } from '../support/client';
import { dipper, scratch, serving } from '../support/command';

const { path, remove } = scratch();
afterAll(remove);

test('user add creates a district, works while it is served, and the demo keeps out of it', async () => {
  const data = ['--data', path('real')];
  expect(dipper(['user', 'add', 'ada', '--super-admin', ...data], 'long enough\n')).toMatchObject({
    status: 0,
    stdout: 'Added ada as Super admin.\n',
    stderr: expect.stringContaining(`a new district in ${path('real')}`),
  });
  const server = await serving(['serve', ...data]);
  onTestFinished(server.stop);
  expect(dipper(['user', 'add', 'bo', '--group', 'planner', ...data], 'also long\r\n').status).toBe(
    0,
  );
  const bo = await signIn(server.url, 'bo', 'also long');
  expect((await bo.get('/sessions/current')).user.role).toBe('Planner');
  expect(dipper(['serve', ...data, '--port', new URL(server.url).port])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('in use'),
  });
  expect(await server.stop()).toBe(0);
  expect(dipper(['serve', '--demo', ...data])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('holds a real district'),
  });
  expect(dipper(['user', 'add', 'ADA', '--super-admin', ...data], 'long enough').stderr).toBe(
    'There is already a user called ADA.\n',
  );
});

test.each([
  [['ada', '--super-admin'], 'short', 'at least 8 characters'],
  [['a b', '--super-admin'], 'long enough', 'valid User Name'],
  [['ada'], 'long enough', '--super-admin or --group'],
  [['ada', '--group', 'Pilots'], 'long enough', 'no access group called Pilots'],
])('user add refuses %j', (args, password, cause) => {
  expect(dipper(['user', 'add', ...args, '--data', path('refusals')], password)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

test('start says in one line that there is no desktop console, and serves the app', async () => {
  const server = await serving(['start', '--data', path('empty')], /in a browser\.\n/);
  onTestFinished(server.stop);
  expect(server.output()).toMatch(
    /use the code \w{4}-\w{4}-\w{4}\nNo desktop console \(.+\): open http\S+ in a browser\.\n$/,
  );
  expect(await clientOf(server.url).get('/setup')).toMatchObject({
    state: 'empty',
    needsCode: false,
  });
});

test.each([
  ['mysql://127.0.0.1/dipper', 'must start with postgres://'],
  ['postgres://dipper:a#b/c@127.0.0.1:1/dipper', 'write # as %23'],
])('the database address %s is refused plainly', (url, cause) => {
  expect(dipper(['serve', '--database-url', url])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

test('a folder that holds something else is refused plainly', () => {
  const other = scratch();
  onTestFinished(other.remove);
  other.path('dipper.sqlite', 'not a database, though long enough to be taken for one'.repeat(10));
  expect(dipper(['serve', '--data', other.folder])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Cannot open the district in .*not a database\.\n$/),
  });
});
