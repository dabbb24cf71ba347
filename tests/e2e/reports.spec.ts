import { expect } from '@playwright/test';
import { button, menu, test } from './console';
import { inspect } from './inspect';

test('a dashboard figure opens its records, and a report is narrowed and saved', async ({
  page,
  demo,
}) => {
  const year = new Date().getFullYear() - 2;
  await demo.open('admin', `/app/dashboard?year=${year}`);
  await expect(page.getByRole('application')).toHaveCount(5);
  await inspect(page, 'dashboard');
  for (const [title, list] of [
    ['Service requests', 'Service requests'],
    ['Positive pools', 'Pools'],
  ]) {
    const figure = page.getByRole('region', { name: title }).getByRole('link').first();
    const shown = await figure.textContent();
    await figure.click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(list);
    await expect(page.getByRole('main')).toContainText(
      shown === '0' ? 'Nothing matches' : `${shown} record`,
    );
    await page.goBack();
  }

  await menu(page, 'Reports');
  await page.getByRole('link', { name: 'Monthly use by county' }).click();
  await page.getByLabel('From').fill(`${year}-01-01`);
  await button(page, 'Kind').click();
  await page.getByRole('checkbox', { name: 'Larvicide' }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Only Kind: Larvicide')).toBeVisible();
  const totals = page.getByRole('table', { name: 'Totals by product' });
  await expect(totals).not.toContainText('Duskguard');
  await totals.getByRole('link', { name: 'Marshlark G' }).click();
  await expect(page.getByText('Only Product: Marshlark G; Kind: Larvicide')).toBeVisible();
  await inspect(page, 'application-records');
  const saving = page.waitForEvent('download');
  await button(page, 'PDF').click();
  expect((await saving).suggestedFilename()).toContain(`Application records ${year}-01-01`);

  await menu(page, 'Reports');
  const exporting = page.waitForEvent('download');
  await button(page, 'Export everything').click();
  expect((await exporting).suggestedFilename()).toMatch(/^Dipper export .*\.zip$/);
});
