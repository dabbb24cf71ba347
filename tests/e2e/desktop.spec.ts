import { cpSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PASSWORD } from '../../src/demo/staff';
import { filesIn, findInClear } from '../desktop/rig/files';
import { openKeyring, whyNoKeyring } from '../desktop/rig/keyring';
import { launch } from '../desktop/rig/launch';
import { openLine } from '../desktop/rig/line';
import { show } from '../desktop/rig/show';
import { clientOf, signIn } from '../support/client';
import { serving } from '../support/command';
import { feature, geoJson, square } from '../support/shapes';
import { button, menu, signInAs, test as base } from './console';
import { inspect } from './inspect';

const test = base.extend({
  /** A server that can be stopped, and a console that can be restarted, with a real keyring. */
  async office({ demoTemplate, files, browser }, provide) {
    cpSync(demoTemplate, files.path('data'), { recursive: true });
    const serve = () => serving(['serve', '--data', files.path('data')]);
    const office = { server: await serve(), keyring: await openKeyring(), errors: [] };
    const line = await openLine(office.server.url);
    let [app, context] = [];
    const quit = () => Promise.all([context?.close(), app?.quit()]);
    await provide(
      Object.assign(office, {
        line,
        serveAgain: async () => line.mend((office.server = await serve()).url),
        async start() {
          await quit();
          app = await launch({ home: files.path('home'), keyring: office.keyring.address });
          // A new context forgets everything, as the console's in-memory session does.
          context = await browser.newContext();
          context.on('weberror', (error) => office.errors.push(error.error().message));
          context.on('console', (message) => {
            if (/Content.Security.Policy/.test(message.text())) office.errors.push(message.text());
          });
          return { app, page: await show(app, context) };
        },
      }),
    );
    await quit();
    line.close();
    await Promise.all([office.server.stop(), office.keyring.close()]);
    expect(office.errors).toEqual([]);
  },
});

test.skip(whyNoKeyring !== null, whyNoKeyring ?? '');

const drop = (page, name, text) =>
  page.locator('[data-map-ready=true]').evaluate(
    (map, file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      for (const type of ['dragover', 'drop'])
        map.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text },
  );

test('the console signs in, works through an outage, and leaves nothing behind', async ({
  office,
  files,
}) => {
  const planner = await signIn(office.server.url, 'planner', PASSWORD);
  const [plan] = (await planner.get('/treatment-plans?statuses=scheduled')).items;
  const body = { planIds: [plan.id], format: 'job', jobNumber: 101, bufferFeet: 300 };
  const serversFile = await planner.get(
    `/exports/${(await planner.post('/exports', body)).id}/file`,
  );
  let { app, page } = await office.start();

  await test.step('connect and sign in', async () => {
    await page.getByLabel('Server address').fill('http://office.example:8340');
    await expect(page.getByText('This address is plain HTTP')).toBeVisible();
    await inspect(page, 'connection');
    await page.getByLabel('Server address').fill(office.line.url);
    await button(page, 'Connect').click();
    await signInAs(page, 'planner');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Today');
    await menu(page, 'Map');
    await button(page, 'Collapse the sidebar').click();
    await expect.poll(office.line.asked).toContain('GET /api/v1/layers/routes');
  });

  await test.step('import a file that is dropped on the map', async () => {
    await drop(page, 'hives.geojson', geoJson(feature(square(10, 10))));
    await button(page.getByRole('dialog'), 'Blocks').click();
    await expect(button(page, 'Import 1 block')).toBeVisible();
  });

  await test.step('restart, still signed in, and save a list', async () => {
    ({ app, page } = await office.start());
    await button(page, 'Open the sidebar').click();
    await app.act('menu', 'Treatment plans');
    await button(page, 'Save list').click();
    await page.getByRole('menuitem', { name: 'CSV' }).click();
    await button(page, 'Show in folder').click();
    await expect.poll(() => app.seen('revealed')).toHaveLength(1);
    expect(readFileSync(app.seen('revealed')[0], 'utf8')).toContain(plan.name);
    await expect.poll(office.line.asked).toContain(`GET /api/v1/treatment-plans/${plan.id} `);
  });

  await test.step('stop the server, restart, and export from the map', async () => {
    await expect
      .poll(() => office.line.asked().split('/changes').at(-1))
      .toContain('/layers/treatment-plans');
    await office.server.stop();
    ({ app, page } = await office.start());
    await expect(page.getByRole('region', { name: 'Connection' })).toContainText(
      /cannot be reached.*data as of/,
    );
    await expect(page.getByTestId('count-sites')).toHaveText(/\d,\d{3}/);
    await app.act('menu', 'Treatment plans');
    await inspect(page, 'offline-list');
    await page.getByRole('row', { name: plan.name }).getByRole('checkbox').check();
    await button(page, 'Show on map').click();
    await expect(page.getByRole('complementary', { name: 'Map panel' })).toContainText(plan.name);
    await button(page, 'Export').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('These exclusions date from');
    await dialog.getByLabel('Buffer around exclusions').fill('300');
    await dialog.getByLabel('Job number').fill('101');
    await button(dialog, 'Call it 101.job').click();
    await button(dialog, 'Save as DRAFT').click();
    await expect(dialog).toContainText('Saved 101 DRAFT.job');
    await page.screenshot({ path: test.info().outputPath('offline-export.png') });
    const [header, ...rest] = readFileSync(
      files.path('home/Documents/101 DRAFT.job'),
      'ascii',
    ).split('\n');
    expect(header).toMatch(/^\.JOB 101 DRAFT/);
    expect(rest).toEqual(String(serversFile).split('\n').slice(1));
    await button(dialog, 'Close').last().click();
  });

  await test.step('a save is refused with its draft kept, and works on reconnection', async () => {
    await app.act('menu', 'Treatment plans');
    await page.getByRole('link', { name: plan.name }).click();
    await page.getByLabel('Notes').fill('Call Wilhelmina Okonkwo first');
    await button(page, 'Save').click();
    await expect(page.getByText('so nothing was sent')).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('offline-save.png') });
    await office.serveAgain();
    await expect(page.getByText('Recorded 101 DRAFT.job')).toBeVisible();
    await expect(page.getByRole('region', { name: 'Connection' })).toBeHidden();
    await button(page, 'Save').click();
    await expect(page.getByText('No unsaved changes')).toBeVisible();
    const again = clientOf(office.server.url, planner.token);
    expect((await again.get(`/treatment-plans/${plan.id}`)).notes).toContain('Okonkwo');
    expect((await again.get('/exports?search=101 DRAFT')).total).toBe(1);
  });

  await test.step('sign out', async () => {
    const token = Object.fromEntries(office.keyring.secrets()).token.split(' ')[1];
    expect(findInClear(app.profile, [token, plan.name, 'Okonkwo'])).toEqual([]);
    await app.act('menu', 'Sign out');
    await expect(button(page, 'Sign in')).toBeVisible();
    expect(filesIn(app.profile)).toEqual(['console.json', 'logs/dipper.log']);
    expect(office.keyring.secrets()).toEqual([]);
    await expect(clientOf(office.server.url, token).get('/lookups')).rejects.toThrow('401');
  });
});
