import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { geodesicMetres, geodesicSquareMetres } from '../support/geodesy';
import { addBlock } from '../support/records';
import { square } from '../support/shapes';
import { acresIn as numberIn, button, choose, mapOf, stopSnapping, test, viewOf } from './console';
import { inspect } from './inspect';

const expectWithin = (shown, exact) => expect(Math.abs(shown / exact - 1)).toBeLessThan(0.001);

async function openTool(page, name) {
  await page.keyboard.press('Escape');
  if (await button(page, name).isHidden()) await button(page, 'Tools').click();
  await button(page, name).click();
}

test("distances and areas agree with PROJ's", async ({ page, demo }) => {
  await demo.open('technician', `/app#${viewOf([-81.4, 26.4], 9)}&off=sites,blocks,routes`);
  const map = await mapOf(page);
  const spots = [
    [-300, -250],
    [350, -200],
    [250, 280],
    [-120, 100],
  ];
  const places = [];
  for (const spot of spots) places.push(await map.positionAt(spot));

  await openTool(page, 'Measure Distance');
  await stopSnapping(page);
  await map.click(spots[0]);
  await button(page, 'Finish').click();
  await expect(page.getByRole('alert')).toHaveText('Invalid line drawn');
  await map.draw([...spots.slice(1), spots.at(-1)]);
  await expect(button(page, 'Add line')).toBeVisible();
  expectWithin(await numberIn(page, 'Meters'), geodesicMetres(...places));
  expectWithin(await numberIn(page, 'Miles'), geodesicMetres(...places) / 1609.344);

  await openTool(page, 'Measure Area');
  await map.draw([...spots, spots[0]]);
  await expect(button(page, 'Add polygon')).toBeVisible();
  expectWithin(await numberIn(page, 'Acres'), geodesicSquareMetres(...places) / 4046.8564224);
});

test('a circle is placed by address, site and hand, and what is within it is saved and planned', async ({
  page,
  demo,
}) => {
  const api = await demo.api('planner');
  const [place] = await api.get('/addresses?search=magnolia+sabal');
  await demo.open('planner', '/app');
  const map = await mapOf(page);
  await openTool(page, 'Address Search');
  await page.getByRole('combobox', { name: 'Address' }).fill(place.address);
  await page.getByRole('option', { name: place.address }).click();
  await expect(page).toHaveURL(new RegExp(viewOf([place.longitude, place.latitude], 18)));
  await button(page, 'Sites near here').click();
  await expect(page.getByRole('list', { name: 'Results' })).toContainText('0.000 mi');

  await button(page, 'New centre').click();
  for (const [text, message] of [
    ['', 'Please enter SiteId'],
    ['1x', 'Invalid SiteId'],
    ['999999', 'SiteId not found'],
  ]) {
    await page.getByLabel('Site ID').fill(text);
    await button(page, 'Centre on site').click();
    await expect(page.getByText(message)).toBeVisible();
  }
  const site = await api.get('/sites/1');
  await page.getByLabel('Site ID').fill('1');
  await button(page, 'Centre on site').click();
  await expect(page.getByTestId('centre')).toContainText(site.position[0].toFixed(6));

  await button(page, 'Close').click();
  await page.goto(`${demo.url}/app#${viewOf([-81.405, 26.403], 15)}`);
  await openTool(page, 'Draw Circle');
  await button(page, 'New centre').click();
  await button(page, 'Sites within it').click();
  await expect(page.getByRole('alert')).toHaveText('Invalid point selection');
  const [edge, centre] = [await map.positionAt([0, -150]), await map.positionAt([0, 0])];
  await map.click([0, 0]);
  await page.getByText('Feet', { exact: true }).click();
  const radius = page.getByRole('textbox', { name: 'Radius' });
  await expect(radius).toHaveValue('1320');
  const metresAPixel = geodesicMetres(centre, edge) / 150;
  await map.drag([402.336 / metresAPixel, 0], [0, -150]);
  await expect(radius).not.toHaveValue('1320');
  const metres = Number(await radius.inputValue()) * 0.3048;
  expectWithin(metres, geodesicMetres(centre, edge));

  await button(page, 'Sites within it').click();
  const { items } = await api.get(
    `/nearby-sites?longitude=${centre[0]}&latitude=${centre[1]}&radiusMetres=${metres}`,
  );
  await expect(page.getByRole('status').filter({ hasText: 'sites' })).toHaveText(
    `${items.length} sites`,
  );
  const farthest = items.findLast(({ kind }) => kind === 'point');
  expectWithin(farthest.distanceMetres, geodesicMetres(centre, farthest.box));
  await inspect(page, 'proximity');
  const download = page.waitForEvent('download');
  await button(page, 'Save list').click();
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  const lines = readFileSync(await (await download).path(), 'utf8')
    .trim()
    .split('\n');
  expect(lines.slice(1).map((text) => parseInt(text))).toEqual(items.map(({ id }) => id));
  await button(page, 'Plan the blocks').click();
  await expect(button(page, `Remove ${items[0].name}`)).toBeVisible();
});

test("a route snaps to a block's corner unless Alt is held, and is stored so", async ({
  page,
  demo,
}) => {
  const api = await demo.api('planner');
  const geometry = square(71, 10, 2);
  await addBlock(api, { geometry });
  const [corner] = geometry.coordinates[0];
  await demo.open('planner', `/app#${viewOf(corner, 16)}`);
  const map = await mapOf(page);
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('Block not approved');
  const free = await map.positionAt([-4, -90]);
  await button(page, 'Create').click();
  await button(page, 'Create Route').click();
  await map.click([4, 4]);
  await page.keyboard.down('Alt');
  await map.click([-4, -90]);
  await page.keyboard.up('Alt');
  await map.click([200, 200]);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Enter');
  await button(page, 'Finish').click();
  await page.getByLabel('Name').fill('Snapped');
  await choose(page, /^Type/, 'Truck route');
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Snapped' })).toBeVisible();
  const [{ id }] = (await api.get('/routes?search=snapped')).items;
  expect((await api.get(`/routes/${id}`)).geometry.coordinates).toEqual([
    [corner, free.map((degrees) => expect.closeTo(degrees, 5))],
  ]);
});
