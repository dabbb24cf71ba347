import { expect } from '@playwright/test';
import { addBlock } from '../support/records';
import { ring, square } from '../support/shapes';
import { acresIn, button, choose, figure, mapOf, menu, stopSnapping, test } from './console';

const SQUARE = [
  [-80, -80],
  [80, -80],
  [80, 80],
  [-80, 80],
  [-80, -80],
];
const share = (page, whole) => expect.poll(async () => (await acresIn(page, 'Acres')) / whole);

test('acres follow the pointer, and corners are moved, added, removed and undone', async ({
  page,
  demo,
}) => {
  await demo.open('planner', '/app?mode=block');
  await button(page, 'Finish').click();
  await expect(page.getByText('Please draw at least one polygon on map.')).toBeVisible();
  const map = await mapOf(page);
  await stopSnapping(page);
  await map.draw(SQUARE.slice(0, 2));
  await map.move(SQUARE[2]);
  await expect(figure(page, 'Acres')).not.toHaveText('0.000');
  const whole = 2 * (await acresIn(page, 'Acres'));
  await map.draw([SQUARE[2], [0, 200]]);
  await page.keyboard.press('Control+z');
  await map.click(SQUARE[3]);
  await page.keyboard.press('Enter');
  await share(page, whole).toBeCloseTo(1, 2);
  await map.drag([80, 80], [240, 80]);
  await share(page, whole).toBeCloseTo(1.5, 2);
  await map.drag([-80, 0], [-160, 0]);
  await share(page, whole).toBeCloseTo(1.75, 2);
  await map.click([-160, 0], { button: 'right' });
  await share(page, whole).toBeCloseTo(1.5, 2);
  await button(page, 'Undo').click();
  await share(page, whole).toBeCloseTo(1.75, 2);

  await page.keyboard.press('Escape');
  await button(page.getByRole('dialog'), 'No').click();
  await menu(page, 'Blocks');
  await button(page.getByRole('dialog'), 'No').click();
  await share(page, whole).toBeCloseTo(1.75, 2);
});

test('a crossing is marked on the map, and holds the drawing back until it is mended', async ({
  page,
  demo,
}) => {
  await demo.open('planner', '/app?mode=block');
  const map = await mapOf(page);
  await stopSnapping(page);
  const { x, y, width, height } = await page.locator('[data-map-ready]').boundingBox();
  // Just left of the mark's centre, where it is solid red.
  const clip = { x: x + width / 2 - 7, y: y + height / 2, width: 1, height: 1 };
  const isMarked = async () => {
    const bytes = [...(await page.screenshot({ clip }))];
    return page.evaluate(async (png) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0);
      const [red, green] = context.getImageData(0, 0, 1, 1).data;
      return red > 200 && green < 80;
    }, bytes);
  };
  await map.draw([
    [-80, -80],
    [80, 80],
    [80, -80],
    [-80, 80],
    [-80, -80],
  ]);
  await expect.poll(isMarked).toBe(true);
  await button(page, 'Finish').click();
  await expect(page.getByRole('alert').filter({ hasText: 'crosses itself' })).toHaveCount(2);
  await map.drag([80, 80], [0, -160]);
  await expect.poll(isMarked).toBe(false);
  await button(page, 'Finish').click();
  await expect(page.getByRole('heading', { name: 'Add block' })).toBeVisible();
  await expect(page.getByText(/Zone · /)).toBeVisible();
});

test('a child block is trimmed to its parent, and the map keeps its place meanwhile', async ({
  page,
  demo,
}) => {
  const planner = await demo.api('planner');
  const [parent] = (await planner.get('/blocks?search=Sabal City Old Town')).items;
  await demo.open('planner', `/app?mode=siteblock_selected&ids=${parent.id}`);
  await expect(page.getByRole('heading', { name: parent.name })).toBeVisible();
  const place = await (await mapOf(page)).positionAt([100, 100]);
  await button(page, 'Open').click();
  await button(page, 'Back to map').click();
  await expect(page.getByRole('heading', { name: parent.name, level: 3 })).toBeVisible();
  expect(await (await mapOf(page)).positionAt([100, 100])).toEqual(place);

  await button(page, 'Child block').click();
  await expect(page.getByText('Parent block')).toBeVisible();
  await (
    await mapOf(page)
  ).draw([
    [0, 0],
    [330, 0],
    [330, -100],
    [0, -100],
    [0, 0],
  ]);
  await button(page, 'Trim it to the parent').click();
  await button(page, 'Finish').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Park pond');
  await choose(page, /^Type/, 'Marsh');
  await page.getByRole('checkbox').first().uncheck();
  await button(page, 'Save').click();
  await expect(page.getByRole('heading', { name: 'Park pond' })).toBeVisible();
  const [{ id }] = (await planner.get(`/blocks/${parent.id}`)).children;
  const child = await planner.get(`/blocks/${id}`);
  expect(child.omittedSiteIds).toHaveLength(1);
  expect(child.box[2]).toBeCloseTo(parent.box[2], 5);
});

test("an unsaved hole holds the actions back, and is merged with someone else's", async ({
  page,
  demo,
}) => {
  const other = await demo.api('supervisor');
  const geometry = square(0, 0, 4);
  const block = await addBlock(other, { geometry });
  await demo.open('planner', `/app/site/editsite/${block.id}/1`);
  await button(page, 'Cut hole').click();
  await (
    await mapOf(page)
  ).draw([
    [20, -20],
    [60, -20],
    [60, -60],
    [20, -20],
  ]);
  await button(page, 'Deactivate').hover();
  await expect(page.getByRole('tooltip')).toHaveText('Save or discard your changes first.');
  await other.put(`/blocks/${block.id}`, {
    ...block,
    geometry: { ...geometry, coordinates: [ring(0, 0, 4), ring(0.5, 0.5, 1)] },
  });
  await button(page, 'Save').click();
  await button(page, 'Keep my changes on top').click();
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await other.get(`/blocks/${block.id}`)).geometry.coordinates[0].length)
    .toBe(3);
});
