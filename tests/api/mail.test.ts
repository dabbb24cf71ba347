import { expect } from 'vitest';
import { test as base } from '../support/district';
import { configure } from '../support/records';
import { openMailServer } from '../support/smtp';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern
  async smtp({}, provide) {
    const server = await openMailServer();
    await provide(server);
    await server.close();
  },
});

const expectFirstMail = (admin, state) =>
  expect.poll(() => admin.get('/mail/1')).toMatchObject(state);

test('mail waits in the outbox until a server is set, and then forgets its link', async ({
  admin,
  smtp,
}) => {
  expect(await admin.post('/users/3/password-links')).toEqual({ delivery: 'queued' });
  await configure(admin, { ...smtp.settings, DISTRICT_NAME: 'Étang "Nord" <District>' });
  await expectFirstMail(admin, { status: 'sent', text: expect.not.stringContaining('#') });
  expect(smtp.received).toMatchObject([
    {
      to: 'planner@district.example',
      from: { name: 'Étang "Nord" <District>', address: 'office@district.example' },
      link: expect.stringContaining('/resetpassword#'),
    },
  ]);
});

test('a failure is tried again later, and a refused address waits for a person', async ({
  district,
  admin,
  smtp,
}) => {
  await configure(admin, smtp.settings);
  smtp.refusal = 451;
  await admin.post('/users/3/password-links');
  await expectFirstMail(admin, {
    status: 'queued',
    attempts: 1,
    lastError: expect.stringContaining('Not now'),
  });
  smtp.refusal = 550;
  district.wait(2);
  district.services.database.announce();
  await expectFirstMail(admin, { status: 'failed', attempts: 2 });
  smtp.refusal = null;
  await admin.post('/mail/1/retry');
  await expectFirstMail(admin, { status: 'sent' });
  await expect(admin.post('/mail/1/retry')).rejects.toThrow('already been sent');
  expect(smtp.received).toHaveLength(1);
});

test('a test mail signs in with the saved password, which is never given back', async ({
  admin,
  smtp,
}) => {
  const send = () => admin.post('/mail/test', { to: 'me@district.example' });
  await expect(send()).rejects.toThrow('Save a mail server');
  const saved = await configure(admin, {
    ...smtp.settings,
    SMTP_USERNAME: 'office',
    SMTP_PASSWORD: 'hunter two',
  });
  await admin.patch('/settings', saved);
  await expect(configure(admin, { SMTP_HOST: 'localhost' })).rejects.toThrow('enter this again');
  await send();
  expect(smtp.signIns).toEqual([{ username: 'office', password: 'hunter two' }]);
  expect(smtp.received).toMatchObject([{ subject: 'Test mail from Dipper' }]);
  const seen = await Promise.all(
    ['/settings', '/sessions/current', '/audit-entries'].map((path) => admin.get(path)),
  );
  expect(JSON.stringify(seen)).not.toContain('hunter');
});

test.for(['starttls', 'tls'])(
  'with %s, nothing goes to a server that cannot encrypt',
  async (SMTP_SECURITY, { admin, smtp }) => {
    await configure(admin, { ...smtp.settings, SMTP_SECURITY });
    await expect(admin.post('/mail/test', { to: 'me@district.example' })).rejects.toThrow(
      'The mail was not sent',
    );
    expect(smtp.received).toEqual([]);
  },
);

test('a notification of a mailed type goes to each of its readers', async ({ admin, smtp }) => {
  await configure(admin, smtp.settings);
  const notice = {
    name: 'Heat',
    message: 'Carry water.',
    startsOn: '2026-07-01',
    accessGroupId: 4,
  };
  await admin.post('/notifications', { ...notice, notificationTypeId: 1 });
  await admin.post('/notifications', { ...notice, notificationTypeId: 2 });
  await expect
    .poll(() => smtp.received.map(({ to }) => to).sort())
    .toEqual(['planner2@district.example', 'planner@district.example']);
  expect((await admin.get('/mail')).total).toBe(2);
});
