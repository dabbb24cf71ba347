import { expect } from '@playwright/test';
import { PASSWORD } from '../../src/demo/staff';
import { addSite, configure } from '../support/records';
import { button, choose, mapOf, test, viewOf } from './console';
import { inspect } from './inspect';

const TOWN = [-81.405, 26.403];
/** Open water, where the demo has no sites. */
const LAKE = [-81.3268, 26.4117];
const at = (coordinates) => ({ geometry: { type: 'Point', coordinates } });

const panel = (page) => page.getByRole('complementary', { name: 'Map panel' });
const legend = (page) => page.getByRole('group', { name: 'Legend' });
const tick = (page, name) => page.getByRole('checkbox', { name, exact: true });
const expectCount = (page, layer, count) =>
  expect(page.getByTestId(`count-${layer}`)).toHaveText(count.toLocaleString('en-US'));

test('filters narrow the layers, and come back from a link or a preference', async ({
  page,
  demo,
}) => {
  const api = await demo.api('supervisor');
  const total = async (path) => (await api.get(path)).total;
  const sites = (query) => total(`/sites?kind=point&isObstruction=false&${query}`);
  const zone = (await api.get('/lookups')).zones.find(({ name }) => name === 'Sabal Zone');
  await demo.open('supervisor', '/app');
  await expectCount(page, 'sites', await sites('active=true'));
  await expect(legend(page)).toContainText(`Container${await sites('active=true&siteTypeIds=4')}`);

  await tick(page, 'Stormwater').uncheck();
  await page.getByRole('switch', { name: 'Inactive sites' }).check({ force: true });
  await button(page, 'Within Zones and sub-zones').click();
  await button(page, 'Within Eastern division').click();
  await button(page, 'Only Sabal Zone').click();
  const left = await sites(`siteTypeIds=1,2,4&zoneIds=${zone.id}`);
  await expectCount(page, 'sites', left);
  await expectCount(page, 'blocks', await total(`/blocks?active=true&zoneIds=${zone.id}`));
  await expect(legend(page)).not.toContainText('Stormwater');
  await button(page, 'Within Treatment plan requests').click();
  await button(page, 'Only Pending approval').click();
  await expectCount(
    page,
    'planRequests',
    await total(`/treatment-plan-requests?statuses=pending&zoneIds=${zone.id}`),
  );
  await inspect(page, 'map-filters');

  await button(page, 'Search Treatment plans').click();
  await page.getByLabel('Name or ID').fill('no such plan');
  await button(panel(page), 'Search').click();
  await expect(panel(page)).toContainText('No records available');
  await page.getByLabel('Name or ID').clear();
  await choose(page, 'Status', 'Cancelled');
  await button(panel(page), 'Search').click();
  const cancelled = await total('/treatment-plans?statuses=cancelled');
  await expectCount(page, 'plans', cancelled);

  await button(page, 'Save view as my preference').click();
  await expect(page.getByText('The map will start like this')).toBeVisible();
  const link = page.url();
  await button(page, 'Clear the search of Treatment plans').click();
  await tick(page, 'Sites').uncheck();
  await button(page, 'Reset to my preference').click();
  await expectCount(page, 'sites', left);

  // Someone else, who has to sign in first, opens the same view.
  await page.context().clearCookies();
  await page.goto('about:blank');
  await page.goto(link);
  await page.getByLabel('Username').fill('planner');
  await page.getByRole('textbox', { name: 'Password' }).fill(PASSWORD);
  await button(page, 'Sign in').click();
  await expectCount(page, 'sites', left);
  await expectCount(page, 'plans', cancelled);
  await expect(page).toHaveURL(link);
});

test('a cluster opens, sites on one spot fan out, and a saved site arrives alone', async ({
  page,
  demo,
}) => {
  const api = await demo.api('planner');
  const twins = [
    await addSite(api, { name: 'Upper twin', ...at(LAKE) }),
    await addSite(api, { name: 'Lower twin', ...at(LAKE) }),
  ];
  await demo.open('technician', `/app#${viewOf(LAKE, 5)}`);
  const map = await mapOf(page);
  await expect(legend(page)).toContainText('Stormwater');
  await map.click([-3, 0]);
  await expect(page).toHaveURL(/,6\.5$/);

  await page.goto(`${demo.url}/app#${viewOf(LAKE, 17)}`);
  await expect(legend(page)).toContainText('Standing water2');
  await map.click([0, 0]);
  await map.click([-40, 0]);
  await expect(panel(page).getByRole('heading', { name: 'Lower twin' })).toBeVisible();
  await map.click([40, 0]);
  await expect(panel(page).getByRole('heading', { name: 'Upper twin' })).toBeVisible();
  await expect(page).toHaveURL(new RegExp(`pick=sites:${twins[0].id}$`));
  await choose(page, 'Features here', 'Zone: Tamsen Zone');
  await expect(panel(page).getByRole('heading', { name: 'Tamsen Zone' })).toBeVisible();

  const sizes = [];
  page.on(
    'response',
    async (response) =>
      response.url().includes('/layers/sites') && sizes.push((await response.body()).length),
  );
  await addSite(api, { name: 'Third', ...at([LAKE[0], LAKE[1] + 0.0005]) });
  await expect(legend(page)).toContainText('Standing water3');
  await expect.poll(() => sizes).toEqual([expect.any(Number)]);
  expect(sizes[0]).toBeLessThan(500);
});

test('other screens send records to the map, and quick search finds them by any code', async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  await configure(api, { SITE_SEGMENTS: true, EXTERNAL_SURVEILLANCE: true, MAP_PREVIEW: true });
  const site = await addSite(api, {
    name: 'Coded pond',
    xref: 'Q-1',
    vectorSurvCode: '99887766',
    ...at(TOWN),
  });
  const [block] = (await api.get('/blocks?approvals=approved')).items;
  const heading = (name) => panel(page).getByRole('heading', { name, exact: true });

  await demo.open('admin', '/app/site/viewsite?skid=1&search=coded');
  await page.getByRole('checkbox', { name: 'Select row 1' }).check();
  await button(page, 'Show on map').click();
  await expect(
    page.getByRole('dialog', { name: 'Map preview' }).locator('[data-map-ready=true]'),
  ).toBeVisible();
  await button(page, 'Close dialog').click();
  await button(page, 'Map these records').click();
  await expectCount(page, 'sites', 1);
  await expect(page).toHaveURL(/\/app#view=26\.403,-81\.405,/);

  const search = async (kind, text) => {
    if (await page.getByRole('radio', { name: kind }).isHidden())
      await button(page, 'Quick Search').click();
    await page.getByRole('radio', { name: kind }).check();
    await page.getByRole('searchbox').fill(text);
    await button(page, 'Find').click();
  };
  for (const [kind, text, message] of [
    ['Site ID', '12x', 'Invalid SiteId'],
    ['XRef', 'nope', 'Invalid Xref'],
    ['VectorSurv SiteCode', '1', 'Invalid VectorSurv SiteCode'],
  ]) {
    await search(kind, text);
    await expect(panel(page)).toContainText(message);
  }
  for (const [kind, text] of [
    ['XRef', 'q-1'],
    ['VectorSurv SiteCode', '99887766'],
    ['Site ID', `${block.id}, Q-1`],
  ]) {
    await search(kind, text);
    await expect(heading(kind === 'Site ID' ? block.name : site.name)).toBeVisible();
  }
  await button(page, 'Next feature').click();
  await expect(heading(site.name)).toBeVisible();

  // Coming back, the map keeps its place, unless the district has it refocus.
  await configure(api, { REFOCUS_AFTER_ACTION: true });
  await expect(page).not.toHaveURL(/view=26\.403,-81\.405,/);
  await button(page, 'Open').click();
  await button(page, 'Back to map').click();
  await expect(page).toHaveURL(/view=26\.403,-81\.405,/);

  await page.goto(`${demo.url}/app?mode=site_selected&xref=q-1`);
  await expect(heading(site.name)).toBeVisible();

  // A lab layer has a tab just while it is on.
  await expect(button(page, 'Trap count')).toBeHidden();
  await button(page, 'Lab').click();
  await tick(page, 'Trap count').check();
  await button(page, 'Trap count').click();
  await expect(heading('Highest first, in females a trap-night')).toBeVisible();

  const [request] = (await api.get('/treatment-plan-requests?statuses=approved')).items;
  await page.goto(`${demo.url}/app?mode=tp_requestfortp_selected&ids=${request.id}`);
  await expect(button(page, `Remove ${request.blockName}`)).toBeVisible();
  await button(page, 'Tools').click();
  await button(page, 'Measure Area').click();
  await button(page, 'Yes').click();
  await expect(heading('Measure Area')).toBeVisible();
  await page.goto(`${demo.url}/app?mode=site_selected&ids=999999`);
  await expect(page.getByRole('alert')).toContainText('Invalid SiteId');
});
