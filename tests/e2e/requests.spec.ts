import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { configure } from '../support/records';
import { openMailServer } from '../support/smtp';
import { button, choose, test } from './console';
import { inspect } from './inspect';

const MARKUP = '<img src=x onerror=alert(1)> =1+1';

test('a request goes from a phone to its close, and the resident sees each step', async ({
  page,
  demo,
}) => {
  const box = await openMailServer();
  await configure(await demo.api('admin'), box.settings);
  const mailTo = async (to, subject) => {
    const find = () =>
      box.received.find((mail) => mail.to.startsWith(to) && subject.test(mail.subject));
    await expect.poll(find).toBeTruthy();
    return find();
  };
  const dialog = page.getByRole('dialog');

  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.body()),
  );
  await page.setViewportSize({ width: 375, height: 740 });
  await page.goto(`${demo.url}/public/servicerequest`);
  await button(page, 'Español').click();
  await page.getByRole('checkbox', { name: 'Ave muerta' }).check();
  await expect(page.getByRole('note')).toContainText('No toque el ave');
  await page.getByRole('checkbox', { name: 'Ave muerta' }).uncheck();
  await page.getByRole('checkbox', { name: 'Picaduras de mosquitos' }).check();
  await button(page, 'Enviar solicitud').click();
  await expect(page.getByText('Por favor escriba la dirección')).toBeVisible();
  await page.getByLabel('Al anochecer').check();
  await button(page, 'English').click();
  await page.getByLabel('Anything else').fill(MARKUP);
  await page.locator('input[type=file]').setInputFiles(['resources/icon.png', 'README.md']);
  await expect(page.getByText('not a picture that we can read: README.md')).toBeVisible();
  await page.getByRole('combobox', { name: 'Address' }).fill('Palmetto Ave');
  await page.getByRole('option').first().click();
  await page.getByLabel('You may enter the yard').check();
  await page.getByLabel('Your name').fill('Ada Brook');
  await page.getByLabel('E-mail').fill('ada@mail.example');
  await page.screenshot({ path: test.info().outputPath('form-phone.png'), fullPage: true });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await inspect(page, 'public-form');
  await button(page, 'Send request').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Request 2001');
  const sizes = (await Promise.all(scripts)).map((bytes) => gzipSync(bytes, { level: 1 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000);
  page.removeAllListeners('response');
  const { link } = await mailTo('ada', /2001: we have received it/);

  await demo.open('dispatcher', '/app/sr/pendingrequests');
  await page.getByRole('listitem').last().getByRole('button').click();
  await expect(page.getByText(MARKUP)).toBeVisible();
  await expect(page.getByRole('img', { name: 'Photo 1' })).not.toHaveJSProperty('naturalWidth', 0);
  await inspect(page, 'pending');
  await page.keyboard.press('c');
  await dialog.getByLabel("Assign to the zone's technician").uncheck();
  await button(dialog, 'Convert').click();
  await expect(page.getByText('Converted SR 2001')).toBeVisible();
  await page
    .getByRole('navigation')
    .getByRole('link', { name: 'Service requests', exact: true })
    .click();
  await page.getByRole('row', { name: /2001/ }).getByRole('checkbox').check();
  await button(page, 'Assign').click();
  await button(dialog, 'Assign').click();
  const assigned = await mailTo('technician', /^Assigned to you: SR 2001/);

  const technician = await demo.api('technician');
  if (!(await technician.get('/activities/current')))
    await technician.post('/activities', { actionTypeId: 1 });
  await demo.open('technician', /\/app\/\S+/.exec(assigned.text)[0]);
  await button(page, 'Respond').click();
  await choose(page, /^Response/, 'Source removed');
  await button(page, 'Save').click();
  await button(page, 'Ready for review').click();
  await expect(dialog.getByRole('combobox')).toHaveValue('Walt Brennan');
  await button(dialog, 'Send').click();
  const review = await mailTo('supervisor', /^Ready for review: SR 2001/);

  await demo.open('supervisor', /\/app\/\S+/.exec(review.text)[0]);
  await expect(page.getByRole('link', { name: 'SR response' })).toBeVisible();
  await inspect(page, 'request');
  await button(page, 'Close').click();
  await choose(page, /^Outcome/, 'Source removed');
  await dialog.getByLabel('Message to the resident').fill('We emptied two buckets.');
  await button(dialog, 'Close request').click();
  expect((await mailTo('ada', /it is finished/)).text).toContain('We emptied two buckets.');
  await box.close();

  await page.context().clearCookies();
  await page.goto(link);
  await expect(page.getByRole('main')).toContainText(
    /The standing water was removed.*Responded, done.*We emptied two buckets/,
  );
  await page.getByRole('link', { name: 'Spray map' }).click();
  await page.getByRole('combobox', { name: 'Address' }).fill('Main Ave, Sabal');
  await page.getByRole('option').first().click();
  await expect(page.getByRole('status')).toContainText(/This place is in|within a quarter/);
  await inspect(page, 'public-map');
});

test('a dispatcher files a phone request with the keyboard alone', async ({ page, demo }) => {
  const api = await demo.api('dispatcher');
  const earlier = (await api.get('/service-requests?stages=open')).items.find(
    (one) => one.callerName,
  );
  const { keyboard } = page;
  async function tabTo(target) {
    for (let presses = 0; presses < 20; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  }
  await demo.open('dispatcher', '/app/today');
  await expect(page.getByRole('region', { name: 'Dispatch' })).toContainText(
    'Pending from the public',
  );
  await keyboard.press('Control+k');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await keyboard.type('add service');
  await expect(page.getByRole('option').first()).toContainText('Add service request');
  await keyboard.press('Enter');

  await expect(page.getByLabel('Phone', { exact: true })).toBeFocused();
  await keyboard.type(earlier.callerPhone.replace(/\D/g, ''));
  const known = page.getByRole('region', { name: 'Already known' });
  await expect(known).toContainText(`SR ${earlier.id} ·`);
  await keyboard.press('Tab');
  await keyboard.type('Ada Brook');
  await keyboard.press('Tab');
  await keyboard.type(earlier.name.split(',')[0]);
  await expect(page.getByRole('listbox', { name: 'Addresses' })).toContainText(
    earlier.name.split(',')[0],
  );
  await expect(known).toContainText('Around');
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await tabTo(page.getByRole('checkbox', { name: 'Neglected pool' }));
  await keyboard.press('Space');
  await tabTo(page.getByLabel('What the caller says'));
  await keyboard.type('Green for a month.');
  await inspect(page, 'intake');
  await keyboard.press('Control+Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('SR 2001');
  expect(await api.get('/service-requests/2001')).toMatchObject({
    callerPhone: earlier.callerPhone,
    type: 'Neglected pool',
    description: 'Green for a month.',
    assignee: 'Mateo Quiñones',
    latitude: expect.any(Number),
  });
});
