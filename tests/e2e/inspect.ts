import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './console';

/** Runs axe. It also leaves a screenshot in test-results, to be looked at. */
export async function inspect(page, name) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  await expect(
    page.locator('[aria-busy=true], [data-map-ready=false], [data-loading]'),
  ).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21aa'])
    .analyze();
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  const faults = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].any[0]?.message ?? ''}`,
  );
  expect.soft(faults, name).toEqual([]);
}
