import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { sql } from 'kysely';
import { expect, onTestFinished } from 'vitest';
import { clientOf } from '../support/client';
import { test } from '../support/district';
import { addSite, configure } from '../support/records';
import { openMailServer } from '../support/smtp';
import { IS_POSTGRES } from '../support/stores';

test.skipIf(IS_POSTGRES)(
  'a full disk gives a clear error, and then recovers',
  async ({ district, admin }) => {
    const allowPages = (most) =>
      district.services.database.transact((trx) =>
        sql`pragma max_page_count = ${sql.lit(most)}`.execute(trx),
      );
    const add = () => addSite(admin, { comments: 'x'.repeat(4000) });
    await allowPages(1);
    let [saved, refusal] = [0, undefined];
    while (!refusal && saved < 50)
      await add().then(
        () => saved++,
        (error) => (refusal = error),
      );
    expect(refusal).toMatchObject({ status: 507, detail: expect.stringContaining('disk is full') });
    expect((await admin.get('/sites')).total).toBe(saved);
    await allowPages(1e6);
    await add();
    expect((await admin.get('/sites')).total).toBe(saved + 1);
  },
);

/** Stands between a server and its database, and can be switched off. */
async function lineTo(address) {
  const [url, sockets] = [new URL(address), new Set()];
  const line = createServer((near) => {
    const far = connect(Number(url.port), url.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  const open = (port) => once(line.listen(port, '127.0.0.1'), 'listening');
  await open(0);
  const { port } = line.address();
  return {
    databaseUrl: Object.assign(new URL(address), { port }).href,
    mend: () => open(port),
    cut() {
      line.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

test.runIf(IS_POSTGRES)(
  'a database that goes away gives a clear error, and is found again',
  async ({ district, admin }) => {
    const line = await lineTo(district.store.databaseUrl);
    const server = await district.startAnother({ databaseUrl: line.databaseUrl });
    onTestFinished(() => server.close().finally(line.cut));
    const client = clientOf(server.url, admin.token);
    await addSite(client);
    line.cut();
    for (const call of [() => addSite(client), () => client.get('/health')])
      await expect(call()).rejects.toMatchObject({ status: 503, title: 'Database unreachable' });
    await line.mend();
    await addSite(client);
    expect((await admin.get('/sites')).total).toBe(2);
  },
);

test('a mail server that is down gives a clear error, and gets the mail once it is back', async ({
  district,
  admin,
}) => {
  const gone = await openMailServer();
  await gone.close();
  await configure(admin, gone.settings);
  const cause = `mail server at 127.0.0.1, port ${gone.settings.SMTP_PORT}, cannot be reached`;
  await expect(admin.post('/mail/test', { to: 'me@district.example' })).rejects.toThrow(cause);

  await admin.post('/users/3/password-links');
  const mail = () => expect.poll(() => admin.get('/mail/1'), { timeout: 30_000 });
  await mail().toMatchObject({ status: 'queued', lastError: expect.stringContaining(cause) });
  expect((await admin.get('/server-status')).mail).toMatchObject({ queued: 1 });

  const back = await openMailServer({ port: gone.settings.SMTP_PORT });
  onTestFinished(back.close);
  district.wait(2);
  district.services.database.announce();
  await mail().toMatchObject({ status: 'sent', lastError: '' });
  expect(back.received).toMatchObject([{ to: 'planner@district.example' }]);
});
