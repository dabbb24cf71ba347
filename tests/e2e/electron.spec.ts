import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { runtimeIn } from '../../src/cli/open-console';
import { findInClear } from '../desktop/rig/files';
import { openKeyring } from '../desktop/rig/keyring';
import { scratch } from '../support/command';
import { button, menu } from './console';

const executablePath = runtimeIn(resolve('node_modules/electron'));
const isLinux = process.platform === 'linux';
const hasDisplay = !isLinux || process.env.DISPLAY;

test.skip(
  !(executablePath && hasDisplay) && !process.env.DIPPER_NEEDS_ELECTRON,
  'needs a display and the Electron runtime: node node_modules/electron/install.js',
);

test('under Electron, the demo opens, exports a job file and stays signed in', async () => {
  const files = scratch();
  const keyring = isLinux ? await openKeyring() : null;
  const start = () =>
    _electron.launch({
      executablePath,
      // A build machine has no graphics card.
      args: ['.', '--enable-unsafe-swiftshader'],
      env: {
        ...process.env,
        ...(keyring && { DBUS_SESSION_BUS_ADDRESS: keyring.address }),
        DIPPER_OFFLINE: '1',
        DIPPER_PROFILE: files.path('profile'),
        DIPPER_DISTRICTS: files.path('districts'),
      },
    });
  let app = await start();
  try {
    let page = await app.firstWindow();
    await button(page, 'Explore the demo').click();
    await page.getByRole('button', { name: /planner/i }).click({ timeout: 120_000 });
    await menu(page, 'Map');
    await expect(page.locator('[data-map-ready=true]')).toBeVisible();
    expect(await page.evaluate('typeof require + typeof process')).toBe('undefinedundefined');

    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, files.path('101.job'));
    await menu(page, 'Plans');
    await page.getByRole('row', { name: /Draft/ }).getByRole('link').first().click();
    await button(page, 'Export').click();
    await button(page.getByRole('dialog'), 'Save').click();
    await expect(page.getByText('Saved and recorded 101 DRAFT.job')).toBeVisible();
    expect(readFileSync(files.path('101 DRAFT.job'), 'ascii')).toMatch(/^\.JOB \d+ DRAFT/);
    const plan = await page.locator('main h1').textContent();
    await app.close();
    expect(findInClear(files.path('profile'), [plan, 'dipper_session'])).toEqual([]);

    app = await start();
    page = await app.firstWindow();
    await page.getByRole('button', { name: /^Hello/ }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await expect(button(page, 'Sign in')).toBeVisible();
    expect(existsSync(files.path('profile/logs/dipper.log'))).toBe(true);
  } finally {
    await app.close();
    await keyring?.close();
    files.remove();
  }
});
