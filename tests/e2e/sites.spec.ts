import { expect } from '@playwright/test';
import { PASSWORD } from '../../src/demo/staff';
import { configure } from '../support/records';
import { button, choose, chooseFile, figure, mapOf, test } from './console';
import { inspect } from './inspect';

const tab = (page, name) => page.getByRole('tab', { name }).click();
const newest = async (api, count = 1) => {
  const { items } = await api.get(`/sites?sort=id&order=desc&pageSize=${count}`);
  return Promise.all(items.reverse().map(({ id }) => api.get(`/sites/${id}`)));
};
/** Without a graphics card, each layer that a test does not need costs it seconds. */
async function openBareMap(demo, username, path, preferences = {}) {
  const api = await demo.api(username);
  const hiddenLayers = [
    'sites',
    'obstructions',
    'blocks',
    'routes',
    'plans',
    'planRequests',
    'overlays',
    'siteLines',
    'serviceRequests',
    ...['traps', 'positive_mosquito', 'positive_carcass', 'positive_sentinel'],
    ...['trapCounts', 'larvalCounts', 'landingRates', 'rain'],
  ];
  await api.patch('/users/me/preferences', { hiddenLayers, ...preferences });
  await demo.open(username, path);
  return api;
}
const near = (position) => position.map((degrees) => expect.closeTo(degrees, 5));

test('a point is placed on the map, and its form is filled in across its tabs', async ({
  page,
  demo,
}) => {
  const api = await openBareMap(demo, 'planner', '/app?mode=site');
  const map = await mapOf(page);
  await button(page, 'Finish').click();
  await expect(page.getByText('Place the spot on the map using drawing tools')).toBeVisible();
  const position = await map.positionAt([60, 40]);
  await map.draw([
    [-90, -90],
    [10, 10],
  ]);
  await expect(page.getByText('we are taking last point')).toBeVisible();
  await map.drag([10, 10], [60, 40]);
  await button(page, 'Finish').click();
  await expect(page).toHaveURL(/addsite\/-81\.\d+\/26\.\d+/);

  await page.getByLabel('XRef').fill('sp-101');
  await tab(page, 'Habitat');
  await choose(page, 'Habitat', 'Tree hole');
  await tab(page, 'Visits');
  await choose(page, 'Flags', 'Dog');
  await page.getByLabel('Gate code').fill('#0042');
  await button(page, 'Save').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Old oak');
  await choose(page, /^Type/, 'Container');
  await button(page, 'Save').click();
  await expect(page.getByText('already has this XRef').first()).toBeVisible();
  await page.getByLabel('XRef').fill('oak-1');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Old oak' })).toBeVisible();
  const [site] = await newest(api);
  expect(site).toMatchObject({
    position: near(position),
    xref: 'OAK-1',
    habitat: 'Tree hole',
    gateCode: '#0042',
    flagNames: 'Dog',
  });

  await page.getByLabel('Coordinate format').selectOption('Degrees minutes seconds');
  await page.getByLabel('Latitude minutes').fill('61');
  await button(page, 'Save').click();
  await expect(page.getByText('Please enter valid Latitude value').first()).toBeVisible();
  await page.getByLabel('Latitude minutes').fill('24');
  await page.getByLabel('Latitude seconds').fill('36');
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await newest(api))[0].position)
    .toEqual(near([position[0], 26.41]));
  await inspect(page, 'site');

  await tab(page, 'Contacts');
  await button(page, 'Link a contact').click();
  await page.getByRole('combobox', { name: 'Contact' }).fill('555-0131');
  await page.getByRole('option', { name: /^Earl Baptiste/ }).click();
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByRole('group', { name: 'Earl Baptiste' })).toContainText('Owner');
  await tab(page, 'Documents');
  await chooseFile(page, {
    name: 'entry.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Come in'),
  });
  await choose(page, /Document type/, 'Letter');
  await button(page, 'Attach').click();
  const download = page.waitForEvent('download');
  await button(page, 'entry.txt').click();
  expect((await download).suggestedFilename()).toBe('entry.txt');
  await tab(page, 'History');
  await expect(page.getByText('Document attached by Imani Okafor')).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`editsite/${site.id}/6`));
  await button(page, 'Back to map').click();
  await expect(page).toHaveURL(/\/app#view=/);
});

test('a batch is clicked, typed and pasted, and is then changed from the list', async ({
  page,
  demo,
}) => {
  const api = await openBareMap(demo, 'planner', '/app?mode=siteBatch');
  const map = await mapOf(page);
  await button(page, 'Finish').click();
  await expect(page.getByText('No points selected on map')).toBeVisible();
  const clicked = await map.positionAt([-70, 30]);
  await map.draw([
    [-70, 30],
    [0, 90],
  ]);
  await page.keyboard.press('Control+z');
  await page.getByLabel('Coordinate format').selectOption('Degrees decimal minutes');
  for (const [label, text] of Object.entries({
    'Latitude degrees': '26',
    'Latitude minutes': '24.6',
    'Longitude degrees': '-81',
    'Longitude minutes': '22.5',
  }))
    await page.getByLabel(label).fill(text);
  await button(page, 'Add point').click();
  await page.getByLabel('Latitude degrees').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '26.39, -81.42');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await button(page, 'Add point').click();
  await button(page, 'Finish').click();
  await choose(page, /^Type/, 'Container');
  await button(page, 'Save').click();
  await expect(page.getByText('Please select site sub type')).toBeVisible();
  await choose(page, 'Sub type', 'Tires');
  await button(page, 'Save').click();
  await expect(page.getByText('Batch site(s) created successfully')).toBeVisible();
  const sites = await newest(api, 3);
  expect(sites).toMatchObject(
    [near(clicked), [-81.375, 26.41], [-81.42, 26.39]].map((position) => ({
      position,
      siteSubType: 'Tires',
    })),
  );

  await page.goto(`${demo.url}/app/site/viewsite?siteIds=${sites.map(({ id }) => id).join()}`);
  for (const row of [1, 3]) await page.getByLabel(`Select row ${row}`).check();
  await button(page, 'Change').click();
  await choose(page, 'Priority', 'High');
  await button(page.getByRole('dialog'), 'Save').click();
  await expect(page.getByText('Changed 2 sites')).toBeVisible();
  expect((await newest(api, 3)).map(({ priority }) => priority)).toEqual([
    'high',
    'normal',
    'high',
  ]);
});

test('a line is drawn, and its panel leads with hazards and sends directions', async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  await openBareMap(demo, 'planner', '/app?mode=siteLine');
  const map = await mapOf(page);
  await button(page, 'Finish').click();
  await expect(page.getByText('Please draw at least one line on map.')).toBeVisible();
  await map.draw([
    [33, 217],
    [103, 247],
  ]);
  await page.keyboard.press('Enter');
  const feet = Number((await figure(page, 'Feet').textContent()).replaceAll(',', ''));
  await button(page, 'Finish').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Dairy ditch');
  await choose(page, /^Type/, 'Ditch');
  await tab(page, 'Visits');
  await choose(page, 'Flags', 'Venomous snakes');
  await page.getByLabel('Gate code').fill('7731');
  await button(page, 'Save').click();
  await button(page, 'Back to map').click();
  const [line] = await newest(api);
  expect(line).toMatchObject({ kind: 'line', feet: expect.closeTo(feet, 1) });
  await page.goto(`${demo.url}/app?mode=siteline_selected&ids=${line.id}`);

  const panel = page.getByRole('complementary', { name: 'Map panel' });
  await expect(panel).toContainText(/Dairy ditch.*Venomous snakes.*Send Directions.*7731/s);
  await button(panel, 'Send Directions').click();
  await choose(page, /Users/, 'Mateo Quiñones');
  await page.keyboard.press('Tab');
  await button(page, 'Send').click();
  await expect(page.getByText('The directions are queued')).toBeVisible();
  expect((await api.get('/mail?search=directions')).items).toMatchObject([
    { subject: 'Directions to Dairy ditch' },
  ]);

  const { id } = (await api.get('/segments/options')).find(({ name }) => name === line.segment);
  await api.put(`/segments/${id}`, {
    ...(await api.get(`/segments/${id}`)),
    showsSiteDetails: false,
  });
  await expect(panel).not.toContainText('7731');
  await expect(panel).toContainText('Venomous snakes');
  await configure(api, { SITE_SEGMENTS: false });
  await expect(panel).toContainText('7731');
});

test('one user follows another who is moving through Florida', async ({ page, demo, browser }) => {
  const admin = await demo.api('admin');
  await configure(admin, { TRACKING_SECONDS: 1, CONTROL_CENTERING_LOCATION: 'on' });
  const truck = await browser.newContext({
    permissions: ['geolocation'],
    geolocation: { latitude: 26.14, longitude: -81.79 },
  });
  await truck.request.post(`${demo.url}/api/v1/sessions`, {
    data: { username: 'technician', password: PASSWORD },
  });
  const tablet = await truck.newPage();
  await tablet.goto(`${demo.url}/app/contact/viewcontact`);
  await button(tablet, 'Position shared').click();
  await expect(tablet.getByRole('switch', { name: 'Centering On' })).toBeDisabled();

  await openBareMap(demo, 'admin', '/app', { tracking: true });
  const map = await mapOf(page);
  const home = await map.positionAt([0, 0]);
  const expectCentre = (position) =>
    expect(async () => {
      await map.move([30, 30]);
      expect(await map.positionAt([0, 0])).toEqual(
        position.map((degrees) => expect.closeTo(degrees, 2)),
      );
    }).toPass();
  await button(page, 'Location').click();
  await expect(page.getByRole('row', { name: 'Priya Raman' })).toContainText(/\d+ (min|h) ago/);
  await expect(page.locator('[data-old=true]')).toHaveText([
    /Imani Okafor · 1 day ago/,
    /Priya Raman/,
  ]);
  await button(page.getByRole('row', { name: /Mateo Quiñones now/ }), 'Follow').click();
  await expectCentre([-81.79, 26.14]);
  await expect(page.locator('[data-followed=true]')).toHaveText('Mateo Quiñones');
  await inspect(page, 'following');
  await page.setViewportSize({ width: 1440, height: 900 });

  await button(page, 'Filters').click();
  for (const [longitude, latitude] of [
    [-81.87, 26.64],
    [-81.38, 28.54],
  ]) {
    await truck.setGeolocation({ latitude, longitude });
    await expectCentre([longitude, latitude]);
  }
  await button(page, 'UnFollow Mateo Quiñones').click();
  await expectCentre(home);
  await truck.close();

  await page.context().grantPermissions(['geolocation']);
  await page.context().setGeolocation({ latitude: 26.42, longitude: -81.43 });
  await button(page, 'Location').click();
  await page.getByRole('switch', { name: 'Centering On' }).click();
  await expectCentre([-81.43, 26.42]);
  await expect(button(page, 'Position shared')).toBeVisible();
  await page.getByRole('switch', { name: 'Centering On' }).click();
  await expect(button(page, 'Position shared')).toHaveCount(0);
});
