import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { writeGis } from '../../src/formats/write-gis';
import { feature, geoJson, square } from '../support/shapes';
import { button, choose, chooseFile, menu, signInAs, test } from './console';

async function firstBlock(demo, query = 'approvals=approved&planned=false') {
  const other = await demo.api('supervisor');
  const [{ id }] = (await other.get(`/blocks?${query}`)).items;
  return { other, block: await other.get(`/blocks/${id}`), path: `/app/site/editsite/${id}/1` };
}

test("two people edit one block, and neither's change is lost", async ({ page, demo }) => {
  const { other, block, path } = await firstBlock(demo);
  await demo.open('planner', path);
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue(block.name);
  const renamed = await other.put(`/blocks/${block.id}`, { ...block, name: 'Seen at once' });
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Seen at once');

  await page.getByLabel('Comments').fill('Mine');
  await other.put(`/blocks/${block.id}`, { ...renamed, alertMessage: 'Theirs' });
  await button(page, 'Save').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Walt Brennan changed' })).toContainText(
    /Alert message: .*Theirs/,
  );
  await button(page, 'Keep my changes on top').click();
  await button(page, 'Save').click();
  await expect(page.getByText('No unsaved changes')).toBeVisible();
  expect(await other.get(`/blocks/${block.id}`)).toMatchObject({
    name: 'Seen at once',
    comments: 'Mine',
    alertMessage: 'Theirs',
  });

  await page.getByLabel('Comments').fill('Mine again');
  await button(page, 'Save').click();
  await expect
    .poll(async () => (await other.get(`/blocks/${block.id}`)).comments)
    .toBe('Mine again');
});

test('an ended sign-in returns to the same form with its draft, and leaving asks first', async ({
  page,
  demo,
}) => {
  const { path } = await firstBlock(demo);
  await demo.open('planner', path);
  await page.getByLabel('Comments').fill('Half a thought');
  await menu(page, 'Plans');
  await button(page.getByRole('dialog'), 'No').click();
  await page.request.delete(`${demo.url}/api/v1/sessions/current`);
  await expect(page).toHaveURL(`${demo.url}/signin?returnUrl=${encodeURIComponent(path)}`);
  await signInAs(page, 'planner', 'wrong');
  await expect(page.getByText('The username or password is wrong.')).toBeVisible();
  await signInAs(page, 'planner');
  await expect(page.getByLabel('Comments')).toHaveValue('Half a thought');
  await menu(page, 'Plans');
  await button(page.getByRole('dialog'), 'Yes').click();
  await expect(page.getByRole('heading', { name: 'Treatment plans' })).toBeVisible();
});

test('a role sees only its own menu and screens, and a blocked action says why', async ({
  page,
  demo,
}) => {
  await page.goto(`${demo.url}/app/approvals`);
  await button(page, 'Technician').click();
  await expect(page.getByRole('heading', { name: 'Access Denied' })).toBeVisible();
  await expect(page.getByRole('navigation')).not.toContainText('Approvals');
  await page.goto(demo.url + (await firstBlock(demo, 'approvals=pending')).path);
  await button(page, 'Request treatment').hover();
  await expect(page.getByRole('tooltip')).toHaveText('This block is waiting for approval.');
  await expect(button(page, 'Approve')).toHaveCount(0);
});

test('a broken file gets one sentence, and the loose parts of a shapefile import', async ({
  page,
  demo,
  files,
}) => {
  await demo.open('planner', '/app/import/blocks');
  const shape = feature(square(0, 0, 2), { name: '<b>Loose</b> marsh' });
  await chooseFile(page, files.path('cut.geojson', geoJson(shape).slice(0, -9)));
  await expect(page.getByRole('alert')).toHaveText(
    'Cannot read cut.geojson: it is not valid JSON, and may have been cut short.',
  );
  await expect(button(page, 'Import')).toBeDisabled();
  const parts = Object.entries(unzipSync(writeGis('shapefile', [shape], { name: 'loose' }).bytes));
  await chooseFile(
    page,
    parts.map(([name, bytes]) => files.path(name, bytes)),
  );
  await button(page, 'Import 1 block').click();
  await button(page, 'Open blocks').click();
  await expect(page.getByRole('link', { name: '<b>Loose</b> marsh' })).toBeVisible();
});

test('a table is mapped, its bad row is downloaded and skipped, and the rest is imported', async ({
  page,
  demo,
  files,
}) => {
  await demo.open('admin', '/app/import');
  await page.getByRole('link', { name: 'Mosquito pools' }).last().click();
  const rows = [
    'Trap,Lat,Lon,Taken,Size,Result',
    'Z9,26.4,-81.4,6/2/2015,50,neg',
    'Z9,26.4,-81.4,6/9/2015,many,neg',
  ];
  await chooseFile(page, files.path('old.csv', rows.join('\n')));
  await choose(page, 'Column for Collected', 'Taken');
  await expect(page.getByRole('alert')).toContainText(
    'Row 3, column “Size”: “many” is not a number.',
  );
  await expect(button(page, 'Import 1 pool')).toBeDisabled();
  const saving = page.waitForEvent('download');
  await button(page, 'Download the skipped rows, with reasons').click();
  expect((await saving).suggestedFilename()).toBe('old-skipped.csv');
  await page.getByLabel('Skip the 1 bad row').check();
  await button(page, 'Import 1 pool').click();
  await expect(page.getByText('The import is done.')).toBeVisible();
  await expect(page.getByText('Trap sites: Z9')).toBeVisible();
});

test('a list keeps its state in the address, and acts on and saves a selection', async ({
  page,
  demo,
}) => {
  await demo.open('supervisor', '/app/site/viewsite?skid=2');
  await button(page, 'Approval').first().click();
  await page.getByRole('checkbox', { name: 'Pending Approval' }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Acres').click();
  await page.reload();
  await expect(page.getByText('6 records')).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Acres' })).toHaveAttribute(
    'aria-sort',
    'ascending',
  );
  for (const row of [1, 2]) await page.getByLabel(`Select row ${row}`).check();
  await button(page, 'Save list').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'CSV' }).click(),
  ]);
  expect(
    readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(3);
  await button(page, 'Reject').click();
  await page.getByLabel('Reason').fill('Drawn over the road');
  await button(page.getByRole('dialog'), 'Reject').click();
  await expect(page.getByText('4 records')).toBeVisible();
});

test('a draft plan is deleted, and an alert message is edited', async ({ page, demo }) => {
  await demo.open('planner', '/app/treatmentplan/viewtreatmentplan?statuses=draft');
  await page.getByRole('table').getByRole('link').click();
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Delete plan' }).click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByRole('heading', { name: 'Treatment plans' })).toBeVisible();
  await page.goto(`${demo.url}/app/treatmentplan/viewrequests?statuses=approved`);
  await page.getByRole('table').getByRole('link').first().click();
  await button(page, 'Edit message').click();
  await page.getByLabel('Alert message', { exact: false }).last().fill('Pupae now');
  await button(page, 'Save').click();
  await expect(page.getByRole('blockquote')).toHaveText('Pupae now');
  expect((await (await demo.api('planner')).get('/treatment-plans?statuses=draft')).total).toBe(0);
});

test('choices that could not be loaded are said to be missing, and come on a retry', async ({
  page,
  demo,
}) => {
  await page.route('**/options', (route) => route.abort());
  await demo.open('admin', '/app/user/adduser');
  const banner = page.getByRole('region', { name: 'Master data' });
  await expect(banner).toContainText('Unable to load master data');
  await page.unroute('**/options');
  await button(banner, 'Try again').click();
  await expect(banner).toBeHidden();
  await page.getByRole('combobox', { name: 'Manager' }).click();
  await expect(page.getByRole('option', { name: /Walt Brennan/ })).toBeVisible();
});
