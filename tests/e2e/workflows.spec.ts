import { expect } from '@playwright/test';
import { button, choose, figure, mapOf, test, viewOf } from './console';
import { inspect } from './inspect';

test('a workflow is built by clicking sites on the map', async ({ demo, page }) => {
  const api = await demo.api('supervisor');
  const [pond] = (await api.get('/sites?search=stock pond&pageSize=1')).items;
  const centre = pond.box.slice(0, 2);
  // At zoom 17, this many degrees of longitude are 150 pixels.
  const coordinates = [centre[0] + (150 * 360) / (512 * 2 ** 17), centre[1]];
  const geometry = { type: 'Point', coordinates };
  await api.post('/sites', { name: 'Trough', siteTypeId: 4, geometry, confirmOutsideZones: true });

  await demo.open('supervisor', `/app#${viewOf(centre, 17)}`);
  const map = await mapOf(page);
  await button(page, 'Create').click();
  await button(page, 'Create Workflow').click();
  const panel = page.getByRole('complementary', { name: 'Map panel' });
  await button(panel, 'Create Workflow').click();
  await expect(panel).toContainText('Please associate at least one site to workflow');
  await expect(panel).toContainText('Please enter workflow name');

  await expect(async () => {
    await map.move([150, 1]);
    await map.move([150, 0]);
    await expect(page.getByTestId('readout')).toContainText('Trough', { timeout: 2000 });
  }).toPass();
  await map.draw([
    [0, 0],
    [150, 0],
  ]);
  await expect(panel.getByRole('group', { name: 'Stops' })).toContainText(pond.name);
  await map.click([0, 0]);
  await expect(page.getByText('This site is already selected to current list')).toBeVisible();
  await expect(figure(panel, 'Sites')).toHaveText('2');
  await panel.getByRole('textbox', { name: 'Name' }).fill('Back pasture');
  await choose(page, /^User/, 'Mateo Quiñones');
  await choose(page, /^Type/, 'Inspection');
  await panel.getByRole('textbox', { name: 'Name' }).click();
  await inspect(page, 'workflow-create');
  await button(panel, 'Create Workflow').click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Back pasture');
  const next = page.getByRole('region', { name: 'Next stop' });
  await expect(button(next, 'Inspect')).toBeVisible();
  await inspect(page, 'workflow');
  await button(page, 'Show on map').click();
  await expect(panel).toContainText('Trough');
  await expect(panel).toContainText('0 of 2');
});
