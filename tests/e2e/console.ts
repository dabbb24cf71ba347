import { cpSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { PASSWORD } from '../../src/demo/staff';
import { signIn } from '../support/client';
import { scratch, serving } from '../support/command';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const menu = (page, name) =>
  page.getByRole('navigation').getByRole('link', { name }).first().click();
export const figure = (scope, name) =>
  scope.getByRole('group', { name, exact: true }).locator('p').last();
export const acresIn = async (scope, name) =>
  Number((await figure(scope, name).textContent()).replaceAll(',', ''));

export async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label, exact: typeof label === 'string' }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

export async function chooseFile(page, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose file').click();
  await (await chooser).setFiles(files);
}

export async function signInAs(page, username, password = PASSWORD) {
  await page.getByLabel('Username').fill(username);
  await page.getByRole('textbox', { name: 'Password' }).fill(password);
  await button(page, 'Sign in').click();
}

export async function setUpDistrict(page, url, password) {
  await page.goto(url);
  await button(page, 'Set up a new district').click();
  await page.getByLabel('District name').fill('Delta Vector Control');
  await choose(page, /Time zone/, 'America/Los Angeles');
  // Open farmland, clear of every spray zone.
  await page.getByLabel('latitude').fill('37.55');
  await page.getByLabel('longitude').fill('-121.2');
  await page.getByLabel('First name').fill('Admin');
  await page.getByLabel('Username').fill('admin');
  for (const field of await page.getByRole('textbox', { name: /^Password/ }).all())
    await field.fill(password);
  await button(page, 'Create district').click();
  await expect(page.getByRole('banner')).toContainText('Delta Vector Control');
}

export const stopSnapping = (page) =>
  page.getByRole('switch', { name: 'Snap' }).uncheck({ force: true });

/** The part of a link to the map that says where it is. */
export const viewOf = ([longitude, latitude], zoom) => `view=${latitude},${longitude},${zoom}`;

/** The page's map, driven by the mouse in pixels from its centre. */
export async function mapOf(page) {
  const map = page.locator('[data-map-ready=true]').last();
  await expect(map).toBeVisible();
  const { x, y, width, height } = await map.boundingBox();
  const at = ([right, down]) => [x + width / 2 + right, y + height / 2 + down];
  return {
    move: (spot) => page.mouse.move(...at(spot)),
    click: (spot, options?) => page.mouse.click(...at(spot), options),
    async draw(spots) {
      for (const spot of spots) await this.click(spot);
    },
    async drag(from, to) {
      await this.move(from);
      await page.mouse.down();
      await page.mouse.move(...at(to), { steps: 3 });
      await page.mouse.up();
    },
    /** Longitude and latitude, from the read-out on the main map. */
    async positionAt(spot) {
      const before = await page.getByTestId('readout').allTextContents();
      await this.move(spot);
      await expect(page.getByTestId('readout')).not.toHaveText(before[0] ?? '');
      return /(\S+), (\S+)$/
        .exec(await page.getByTestId('readout').textContent())
        .slice(1)
        .map(Number)
        .reverse();
    },
  };
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from this pattern */
export const test = base.extend({
  serverZone: [process.env.TZ ?? 'UTC', { option: true }],
  demoTemplate: [
    async ({}, provide) => {
      const data = scratch();
      await (await serving(['serve', '--demo', '--data', data.folder])).stop();
      await provide(data.folder);
      data.remove();
    },
    { scope: 'worker' },
  ],
  async files({}, provide) {
    const files = scratch();
    await provide(files);
    files.remove();
  },
  /** A server on its own copy of the demo. `open` signs a page in and goes to a screen. */
  async demo({ demoTemplate, files, page, serverZone }, provide) {
    cpSync(demoTemplate, files.path('data'), { recursive: true });
    const { url, stop } = await serving(['serve', '--data', files.path('data')], undefined, {
      TZ: serverZone,
    });
    await provide({
      url,
      api: (username) => signIn(url, username, PASSWORD),
      async open(username, path) {
        await page.request.post(`${url}/api/v1/sessions`, {
          data: { username, password: PASSWORD },
        });
        await page.goto(url + path);
      },
    });
    await page.close();
    await stop();
  },
  async emptyServer({ files }, provide) {
    const { url, stop } = await serving(['serve', '--data', files.path('data')]);
    await provide(url);
    await stop();
  },
  /** Any uncaught error or complaint from the page fails the test. Refused calls are expected. */
  async page({ page }, provide) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
        errors.push(message.text());
    });
    await provide(page);
    expect(errors).toEqual([]);
  },
});
