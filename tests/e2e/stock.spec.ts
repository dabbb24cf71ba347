import { expect } from '@playwright/test';
import { button, choose, figure, menu, test } from './console';
import { inspect } from './inspect';

const DRUM = 'Duskguard ULV, 30 gal drum';

test('a drum is received, loaded, counted short and approved, and its card shows each step', async ({
  page,
  demo,
}) => {
  const api = await demo.api('supervisor');
  await api.post('/vehicles', { name: 'Truck 4', kind: 'truck', code: 'V9' });
  const dialog = page.getByRole('dialog');

  await demo.open('supervisor', '/app/inventory');
  await button(page, 'Receive').click();
  await choose(page, /^Item/, DRUM);
  await dialog.getByLabel('Quantity').fill('1');
  await choose(page, 'Unit', 'Package of 30 gal');
  await dialog.getByLabel('Lot').fill('NEW-1');
  await dialog.getByLabel('Expires').fill('2199-01-01');
  await dialog.getByLabel('Cost').fill('5,400');
  await inspect(page, 'receive');
  await button(dialog, 'Receive').click();
  await expect(dialog).toHaveCount(0);

  await demo.open('technician', '/app/inventory');
  await page.getByRole('table').getByRole('link', { name: DRUM }).click();
  await button(page, 'Transfer').click();
  await choose(page, /^From/, 'District yard');
  await choose(page, /^To/, 'Truck 4');
  await choose(page, 'Lot', /^NEW-1/);
  await dialog.getByLabel('Quantity').fill('31');
  await button(dialog, 'Record').click();
  await expect(dialog.getByRole('alert')).toContainText('District yard holds only 30 gal');
  await dialog.getByLabel('Quantity').fill('10');
  await button(dialog, 'Record').click();
  await expect(dialog).toHaveCount(0);

  await menu(page, 'Counts');
  await button(page, 'Start a count').click();
  await choose(page, /^Place/, 'Truck 4');
  await button(page, 'Start').click();
  await page.getByLabel(`Counted: ${DRUM}`).fill('9.25');
  await expect(figure(page, 'Net variance')).toHaveText('−$135.00');
  await page.getByPlaceholder('A reason is needed').fill('The tank cap was loose');
  await inspect(page, 'count-sheet');
  await button(page, 'Save').click();
  await button(page, 'Submit for approval').click();
  await expect(page.getByText('The count is sent for approval')).toBeVisible();

  await demo.open('supervisor', '/app/approvals');
  const waiting = page.getByRole('list', { name: 'Waiting' });
  await waiting.locator('..').evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await waiting.getByRole('button', { name: /^Truck 4/ }).click();
  await expect(page.getByRole('table')).toContainText('The tank cap was loose');
  await inspect(page, 'count-approval');
  await button(page, 'Approve').click();
  await expect(page.getByText('Stock count is approved')).toBeVisible();

  await menu(page, 'Stock');
  await page.getByRole('table').getByRole('link', { name: DRUM }).click();
  await button(page, 'Lot').click();
  await page.getByRole('checkbox', { name: 'NEW-1' }).click();
  await page.keyboard.press('Escape');
  const rows = page.getByRole('table', { name: 'Stock card' }).locator('tbody tr');
  const column = (number) => rows.locator(`td:nth-child(${number})`);
  await expect(column(4)).toHaveText(['Count', 'Transfer', 'Receipt']);
  await expect(column(10)).toHaveText(['29.25', '30', '30']);
  await inspect(page, 'stock-card');
  await button(page, 'Place').click();
  await page.getByRole('checkbox', { name: 'Truck 4' }).click();
  await expect(column(9)).toHaveText(['−0.75', '+10']);
  await expect(column(10)).toHaveText(['9.25', '10']);
});

test('a plan opens the calculator filled in, and an alert leads to the job it is about', async ({
  page,
  demo,
}) => {
  const api = await demo.api('planner');
  const [plan] = (await api.get('/treatment-plans?kinds=adulticide&statuses=scheduled')).items;
  await demo.open('planner', `/app/treatmentplan/edittreatmentplan/${plan.id}`);
  await button(page, 'Calculate materials').click();
  await expect(page).toHaveURL(/\/calculator;areaTreated=[\d.]+/);
  expect(Number(await page.getByLabel('Area').inputValue())).toBeCloseTo(plan.acres, 3);
  await page.getByLabel('Speed').fill('10');
  await expect(figure(page, 'Acres a minute')).toHaveText('6.061');
  await expect(figure(page, 'Flow a minute')).toHaveText('4.545 fl oz');
  await expect(figure(page, 'Active an acre')).toHaveText('0.004277 lb');
  await expect(page.getByText(/^Stock covers it/)).toBeVisible();
  for (const [label, value] of Object.entries({
    Spread: 20,
    'Strip width': 10,
    'Strip length': 435,
  }))
    await page.getByLabel(label).fill(String(value));
  await expect(figure(page, 'Rate on the strip')).toHaveText('200.28 lb an acre');
  await inspect(page, 'calculator');

  await page.getByRole('button', { name: /^Alerts/ }).click();
  const overdue = page.getByRole('link', { name: 'Truck 3: Oil change is overdue' });
  await overdue.click();
  await button(page, 'Mark done').click();
  await page.getByRole('dialog').getByLabel('Odometer').fill('12,500');
  await button(page.getByRole('dialog'), 'Mark done').click();
  await expect(page.getByLabel('Done on')).toHaveCount(1);
  await menu(page, 'Fleet');
  await expect(page.getByRole('row', { name: /^Truck 3/ })).toContainText('12,500 mi');
  await expect(overdue).toHaveCount(0);
  await inspect(page, 'fleet');
});
