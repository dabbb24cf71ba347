import { expect } from '@playwright/test';
import { boxOf } from '../../src/domain/geometry/box';
import { button, choose, chooseFile, mapOf, test } from './console';
import { inspect } from './inspect';

test('a log goes from upload to coverage, stock, a follow-up plan and an answer for a resident', async ({
  demo,
  page,
  files,
}) => {
  const planner = await demo.api('planner');
  const [{ id }] = (await planner.get('/treatment-plans?statuses=postponed')).items;
  const plan = await planner.get(`/treatment-plans/${id}`);
  // One pass from corner to corner, so that its middle fix is in the middle of the map.
  const [west, south, east, north] = boxOf(plan.geometry);
  const rows = Array.from({ length: 201 }, (_, fix) => {
    const time = new Date(Date.parse(plan.scheduledAt) + fix * 1000).toISOString();
    return [
      time,
      west + ((east - west) * fix) / 200,
      south + ((north - south) * fix) / 200,
      'open',
      3,
      'N417',
    ].join();
  });
  await demo.open('planner', `/app/treatmentplan/asapplied/${id}`);
  await button(page, 'Add mission file').click();
  await chooseFile(
    page,
    files.path('sortie.csv', ['TIME,Long,Lat,Valve,WindVelocity,Tail', ...rows].join('\n')),
  );
  await choose(page, 'Spray', 'Valve');
  await page.getByLabel('“open” means spray on').click();
  await expect(page.getByText('201, of which 201 with spray on')).toBeVisible();
  await inspect(page, 'add-mission-file');
  await button(page, 'Add to the plan').click();

  await expect(page.getByLabel('Spray ON (201)')).toBeChecked();
  await (await mapOf(page)).click([0, 0]);
  await expect(page.getByRole('region', { name: 'Mission file point' })).toContainText(
    /Spray onYes.*Wind velocity6\.7 mph.*TailN417/,
  );
  await inspect(page, 'as-applied');
  await button(page, 'Play').click();
  await expect(page.getByText('Fix 201 of 201')).toBeVisible();

  await page.getByRole('tab', { name: 'Files' }).click();
  await button(page, 'Record treatment').click();
  const form = page.getByRole('dialog');
  const acres = Number(await form.getByLabel('Area treated').inputValue());
  await form.getByLabel('Amount').fill(String(Math.round(acres * plan.rate)));
  await choose(page, /Taken from/, 'Hangar cage');
  await form.getByLabel('Justification').fill('Larvae at 12 a dip');
  await page.screenshot({ path: test.info().outputPath('sortie.png') });
  await button(form, 'Record treatment').click();
  await expect(form).toBeHidden();
  expect((await planner.get(`/treatment-plans/${id}/as-applied`)).amounts.drawn).toBe(
    Math.round(acres * plan.rate),
  );

  await button(page, 'Plan the gaps').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${plan.name}, follow-up`);

  await page.goto(`${demo.url}/printmap/treatmentplan?ids=${id}`);
  await expect(page.getByRole('img', { name: /scale bar, north arrow and legend/ })).toBeVisible();

  await page.goto(`${demo.url}/app/treatmentplan/sprayhistory`);
  await page.getByRole('textbox', { name: /^Latitude/ }).fill(((south + north) / 2).toFixed(6));
  await page.getByRole('textbox', { name: /^Longitude/ }).fill(((west + east) / 2).toFixed(6));
  await expect(page.getByText(/^(Yes|Probably)\. It lies/)).toBeVisible();
  await page.screenshot({ path: test.info().outputPath('spray-history.png') });
});
