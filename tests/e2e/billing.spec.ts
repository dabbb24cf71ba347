import { expect } from '@playwright/test';
import { button, figure, test } from './console';
import { inspect } from './inspect';

test('unbilled work is invoiced and paid', async ({ demo, page }) => {
  const [garage] = (await (await demo.api('supervisor')).get('/unbilled-work')).filter(({ name }) =>
    name.includes('Garage'),
  );
  const dollars = (cents) => `$${(cents / 100).toFixed(2)}`;
  await demo.open('supervisor', '/app/billing');
  await page.getByRole('link', { name: garage.name }).click();
  await expect(figure(page, 'Not yet invoiced')).toHaveText(dollars(garage.amountCents));
  await button(page, 'Draft invoice').click();
  await button(page, 'Issue').click();
  await button(page, 'Yes').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^INV-\d+$/);

  await button(page, 'Record payment').click();
  await page.getByRole('textbox', { name: 'Amount' }).fill('9999');
  await button(page, 'Record').click();
  await expect(page.getByRole('dialog')).toContainText(
    `Only ${dollars(garage.amountCents)} is owed`,
  );
  await page.getByRole('textbox', { name: 'Amount' }).fill('20.10');
  await button(page, 'Record').click();
  await expect(figure(page, 'Owed')).toHaveText(dollars(garage.amountCents - 2010));
  await inspect(page, 'invoice');
  await page.goto(`${demo.url}/app/invoice/ageing`);
  await expect(page.getByRole('row', { name: garage.name })).toContainText(
    dollars(garage.amountCents - 2010).slice(1),
  );
});
