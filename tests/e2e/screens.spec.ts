import { expect } from '@playwright/test';
import { button, menu, test } from './console';
import { inspect } from './inspect';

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
    sites: '/app/site/viewsite',
    contact: '/app/contact/editcontact/1',
    blocks: '/app/site/viewsite?skid=2',
    block: `/app/site/editsite/${block}/1`,
    'block-history': `/app/site/editsite/${block}/5`,
    import: '/app/import/blocks',
    'import-data': '/app/import',
    route: `/app/site/editsite/${route}`,
    overlays: '/app/master/kmllayers',
    overlay: `/app/master/editkmllayer/${await idOf('/overlays')}`,
    requests: '/app/treatmentplan/viewrequests',
    request: `/app/treatmentplan/editrequest/${await idOf('/treatment-plan-requests')}`,
    plans: '/app/treatmentplan/viewtreatmentplan',
    registry: '/app/nospray',
    'registry-entry': '/app/nospray/1',
    emergency: '/app/treatmentplan/emergencies/new',
    exports: '/app/treatmentplan/viewexports',
    export: `/app/treatmentplan/viewexport/${await idOf('/exports')}`,
    stock: '/app/inventory',
    'stock-entry': '/app/inventory/ledger/2',
    maintenance: '/app/fleet/maintenance/1',
    calibration: '/app/fleet/calibrations/1',
    settings: '/app/settings/systemsettings',
    'mail-settings': '/app/settings/systemsettings?tab=Mail',
    'global-settings': '/app/globalsettings/globalsettings?tab=Console',
    users: '/app/user',
    'new-user': '/app/user/adduser',
    user: '/app/user/edituser/4',
    preferences: '/app/user/userpreference',
    groups: '/app/accessgroup',
    group: '/app/accessgroup/editaccessgroup/4',
    'master-data': '/app/master',
    'master-list': '/app/master/trap-types',
    'site-type': '/app/master/site-types/1',
    material: '/app/master/materials/3',
    warehouse: '/app/master/warehouses/1',
    zone: '/app/master/zones/1',
    legend: '/app/master/rules',
    questions: '/app/master/questions',
    'request-cards': '/app/master/questions/requestTypes-1',
    status: '/app/settings/status',
    outbox: '/app/settings/mailoutbox',
    audit: '/app/settings/auditlog?entities=block',
    activity: '/app/activity/addactivity',
    today: '/app/today',
    hours: '/app/activity/hours',
    'inspection-plan': '/app/surveillance/viewpip/2',
    treatments: '/app/operation/viewtreatments',
    plan: `/app/treatmentplan/edittreatmentplan/${plan}`,
  };
}

const DEAD_END = '/app/accessdenied';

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

test('every screen meets WCAG 2.1 AA in both themes', async ({ page, demo }) => {
  test.slow();
  for (const path of ['signin', 'forgotpassword', 'resetpassword']) {
    await page.goto(`${demo.url}/${path}`);
    await inspect(page, path);
  }
  const admin = await demo.api('admin');
  await admin.post('/users/3/password-link');
  await demo.open('admin', DEAD_END);
  await inspect(page, 'denied');
  for (const [name, path] of Object.entries(await screensOf(admin))) {
    await moveTo(page, path);
    await inspect(page, name);
  }
  for (const name of [/^Notifications/, 'Find anything']) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole('dialog')).toHaveCSS('opacity', '1');
    await inspect(page, String(name).replace(/\W/g, ''));
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await button(page, 'Export').click();
  await expect(button(page, 'Download')).toBeEnabled();
  await inspect(page, 'export-dialog');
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
