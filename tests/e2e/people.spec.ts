import { expect } from '@playwright/test';
import { TOTP } from 'otpauth';
import { signIn } from '../support/client';
import { openMailServer } from '../support/smtp';
import { button, choose, menu, setUpDistrict, signInAs, test } from './console';
import { inspect } from './inspect';

const PASSWORD = 'a long password';
const menuOf = (page) =>
  page
    .getByRole('navigation')
    .getByRole('link')
    .evaluateAll((links) => links.map((link) => link.ariaLabel ?? link.textContent));

async function setPassword(page, password, confirmation = password) {
  await page.getByRole('textbox', { name: 'New password' }).fill(password);
  await page.getByRole('textbox', { name: 'Confirm password' }).fill(confirmation);
  await page.keyboard.press('Enter');
}

test('from an empty district to an invited user who has just what was granted', async ({
  page,
  emptyServer,
}) => {
  const smtp = await openMailServer();
  await setUpDistrict(page, emptyServer, PASSWORD);

  await menu(page, 'System settings');
  await page.getByRole('tab', { name: 'Mail' }).click();
  await page.getByLabel('Mail server').fill('127.0.0.1');
  await page.getByLabel('Port', { exact: true }).fill(String(smtp.settings.SMTP_PORT));
  await page.getByLabel('None, on a trusted network').check();
  await page.getByLabel('Sender').fill('office@district.example');
  await button(page, 'Save').click();
  await button(page, 'Send test mail').click();
  await page.getByLabel('Send it to').fill('me@district.example');
  await button(page, 'Send').click();
  await expect(page.getByText('The mail server took the test mail')).toBeVisible();

  await menu(page, 'Access groups');
  await button(page, 'Add access group').click();
  await page.getByLabel('Name').fill('Seasonal');
  await page.getByLabel('Treatment plans: CSV').check();
  await page.getByLabel('Surveillance lists: all').check();
  await choose(page, 'Choose columns for', 'Trap types');
  await page.getByLabel('Acronym').uncheck();
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Seasonal' })).toBeVisible();

  await menu(page, 'Users');
  await button(page, 'Add user').click();
  await page.getByLabel('First name').fill('Ana');
  await page.getByLabel('Username').fill('ana');
  await page.getByLabel('E-mail').fill('ana@district.example');
  await choose(page, /Access group/, 'Seasonal');
  await button(page, 'Add and invite').click();
  await expect.poll(() => smtp.received[1]?.to).toBe('ana@district.example');
  await menu(page, 'Sign out');
  await expect(button(page, 'Sign in')).toBeDisabled();

  const { link } = smtp.received[1];
  await page.goto(link);
  await setPassword(page, PASSWORD, 'something else');
  await expect(page.getByText('The two passwords are not the same')).toBeVisible();
  await inspect(page, 'choose-password');
  await setPassword(page, PASSWORD);
  await expect(page.getByText('Your password is set')).toBeVisible();
  await signInAs(page, 'ana', PASSWORD);
  await expect
    .poll(() => menuOf(page))
    .toEqual([
      'Today',
      'Plans',
      'Emergencies',
      'Spray history',
      'Master data',
      'My preferences',
      'Sign out',
    ]);
  await page.goto(`${emptyServer}/app/master/trap-types`);
  await expect(page.getByRole('columnheader', { name: 'Usual lure' })).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Acronym' })).toHaveCount(0);
  await page.goto(`${emptyServer}/app/user/viewuser`);
  await expect(page.getByRole('heading', { name: 'Access Denied' })).toBeVisible();

  const [ana, admin] = [
    await signIn(emptyServer, 'ana', PASSWORD),
    await signIn(emptyServer, 'admin', PASSWORD),
  ];
  const statusesOf = (...paths) =>
    Promise.all(paths.map(async (path) => (await ana.send('GET', path)).status));
  expect(await statusesOf('/treatment-plans', '/treatment-plans/csv', '/species')).toEqual([
    200, 200, 200,
  ]);
  expect(
    new Set(
      await statusesOf(
        '/treatment-plans/pdf',
        '/blocks',
        '/users',
        '/access-groups',
        '/settings',
        '/materials',
        '/audit-entries',
      ),
    ),
  ).toEqual(new Set([403]));

  const { id, accessGroupId, version } = (await admin.get('/users?search=ana')).items[0];
  await admin.put(`/access-groups/${accessGroupId}`, {
    version: 1,
    name: 'Seasonal',
    rights: { users: ['list'] },
  });
  await expect
    .poll(() => menuOf(page))
    .toEqual(['Today', 'Users', 'Master data', 'My preferences', 'Sign out']);
  await admin.put(`/users/${id}/active`, { version, active: false });
  await expect(page).toHaveURL(/signin/);
  await page.goto(link);
  await expect(page.getByText('This link has been used or has expired')).toBeVisible();
  await smtp.close();
});

test('a forgotten password is reset through the bot check, and then changed', async ({
  page,
  demo,
}) => {
  await page.goto(demo.url);
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await expect(button(page, 'Send me a link')).toBeVisible();
  await page.getByLabel('Username').fill('lab');
  await button(page, 'Send me a link').click();
  await expect(page.getByText('You will receive an email with reset password link')).toBeVisible();
  const admin = await demo.api('admin');
  const [latest] = (await admin.get('/mail')).items;
  await page.goto(/http\S+/.exec((await admin.get(`/mail/${latest.id}`)).text)[0]);
  await setPassword(page, PASSWORD);
  await expect(page.getByText('Your password is set')).toBeVisible();
  await signInAs(page, 'lab', PASSWORD);
  await page.getByRole('button', { name: /^Hello/ }).click();
  await page.getByRole('menuitem', { name: 'Change password' }).click();
  await page.getByRole('textbox', { name: 'Present password' }).fill(PASSWORD);
  await setPassword(page, 'another long one');
  await expect(page.getByText('Password changed')).toBeVisible();
  expect((await signIn(demo.url, 'lab', 'another long one')).token).toBeTruthy();
});

test('preferences choose the first screen and the layers, and notices are read once', async ({
  page,
  demo,
}) => {
  await demo.open('planner', '/app/user/userpreference');
  await choose(page, 'After signing in, open', 'Plans');
  await page.getByRole('checkbox', { name: 'Routes' }).uncheck();
  await button(page, 'Save').click();
  await button(page, 'Dismiss the announcement').click();
  await button(page, 'Notifications, 2 new').click();
  await expect(page.getByRole('dialog')).toContainText('Heavy rain inland');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Notifications')).toBeVisible();
  await menu(page, 'Sign out');
  await signInAs(page, 'planner');
  await expect(page.getByRole('heading', { name: 'Treatment plans' })).toBeVisible();
  await menu(page, 'Map');
  await expect(page.getByRole('checkbox', { name: 'Routes' })).not.toBeChecked();
  await expect(page.getByRole('region', { name: 'Announcement' })).toHaveCount(0);
});

test('a group that requires a second factor sets it up as it signs in', async ({ page, demo }) => {
  await demo.open('admin', '/app/accessgroup/editaccessgroup/4');
  await button(page, 'Require second factor').click();
  await button(page, 'Yes').click();
  await expect(button(page, 'Stop requiring second factor')).toBeVisible();
  await menu(page, 'Sign out');
  await signInAs(page, 'planner');
  const secret = (await page.locator('code').textContent()).replaceAll(' ', '');
  await inspect(page, 'second-factor');
  await page.getByLabel('Code from your authenticator app').fill(new TOTP({ secret }).generate());
  await button(page, 'Sign in').click();
  await menu(page, 'My preferences');
  await expect(button(page, 'Remove second factor')).toBeDisabled();
});
