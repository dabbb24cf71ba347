import { expect } from '@playwright/test';
import { button, menu, test } from './console';
import { inspect } from './inspect';
import { addressBook } from './screens/addresses';
import { declaredScreens } from './screens/declared';

const DEAD_END = '/app/accessdenied';
const UNFINISHED =
  /No such page|Unauthorized Access|This screen failed|coming soon|lorem ipsum|\bTODO\b|\bundefined\b|\bNaN\b|Invalid Date|\[object /i;

/** Goes to a screen without loading the app again. The dead end shows when the last one has gone. */
async function moveTo(page, path) {
  for (const to of [DEAD_END, path]) {
    await page.evaluate((address) => {
      history.pushState(null, '', address);
      dispatchEvent(new PopStateEvent('popstate'));
    }, to);
    await expect(page.getByText('Unauthorized Access')).toHaveCount(to === DEAD_END ? 1 : 0);
  }
}

async function look(page, address) {
  await inspect(page, address.replace(/^\/(app\/)?/, '').replace(/\W+/g, '-'));
  expect
    .soft(UNFINISHED.exec(await page.locator('body').innerText())?.[0], address)
    .toBeUndefined();
}

const isMasterList = (path) => /^master\/(?!rules|questions|\w*kmllayer)/.test(path);
const GROUPS = {
  'working screen': (path) => !isMasterList(path) && !path.startsWith('import/'),
  'master list and its form': isMasterList,
  'kind of import': (path) => path.startsWith('import/'),
};

for (const [name, belongs] of Object.entries(GROUPS)) {
  test(`every ${name} opens whole and accessible, in both themes`, async ({
    page,
    browser,
    demo,
  }) => {
    test.setTimeout(60 * 60_000);
    const addressesOf = await addressBook(await demo.api('system'));
    const paths = (await declaredScreens(browser, demo.url)).filter(belongs);
    expect(paths.length).toBeGreaterThan(50);
    const refused = [];
    page.on('response', (answer) => answer.status() >= 400 && refused.push(answer.url()));
    await demo.open('system', DEAD_END);
    for (const path of paths.filter((one) => one.match(process.env.DIPPER_SCREENS ?? '')))
      for (const address of await addressesOf(path)) {
        await moveTo(page, `/app/${address}`);
        await look(page, address);
      }
    expect(refused).toEqual([]);
  });
}

test('the pages outside the console, the map and the overlays do too', async ({ page, demo }) => {
  test.slow();
  const outside = ['signin', 'forgotpassword', 'resetpassword'];
  for (const path of [...outside, 'public/servicerequest', 'public/map', 'public/nospray']) {
    await page.goto(`${demo.url}/${path}`);
    await look(page, path);
  }
  await demo.open('admin', DEAD_END);
  await inspect(page, 'denied');
  const admin = await demo.api('admin');
  const idIn = async (list) => (await admin.get(list)).items[0].id;
  for (const address of [
    '/app/maintainancepage',
    `/app?mode=siteblock_selected&ids=${await idIn('/blocks?planned=true')}`,
    '/app?mode=plan',
    `/app/treatmentplan/edittreatmentplan/${await idIn('/treatment-plans?statuses=scheduled')}`,
  ]) {
    await moveTo(page, address);
    await look(page, address);
  }
  for (const name of [/^Notifications/, 'Find anything']) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('dialog')).toHaveCSS('opacity', '1');
    await look(page, String(name));
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await button(page, 'Export').click();
  await expect(button(page, 'Download')).toBeEnabled();
  await look(page, 'export dialog');
});

test('the first screen builds the demo, and offers an account a role', async ({
  page,
  emptyServer,
}) => {
  await page.goto(emptyServer);
  await inspect(page, 'welcome');
  await button(page, 'Explore the demo').click();
  await button(page, 'Planner').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Today');
  await menu(page, 'Map');
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText('Treatment plan');
});
