import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { named, setActive } from '../support/records';
import { submitTo, takeCall } from '../support/requests';
import { eventsOf, eventually, test } from './rig/fixtures';

const KEY = 'the same key on every try';
const waitingIn = async (app) => (await app.call('status')).requests;

test('a phone request waits sealed through an outage and a restart, and is sent once', async ({
  startAs,
  start,
  line,
  home,
  admin,
}) => {
  let app = await startAs('dispatcher');
  await eventually(() => line.asked()).toContain('GET /api/v1/users/options');
  line.cut();
  expect((await app.api.get('/forms/request-cards')).length).toBeGreaterThan(0);
  // The first arrived, though its answer never did.
  await takeCall(admin, { intakeKey: KEY });
  for (const intakeKey of [KEY, `${KEY} 2`, `${KEY} 2`])
    expect(await takeCall(app.api, { intakeKey })).toEqual({ isWaiting: true });
  const files = readdirSync(home.folder, { recursive: true }).filter((path) =>
    /requests.*bin$/.test(path),
  );
  expect(files).toHaveLength(2);
  for (const path of files)
    expect(readFileSync(join(home.folder, path), 'latin1')).not.toContain('Brook');

  app = await start();
  await eventually(() => waitingIn(app)).toEqual({ waiting: 2, refused: [] });
  line.mend();
  await eventually(() => eventsOf(app, 'requestsSent')).toMatchObject([{ ids: [1, 2] }]);
  expect((await waitingIn(app)).waiting).toBe(0);
  expect((await admin.get('/service-requests')).total).toBe(2);
});

test('one that the server refuses is kept until it is mended', async ({ startAs, line, admin }) => {
  const app = await startAs('dispatcher');
  line.cut();
  await takeCall(app.api, { intakeKey: KEY });
  await setActive(
    admin,
    '/request-types',
    await named(admin, '/request-types', 'Biting mosquitoes'),
    false,
  );
  line.mend();
  await eventually(() => waitingIn(app)).toMatchObject({
    refused: [{ input: { callerName: 'Ada Brook' }, fault: '“Biting mosquitoes” is inactive' }],
  });
  expect((await takeCall(app.api, { intakeKey: KEY, typeIds: [2] })).id).toBe(1);
  expect(await waitingIn(app)).toEqual({ waiting: 0, refused: [] });
});

test('a submission and an assignment each raise a notification', async ({
  startAs,
  district,
  line,
  admin,
}) => {
  const app = await startAs('dispatcher');
  await eventually(() => line.asked()).toContain('GET /api/v1/users/options');
  await submitTo(district);
  await takeCall(admin, { assigneeId: 5 });
  await eventually(() =>
    app
      .seen('notified')
      .map(({ title }) => title)
      .sort(),
  ).toEqual(['1 new request from the public', '1 service request is assigned to you']);
});
