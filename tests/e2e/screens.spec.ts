import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { button, test } from './console';

async function screensOf(api) {
  const idOf = async (path) => (await api.get(path)).items[0].id;
  const [block, route, plan] = [
    await idOf('/blocks?planned=true'),
    await idOf('/routes'),
    await idOf('/treatment-plans?statuses=scheduled'),
  ];
  return {
    map: `/app?mode=siteblock_selected&ids=${block}`,
    'plan-steps': '/app?mode=plan',
    approvals: '/app/approvals',
    blocks: '/app/site/viewsite',
    block: `/app/site/editsite/${block}/1`,
    'block-history': `/app/site/editsite/${block}/3`,
    import: '/app/site/importblocks',
    route: `/app/site/editsite/${route}`,
    overlays: '/app/master/kmllayers',
    overlay: `/app/master/editkmllayer/${await idOf('/overlays')}`,
    requests: '/app/treatmentplan/viewrequests',
    request: `/app/treatmentplan/editrequest/${await idOf('/treatment-plan-requests')}`,
    plans: '/app/treatmentplan/viewtreatmentplan',
    exports: '/app/treatmentplan/viewexports',
    export: `/app/treatmentplan/viewexport/${await idOf('/exports')}`,
    settings: '/app/settings/systemsettings',
    plan: `/app/treatmentplan/edittreatmentplan/${plan}`,
  };
}

/** Also leaves a screenshot in test-results, to be looked at. */
async function inspect(page, name) {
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

for (const [colorScheme, width, height] of [
  ['light', 1440, 900],
  ['dark', 1280, 720],
]) {
  test(`every screen meets WCAG 2.1 AA in the ${colorScheme} theme`, async ({ page, demo }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await page.goto(demo.url);
    await inspect(page, 'sign-in');
    for (const [name, path] of Object.entries(await screensOf(await demo.api('admin')))) {
      await demo.open('admin', path);
      await inspect(page, name);
    }
    await button(page, 'Export').click();
    await expect(button(page, 'Download')).toBeEnabled();
    await inspect(page, 'export-dialog');
  });
}

test('the first screen builds the demo, and offers an account a role', async ({
  page,
  emptyServer,
}) => {
  await page.goto(emptyServer);
  await inspect(page, 'welcome');
  await button(page, 'Explore the demo').click();
  await button(page, 'Planner').click();
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('Treatment plan');
});
