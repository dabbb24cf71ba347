import { expect } from '@playwright/test';
import { button, choose, figure, menu, signInAs, test } from './console';
import { inspect } from './inspect';

const TABLET = { width: 768, height: 1024 };

// The district is in New York.
test.use({
  viewport: TABLET,
  hasTouch: true,
  timezoneId: 'Europe/Paris',
  serverZone: 'Asia/Tokyo',
});

const heading = (page) => page.getByRole('heading', { level: 1 });
const type = (page, name, text) => page.getByRole('textbox', { name, exact: true }).fill(text);

async function look(page, name) {
  await inspect(page, name);
  await page.setViewportSize(TABLET);
  await page.screenshot({ path: test.info().outputPath(`${name}-tablet.png`) });
}

/** A new customer's pond and a trough beside it, as a workflow for the technician. */
async function assignRound(demo) {
  const admin = await demo.api('admin');
  const customer = await admin.post('/customers', { name: 'Okra Farm' });
  const [longitude, latitude] = (await admin.get('/sites?search=stock pond')).items[0].box;
  const add = (name, east, more = {}) =>
    admin.post('/sites', {
      name,
      siteTypeId: 1,
      geometry: { type: 'Point', coordinates: [longitude + east, latitude] },
      confirmOutsideZones: true,
      ...more,
    });
  const pond = await add('Okra pond', 0.002, { acres: 2, billable: true, customerId: customer.id });
  const trough = await add('Okra trough', 0.001);
  const { user } = await (await demo.api('technician')).get('/sessions/current');
  await admin.post('/workflows', {
    name: 'Okra round',
    userId: user.id,
    actionTypeIds: [1],
    siteIds: [pond.id, trough.id],
    keepsOrder: true,
  });
  const granulesInTruck = async () =>
    (await admin.get('/stock-balances?search=Marshlark')).items
      .filter(({ place }) => place === 'Truck 2')
      .reduce((total, { quantity }) => total + quantity, 0);
  return { admin, pond, granulesInTruck };
}

test("a technician's day is recorded once, and everything else follows from it", async ({
  page,
  demo,
}) => {
  test.slow();
  const { admin, pond, granulesInTruck } = await assignRound(demo);
  const loaded = await granulesInTruck();
  const next = page.getByRole('region', { name: 'Next stop' });

  await test.step('start, and open the workflow', async () => {
    await page.goto(`${demo.url}/signin`);
    await signInAs(page, 'technician');
    await expect(heading(page)).toHaveText('Today');
    await button(page, 'Start Activity').click();
    await expect(page.getByRole('combobox', { name: 'Vehicle' })).toHaveValue('Truck 2 (yours)');
    await choose(page, /^Action type/, 'Inspection');
    await button(page, 'Start Activity').click();
    await expect(page.getByRole('region', { name: 'My activity' })).toContainText('0 operations');
    await page.getByRole('link', { name: 'Okra round' }).click();
  });

  await test.step('inspect', async () => {
    await expect(next).toContainText('Okra pond');
    await button(next, 'Inspect').click();
    await choose(page, /^Condition/, 'Stagnant');
    await choose(page, 'Action taken', 'Treated');
    await type(page, 'Dips', '10');
    await type(page, 'Positive dips', '6');
    await button(page, 'Count larvae').click();
    await type(page, '3rd', '45');
    await type(page, 'Billable time', '15');
    await expect(page.getByText('4.5 larvae and pupae a dip')).toBeVisible();
    await look(page, 'inspection');
    await button(page, 'Save').click();
  });

  await test.step('treat, through a save whose answer is lost', async () => {
    await expect(heading(page)).toHaveText('Site treatment, Okra pond');
    await expect(page.getByLabel('Justification')).toHaveValue('Stagnant, 4.5 a dip, moderate');
    await choose(page, 'Standard treatment', 'Pond by backpack');
    await expect(page.getByLabel('Amount')).toHaveValue('16');
    await page.getByLabel('Amount').fill('40');
    await expect(page.getByText("20 lb an acre is above the label's highest rate")).toBeVisible();
    await page.getByLabel('Amount').fill('16');
    await type(page, 'Billable time', '30');
    await look(page, 'treatment');

    const loseAnswer = (route) => route.fetch().then(() => route.abort());
    await page.route('**/api/v1/treatments', loseAnswer, { times: 1 });
    await button(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('The server cannot be reached');
    page.once('dialog', (dialog) => dialog.accept());
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('The last try at saving this failed');
    await expect(page.getByLabel('Amount')).toHaveValue('16');
    await button(page, 'Save').click();
    await expect(next).toContainText('Okra trough');
    expect((await admin.get(`/treatments?siteId=${pond.id}`)).total).toBe(1);
    expect(await granulesInTruck()).toBeCloseTo(loaded - 16, 6);
  });

  await test.step('a quick entry, and close', async () => {
    await button(next, 'Quick Entry').click();
    await page.getByText('Wet, no larvae', { exact: true }).click();
    await page.getByLabel('Request fish').check();
    await button(page, 'Save').click();
    await expect(page.getByText('2 of 2')).toBeVisible();
    await page
      .getByRole('banner')
      .getByRole('button', { name: /^Inspection/ })
      .click();
    await expect(page.getByRole('dialog')).toContainText('3 operations');
    await button(page, 'Close Activity').click();
    await expect(button(page, 'No activity')).toBeVisible();
    await menu(page, 'Sign out');
    await expect(page.getByLabel('Username')).toBeVisible();
  });

  await test.step('the supervisor approves it', async () => {
    await demo.open('supervisor', '/app/activity/viewactivity?statuses=pending');
    await page.getByRole('row', { name: /Mateo/ }).first().getByRole('link').click();
    await expect(page.getByRole('table', { name: 'Operations' })).toContainText(
      /4\.5 a dip, moderate.*16 lb Marshlark G.*Wet, no larvae; fish requested/,
    );
    await look(page, 'activity-card');
    await button(page, 'Approve').click();
    await expect(button(page, 'Reopen')).toBeVisible();
    await page.getByRole('link', { name: 'Site treatment' }).click();
    await expect(page.getByText('locked until it is reopened')).toBeVisible();
    await expect(page.getByRole('table', { name: 'As applied' })).toContainText('8 lb/ac');
  });

  await test.step("the site's panel, its history and the invoice agree", async () => {
    await page.goto(`${demo.url}/app?mode=site_selected&ids=${pond.id}`);
    const panel = page.getByRole('complementary', { name: 'Map panel' });
    await expect(panel).toContainText(
      /Last materialMarshlark GResidual7 days leftLast billable30 min/,
    );
    await expect(panel).toContainText('Okra Farm');
    await button(panel, 'More').click();
    await page.getByRole('menuitem', { name: 'Operation history' }).click();
    await expect(page.getByText('2 records')).toBeVisible();
    await expect(page.getByRole('row', { name: /16 lb Marshlark G/ })).toBeVisible();

    await page.goto(`${demo.url}/app/billing`);
    await page.getByRole('link', { name: 'Okra Farm' }).click();
    // 45 minutes at $48 an hour, and 16 lb at $2.95.
    await expect(figure(page, 'Not yet invoiced')).toHaveText('$83.20');
    await button(page, 'Draft invoice').click();
    await button(page, 'Issue').click();
    await button(page, 'Yes').click();
    await expect(figure(page, 'Owed')).toHaveText('$83.20');
  });
});

test("nights are typed and shown on the district's clock, also when the clocks change", async ({
  page,
  demo,
}) => {
  await demo.open('dispatcher', '/app/activity/viewactivity');
  const nights = [
    ['2025-06-14T21:00', '2025-06-15T01:30', 'Jun 14, 2025', '4 h 30 min', '3 h 0', '1 h 30'],
    ['2025-11-01T22:00', '2025-11-02T04:00', 'Nov 01, 2025', '7 h 0 min', '2 h 0', '5 h 0'],
  ];
  for (const [from, to, day, hours, before, after] of nights) {
    await button(page, 'Enter a past one').click();
    await choose(page, /^Action type/, 'Adulticiding');
    await page.getByLabel(/^Started/).fill(from);
    await page.getByLabel(/^Ended/).fill(to);
    await button(page, 'Save').click();
    await page.getByRole('link', { name: day }).click();
    await expect(figure(page, 'Hours')).toHaveText(hours);
    await expect(
      page.getByText(new RegExp(`${day}: ${before} min\\s.*: ${after} min`)),
    ).toBeVisible();
    await menu(page, 'Activities');
  }
  const { items } = await (await demo.api('dispatcher')).get('/activities?actionTypeIds=3');
  expect(items[0]).toMatchObject({
    startedAt: '2025-11-02T02:00:00.000Z',
    endedAt: '2025-11-02T09:00:00.000Z',
  });
});
