import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './console';

const THEMES = [
  ['light', { width: 1440, height: 900 }],
  ['dark', { width: 1280, height: 720 }],
];

/** All that another theme and size can change. */
const RULES_OF_LOOKS = ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable'];

/** Runs axe in both themes. It also leaves screenshots in test-results, to be looked at. */
export async function inspect(page, name) {
  await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
  // It starts with the theme in use, to save a redraw.
  const isDark = (await page.locator('html').getAttribute('data-mantine-color-scheme')) === 'dark';
  const themes = isDark ? THEMES.toReversed() : THEMES;
  for (const [turn, [colorScheme, size]] of themes.entries()) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
    await expect(
      page.locator('[aria-busy=true], [data-map-ready=false], [data-loading]'),
    ).toHaveCount(0);
    await page.waitForFunction(
      () => !document.getAnimations().some((one) => 'transitionProperty' in one),
    );
    const axe = new AxeBuilder({ page })
      .setLegacyMode()
      // A passing notice can start to fade while it is being measured. Errors stay, and are checked.
      .exclude('.mantine-Notification-root[role=status]')
      .options({ resultTypes: ['violations'] });
    const { violations } = await (
      turn === 0 ? axe.withTags(['wcag2a', 'wcag2aa', 'wcag21aa']) : axe.withRules(RULES_OF_LOOKS)
    ).analyze();
    await page.screenshot({ path: test.info().outputPath(`${name}-${colorScheme}.png`) });
    const faults = violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].any[0]?.message ?? ''}`,
    );
    expect.soft(faults, `${name}, ${colorScheme}`).toEqual([]);
  }
}
