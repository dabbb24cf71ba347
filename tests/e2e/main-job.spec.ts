import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { readGis } from '../../src/formats/read-gis';
import { dipper } from '../support/command';
import { figuresOf } from '../support/figures';
import { readWithGdal } from '../support/gdal';
import { metresAround } from '../support/geometry-oracle';
import { hasSamples, NO_SAMPLES, sample } from '../support/samples';
import { feature, geoJson } from '../support/shapes';
import {
  acresIn,
  button,
  choose,
  chooseFile,
  figure,
  mapOf,
  menu,
  setUpDistrict,
  signInAs,
  test,
} from './console';

const PASSWORD = 'a long password';
const ZONE = 'SC9- Rural South County West of San Joaquin River';
const IN_ZONE = [-121.295, 37.67];

async function setUp(page, url, files) {
  await setUpDistrict(page, url, PASSWORD);
  for (const role of ['planner', 'supervisor']) {
    expect(
      dipper(['user', 'add', role, '--group', role, '--data', files.path('data')], PASSWORD).status,
    ).toBe(0);
  }
}

async function become(page, username) {
  await menu(page, 'Sign out');
  await signInAs(page, username, PASSWORD);
  await expect(page.getByRole('banner')).toContainText(`Hello, ${username}`);
  await menu(page, 'Map');
}

async function openBlock(page, name) {
  await menu(page, 'Blocks');
  await page.getByRole('searchbox').fill(name);
  await expect(page.getByText('1 record', { exact: true })).toBeVisible();
  await page.getByRole('link', { name, exact: true }).click();
}

test('from an empty server to four safe files', async ({ page, emptyServer, files }) => {
  test.skip(!hasSamples, NO_SAMPLES);
  test.slow();
  const dialog = page.getByRole('dialog');
  await setUp(page, emptyServer, files);
  await become(page, 'planner');

  const hives = await test.step('the planner draws a block with a hole, and a route', async () => {
    const map = await mapOf(page);
    const hive = await map.positionAt([30, 20]);
    await button(page, 'Create').click();
    await button(page, 'Create Block').click();
    await map.draw([
      [-60, -50],
      [60, -50],
      [60, 50],
      [-60, 50],
      [-60, -50],
    ]);
    const whole = await acresIn(page, 'Acres');
    await button(page, 'Cut hole').click();
    await map.draw([
      [-45, -35],
      [-15, -35],
      [-15, -10],
      [-45, -10],
      [-45, -35],
    ]);
    await expect.poll(async () => (await acresIn(page, 'Acres')) / whole).toBeCloseTo(15 / 16, 2);
    await button(page, 'Finish').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Drawn marsh');
    await choose(page, /^Type/, 'Marsh');
    await button(page, 'Save').click();
    await expect(page.getByText('Pending Approval')).toBeVisible();

    await menu(page, 'Map');
    await button(page, 'Create Route').click();
    await (
      await mapOf(page)
    ).draw([
      [-80, 20],
      [80, 20],
      [80, 20],
    ]);
    await expect(figure(page, 'Lines')).toHaveText('1');
    await button(page, 'Finish').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Levee road');
    await choose(page, /^Type/, 'Truck route');
    await choose(page, 'Linked blocks', 'Drawn marsh');
    await button(page, 'Save').click();
    await expect(page.getByRole('heading', { name: 'Levee road' })).toBeVisible();
    return [hive, IN_ZONE].map((coordinates) => ({ type: 'Point', coordinates }));
  });

  await test.step("and imports a real district's zones, and two hives", async () => {
    await menu(page, 'Blocks');
    await button(page, 'Import').click();
    await chooseFile(page, sample('districts/san_joaquin_spray_zones.geojson'));
    await button(page, 'Import 319 blocks').click();
    await button(page, 'Open blocks').click();
    await expect(page.getByText('320 records')).toBeVisible();
    await menu(page, 'Overlays');
    await button(page, 'Import overlay').click();
    await chooseFile(
      page,
      files.path(
        'Hives.geojson',
        geoJson(...hives.map((hive, i) => feature(hive, { name: `Hive ${i + 1}` }))),
      ),
    );
    await page.getByRole('textbox', { name: 'Buffer' }).fill('100');
    await button(page, 'Import').click();
    await expect(page.getByRole('heading', { name: 'Hives' })).toBeVisible();
  });

  await test.step('the supervisor approves one by key, and the rest at once', async () => {
    await become(page, 'supervisor');
    await menu(page, 'Approvals');
    await expect(page.getByRole('heading', { name: 'Drawn marsh' })).toBeVisible();
    await page.keyboard.press('a');
    await expect(page.getByText('319 waiting')).toBeVisible();
    await page.getByLabel('Select all').check();
    await button(page, 'Approve 319').click();
    await expect(page.getByText('Nothing is waiting')).toBeVisible();
  });

  await test.step('the planner requests treatment, and the supervisor approves', async () => {
    await become(page, 'planner');
    for (const name of ['Drawn marsh', ZONE]) {
      await openBlock(page, name);
      await button(page, 'Request treatment').click();
      if (name !== ZONE) {
        await expect(dialog).toContainText('Please start Activity');
        await choose(page, /^Action type/, 'Inspection');
        await button(dialog, 'Start Activity').click();
      }
      await dialog.getByLabel('Alert message').fill('Larvae at 20 a dip');
      await button(dialog, 'Save').click();
      await expect(page.getByText('Request pending')).toBeVisible();
    }
    await become(page, 'supervisor');
    await menu(page, 'Approvals');
    for (const name of ['Drawn marsh', ZONE]) {
      await expect(page.getByRole('heading', { name })).toBeVisible();
      await expect(page.getByText('Larvae at 20 a dip')).toBeVisible();
      await button(page, 'Approve').click();
    }
    await expect(page.getByText('Nothing is waiting')).toBeVisible();
  });

  await test.step('the planner builds the plan in three steps', async () => {
    await become(page, 'planner');
    await button(page, 'Create').click();
    await button(page, 'Create Treatment Plan').click();
    await button(page, 'Finish Block Selection').click();
    await expect(page.getByRole('alert').filter({ hasText: 'at least one block' })).toBeVisible();
    await button(page, `Add ${ZONE}`).click();
    await page.keyboard.down('Shift');
    await (await mapOf(page)).click([0, 40]);
    await page.keyboard.up('Shift');
    await expect(figure(page, 'Blocks')).toHaveText('2');
    await button(page, 'Finish Block Selection').click();
    await expect(button(page, 'Remove Levee road')).toBeVisible();
    await button(page, 'Finish Route Selection').click();
    await button(page, 'Finish').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('South county');
    await page.getByLabel('Scheduled time').fill(`${new Date().getFullYear() + 1}-07-08T20:30`);
    await button(page, 'Save').click();
    await page.getByRole('tab', { name: 'Check' }).click();
    await button(page, 'Run check').click();
    await expect(page.getByText('or ask a supervisor to override it')).toBeVisible();
    const planPage = page.url();
    await become(page, 'supervisor');
    await page.goto(planPage);
    await page.getByRole('tab', { name: 'Check' }).click();
    await button(page, 'Override').click();
    await dialog.getByLabel('Reason').fill('The label and licence are on paper');
    await button(dialog, 'Override').click();
    await expect(page.getByText('Check overridden').first()).toBeVisible();
    await button(page, 'Schedule').click();
    await button(dialog, 'Confirm').click();
    await expect(page.getByText('Scheduled', { exact: true }).first()).toBeVisible();
  });

  await button(page, 'Export').click();
  await dialog.getByLabel('Buffer around exclusions').fill('500');
  const ring = (2 * Math.PI * (500 ** 2 - 100 ** 2)) / 43_560;
  await expect
    .poll(
      async () =>
        (await acresIn(dialog, 'Before buffer')) - (await acresIn(dialog, 'After buffer')),
    )
    .toBeCloseTo(ring, 0);
  const acres = await acresIn(dialog, 'After buffer');
  await dialog.getByLabel('Job number').fill('101');
  await button(dialog, 'Call it 101.job').click();

  for (const [format, name] of [
    ['Job file', '101.job'],
    ['Shapefile', '101.zip'],
    ['KML', '101.kml'],
    ['KMZ', '101.kmz'],
  ]) {
    await test.step(`${name} holds that area, clear of both hives`, async () => {
      await dialog.getByText(format, { exact: true }).click();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(dialog, 'Download').click(),
      ]);
      expect(download.suggestedFilename()).toBe(name);
      await download.saveAs(files.path(name));
      const bytes = readFileSync(files.path(name));
      await expect(dialog).toContainText(
        createHash('sha256').update(bytes).digest('hex').slice(0, 24),
      );

      const isJob = format === 'Job file';
      const features = isJob
        ? readGis({ name, bytes }).features.map((item) => feature(item.geometry, item.properties))
        : readWithGdal(files.path(name));
      expect(figuresOf(features)).toMatchObject({
        polygons: 2,
        holes: 3,
        acres: expect.closeTo(acres, 1),
      });
      const sprayed = features.filter(({ properties }) => properties.spray !== 'OFF');
      for (const hive of hives) {
        const inMetres = metresAround(hive.coordinates);
        const nearest = Math.min(
          ...sprayed.map(({ geometry }) => inMetres(geometry).distance(inMetres(hive))),
        );
        expect(Math.floor(nearest / 0.3048)).toBe(500);
      }
      if (isJob) return;
      expect(features.map(({ properties }) => properties.gdal_valid)).toEqual([1, 1, 1, 1, 1]);
      expect(features.map(({ properties }) => properties.name ?? properties.Name)).toEqual(
        expect.arrayContaining(['Drawn marsh', ZONE, 'Levee road']),
      );
    });
  }

  await button(dialog, 'Close').click();
  await menu(page, 'Exported files');
  await expect(page.getByText('4 records')).toBeVisible();
  await page.getByRole('link', { name: 'South county' }).first().click();
  await expect(page.getByRole('link', { name: 'Hive 2 · Hives' })).toBeVisible();
  await menu(page, 'Plan requests');
  await expect(page.getByRole('cell', { name: 'Planned' })).toHaveCount(2);
});
