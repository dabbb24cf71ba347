import { expect } from '@playwright/test';
import { configure } from '../support/records';
import { openStandIn, PNG } from '../support/stand-in';
import { button, choose, chooseFile, mapOf, menu, test } from './console';

const GLOBAL = '/global-settings';

test("the district's identity, words and clock show at once", async ({ page, demo, files }) => {
  await demo.open('administrator', '/app/settings');
  await page.getByRole('textbox', { name: /^Title/ }).fill('');
  await page.getByLabel('Second title').fill('Since 1958');
  await choose(page, /Locale/, 'English (UK): 04 Jul 2031');
  await chooseFile(page, files.path('logo.png', PNG));
  await page.getByRole('tab', { name: 'Labels' }).click();
  await page.getByLabel('Custom labels').check();
  await page.getByRole('textbox', { name: 'Block' }).fill('Polygon');
  await button(page, 'Save').click();
  await page.getByRole('tab', { name: 'District has a fault' }).click();
  await page.getByRole('textbox', { name: /^Title/ }).fill('Lee County');
  await button(page, 'Save').click();
  await expect(page.getByRole('banner')).toContainText('Lee CountySince 1958');
  await expect(page.getByRole('banner').getByRole('img', { name: 'logo' })).toBeVisible();
  await menu(page, 'Polygons');
  await expect(button(page, 'Add polygon')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Blocks' })).toContainText(
    /\d\d [A-Z][a-z]+ 20\d\d/,
  );
  await page.goto(`${demo.url}/app?mode=plan`);
  await button(page, 'Finish Block Selection').click();
  await expect(page.getByText('Please select at least one polygon for')).toBeVisible();
});

test('every map setting changes the map', async ({ page, demo }) => {
  const admin = await demo.api('admin');
  await configure(admin, {
    MAP_CENTER_LATITUDE: 26.41,
    MAP_CENTER_LONGITUDE: -81.39,
    MAP_DEFAULT_ZOOM: 10.5,
  });
  await page.setViewportSize({ width: 1100, height: 640 });
  await demo.open('planner', '/app');
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('Treatment plan');
  const map = await mapOf(page);
  const [[east], [longitude, latitude]] = [
    await map.positionAt([100, 0]),
    await map.positionAt([0, 0]),
  ];
  for (const [value, expected] of [
    [longitude, -81.39],
    [latitude, 26.41],
    [east - longitude, (100 * 360) / 512 / 2 ** 10.5],
  ])
    expect(value).toBeCloseTo(expected, 2);

  const picture = async () =>
    (await page.locator('canvas').first().screenshot()).toString('base64');
  async function settled() {
    const shots = [];
    await expect
      .poll(
        async () => shots.unshift(await picture()) > 2 && new Set(shots.slice(0, 3)).size === 1,
        { intervals: [200] },
      )
      .toBe(true);
    return shots[0];
  }
  await button(page, 'Within Zones and sub-zones').click();
  await page.getByLabel('Zones and sub-zones labels').click({ force: true });
  for (const [name, value] of Object.entries({
    ZONE_LABELS: false,
    MB_SITE_BLOCK_FILL_OPACITY: 0.1,
    MB_SITE_BLOCK_LINE_WIDTH: 3,
    MB_TREATMENTPLAN_BLOCK_FILL_OPACITY: 1,
    MB_TREATMENTPLAN_BLOCK_LINE_WIDTH: 6,
    MB_ZONE_LINE_WIDTH: 5,
    MB_ZONE_LINE_OPACITY: 0.3,
    MB_SUB_ZONE_LINE_WIDTH: 8,
    MB_SUB_ZONE_LINE_OPACITY: 1,
    ROUTES: false,
  })) {
    const before = await settled();
    await configure(admin, { [name]: value });
    await expect.poll(async () => (await picture()) !== before, { message: name }).toBe(true);
  }
  await expect(
    page.getByLabel('Zones and sub-zones labels').or(page.getByRole('link', { name: 'Routes' })),
  ).toHaveCount(0);
});

test('the global settings choose the basemaps, link a dashboard and close a module', async ({
  page,
  demo,
}) => {
  const maps = await openStandIn(({ pathname }) =>
    pathname.startsWith('/tile') ? PNG : { version: 8, sources: {}, layers: [] },
  );
  const asked = () => maps.asked.map(({ pathname }) => pathname).join(' ');
  const system = await demo.api('system');
  await configure(
    system,
    {
      MAP_STYLE_URL: `${maps.url}/light`,
      MAP_DARK_STYLE_URL: `${maps.url}/dark`,
      MAP_SATELLITE_URL: `${maps.url}/tile/{z}/{y}/{x}`,
    },
    GLOBAL,
  );
  await demo.open('planner', '/app/master/warehouses/1');
  await expect.poll(asked).toBe('/light');
  await button(page, 'Switch to the dark theme').click();
  await expect.poll(asked).toBe('/light /dark');
  await button(page, 'Satellite view').click();
  await expect.poll(asked).toContain('/tile/16/');
  await configure(system, { MAPBOX_URL: `${maps.url}/tile`, MAP_ACCESS_TOKEN: 'pk.1' }, GLOBAL);
  await expect.poll(asked).toContain('/tile/styles/v1/mapbox/satellite-streets-v12/tiles/512/18/');
  await button(page, 'Close dialog').click();

  await configure(
    system,
    { DASHBOARD_URL: 'https://reports.example/board', MODULES_UNDER_MAINTENANCE: ['plans'] },
    GLOBAL,
  );
  const dashboard = page.getByRole('link', { name: 'Outside dashboard' });
  await expect(dashboard).toHaveAttribute('href', 'https://reports.example/board');
  await expect(dashboard).toHaveAttribute('target', '_blank');
  await menu(page, 'Plans');
  await expect(page.getByRole('main')).toContainText('Treatment plans is closed for maintenance');
  await expect(page.getByRole('link', { name: 'Global settings' })).toHaveCount(0);

  await page.goto(`${demo.url}/module/site/viewsite`);
  await expect(page.getByRole('table', { name: 'Sites' })).toBeVisible();
  await expect(page.getByRole('navigation', { name: 'Main' })).toHaveCount(0);
  await demo.open('system', '/app/master');
  await menu(page, 'Global settings');
  await expect(page.getByLabel('Satellite tiles')).toHaveValue(/tile/);
  maps.close();
});
