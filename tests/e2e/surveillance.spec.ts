import { expect } from '@playwright/test';
import { button, choose, mapOf, menu, test } from './console';
import { inspect } from './inspect';

test('a question from inside a dialog leaves the dialog as it was', async ({ page, demo }) => {
  await demo.open('lab', '/app/surveillance/editsentinels/2?goto=test-results');
  await button(page, 'Enter one result').click();
  await choose(page, /Target/, 'West Nile virus');
  await choose(page, /Method/, 'Real-time RT-PCR');
  await choose(page, /Result/, 'Positive');
  const form = page.getByRole('dialog', { name: /^One result/ });
  await button(form, 'Save').click();
  await button(page.getByRole('dialog', { name: 'Alert' }), 'No').click();
  await expect(form).toContainText('The change was not saved');
  await page.keyboard.press('Escape');
  await expect(form.getByRole('combobox', { name: /Result/ })).toHaveValue('Positive');
});

test('from placing traps to a positive pool, its circle and an approved request', async ({
  demo,
  page,
}) => {
  const api = await demo.api('supervisor');
  const [longitude, latitude] = [-81.4402, 26.4431];
  const addSite = (name, siteTypeId, east) =>
    api.post('/sites', {
      name,
      siteTypeId,
      geometry: { type: 'Point', coordinates: [longitude + east, latitude] },
    });
  await addSite('Heron Slough', 1, 0);
  // At zoom 19 each of these steps is 149 pixels.
  await addSite('Egret Slough', 1, 0.0002);
  await addSite('Heron hives', 2, -0.0002);
  await api.patch('/users/me/preferences', { view: { longitude, latitude, zoom: 19 } });
  if (!(await api.get('/activities/current'))) await api.post('/activities', { actionTypeId: 4 });

  await demo.open('supervisor', '/app?mode=batchTrapPlace');
  const [map, panel] = [await mapOf(page), page.getByRole('complementary', { name: 'Map panel' })];
  await expect(async () => {
    await map.click([-149, 0]);
    await expect(panel).toContainText('Please select sites other than alert type.', {
      timeout: 2000,
    });
  }).toPass();
  for (const [name, east] of [
    ['Heron Slough', 0],
    ['Egret Slough', 149],
  ]) {
    await map.click([east, 0]);
    await expect(button(panel, `Remove ${name}`)).toBeVisible();
  }
  await button(panel, 'Finish').click();
  await choose(page, /Trap type/, 'Gravid trap');
  await button(page, 'Place').click();
  await expect(page.getByText('2 traps placed successfully')).toBeVisible();

  await menu(page, 'Adult traps');
  await page.getByRole('link', { name: 'Heron Slough' }).click();
  await button(page, 'Collect Trap').click();
  await page.getByLabel('Nights at Heron Slough').fill('1');
  await button(page, 'Collect').click();

  const cell = (name) => page.getByRole('textbox', { name, exact: true });
  await cell('Aedes aegypti, Females, mixed').click();
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');
  await expect(cell('Aedes taeniorhynchus, Females, mixed')).toBeFocused();
  await page.locator(':focus').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Species\tGravid\tMales\r\nCx pipiens\t125\t4\r\n');
    input.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await expect(cell('Culex pipiens, Gravid')).toHaveValue('125');
  await inspect(page, 'trap-counts');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByText('128.0 females a trap-night')).toBeVisible();

  await button(page, 'Make pools').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Aedes aegypti to pool').clear();
  await expect(dialog).toContainText('50, 50 and 25');
  await button(dialog, 'Make pools').click();
  await page.getByRole('tab', { name: 'Pools (3)' }).click();
  await page.getByRole('table', { name: 'Pools' }).getByRole('link').first().click();
  await button(page, 'Enter results').click();
  await choose(page, /Target/, 'West Nile virus');
  await choose(page, /Method/, 'Real-time RT-PCR');
  await choose(page, /Result/, 'Positive');
  await button(dialog, 'Save').click();
  await page.getByRole('link', { name: 'Response to WNV' }).click();

  await button(page, 'Show on map').click();
  await expect(panel.getByRole('heading', { name: 'WNV at Heron Slough' })).toBeVisible();
  await expect(panel).toContainText('0.5 mi');
  await inspect(page, 'positive-on-map');
  await button(panel, 'Request treatment').click();
  await panel.getByRole('link', { name: /^Request \d+/ }).click();
  await expect(page.getByText(/a pool of 50 Culex pipiens from Heron Slough/)).toBeVisible();
  await button(page, 'Approve').click();
  await expect(page.getByText('Treatment plan request is approved')).toBeVisible();
  expect((await api.get('/blocks?search=WNV+Heron+Slough')).items).toMatchObject([
    { approval: 'approved', requestStatus: 'approved' },
  ]);

  await menu(page, 'Analysis');
  await expect(page.getByRole('region', { name: 'WNV infection rate' })).toContainText('Firth');
  await inspect(page, 'analysis');
});
