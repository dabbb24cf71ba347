import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { addDays, fromWallClock, localDate } from '../../src/domain/time';
import { sha256 } from '../../src/server/records/files';
import { addPlan, approvedBlock, configure, named } from '../support/records';
import { textOfPdf } from '../support/pdf';
import { openMailServer } from '../support/smtp';
import { button, chooseFile, menu, test } from './console';
import { inspect } from './inspect';

const ZONE = 'America/New_York';
/** Half a block's width and height, in degrees: about 200 m. */
const HALF = 0.002;

/** A draft plan to fog the streets round a home, with the trap count and product that it needs. */
async function planRoundAHome(demo) {
  const [planner, supervisor, admin] = await Promise.all(
    ['planner', 'supervisor', 'admin'].map(demo.api),
  );
  const [home] = await planner.get('/public/addresses?search=120');
  const [x, y] = [home.longitude, home.latitude];
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ];
  const block = await approvedBlock(
    { planner, supervisor },
    {
      name: 'Orchard streets',
      geometry: {
        type: 'Polygon',
        coordinates: [corners.map(([east, north]) => [x + east * HALF, y + north * HALF])],
      },
    },
  );
  const today = localDate(new Date().toISOString(), ZONE);
  const trap = await admin.post('/sites', {
    name: 'Orchard trap',
    siteTypeId: 1,
    geometry: { type: 'Point', coordinates: [x + HALF / 2, y] },
  });
  const { id, version } = await admin.post('/trap-collections', {
    siteId: trap.id,
    trapTypeId: 1,
    collectedOn: today,
  });
  await admin.put(`/trap-collections/${id}/counts`, {
    version,
    counts: [{ speciesId: 1, mixed: 140 }],
  });
  const plan = await addPlan(planner, [block], {
    name: 'Orchard night',
    kind: 'adulticide',
    method: 'truck',
    swathFeet: 300,
    scheduledAt: fromWallClock(`${addDays(today, 7)} 22:00`, ZONE),
    materialId: (await named(planner, '/materials', 'Duskguard ULV')).id,
    rate: 0.75,
    equipmentId: (await named(planner, '/equipment', 'ULV sprayer 2')).id,
    applicatorId: (await planner.get('/users/options')).find(({ name }) => name === 'Imani Okafor')
      .id,
  });
  return { planner, admin, home, block, plan };
}

test('from a beekeeper’s sign-up to the evidence of a breach', async ({ page, demo, files }) => {
  const { admin, home, plan } = await planRoundAHome(demo);
  const mail = await openMailServer();
  await configure(admin, mail.settings);
  const dialog = page.getByRole('dialog');
  const tab = (name) => page.getByRole('tab', { name, exact: true }).click();
  const line = (name) => page.getByRole('listitem', { name, exact: true });

  await test.step('a beekeeper signs up', async () => {
    await page.goto(`${demo.url}/public/nospray`);
    await page.getByLabel('Beehives').check();
    await page.getByRole('combobox', { name: 'Address' }).fill(home.address.slice(0, -2));
    await page.getByRole('option', { name: home.address, exact: true }).click();
    await page.getByLabel('Your name').fill('Ada Brook');
    await page.getByLabel('E-mail').fill('ada@mail.example');
    await inspect(page, 'sign-up');
    await button(page, 'Sign up').click();
    await expect(page.getByText('We have your sign-up')).toBeVisible();
  });

  await test.step('the dispatcher confirms it', async () => {
    await demo.open('dispatcher', '/app/today');
    await menu(page, 'No-spray registry');
    await page.getByRole('link', { name: /^Ada Brook/ }).click();
    await button(page, 'Confirm').click();
    await expect(button(page, 'Withdraw')).toBeVisible();
  });

  await test.step('the check fails until notice is sent', async () => {
    await demo.open('planner', `/app/treatmentplan/edittreatmentplan/${plan.id}`);
    await tab('Check');
    await page.getByLabel('Expected wind').fill('4');
    await page.getByRole('textbox', { name: 'Temperature' }).fill('74');
    await button(page, 'Run check').click();
    await expect(line('Notices')).toContainText('Not yet told');
    await expect(button(page, 'Schedule')).toBeDisabled();
    await inspect(page, 'check');

    await tab('Notices');
    await button(page, 'Send notice').click();
    await button(dialog, 'Send').click();
    await expect(page.getByText('Mailed to ada@mail.example')).toBeVisible();
    expect(mail.received.findLast(({ to }) => to === 'ada@mail.example').text).toContain(
      'toxic to bees',
    );
    // The demo may have neighbours of its own here, who have only a phone.
    const calls = page.getByRole('button', { name: /^Record call/ });
    for (let left = await calls.count(); left > 0; left--) {
      await calls.first().click();
      await page.getByRole('menuitem', { name: 'Spoke to them' }).click();
      await expect(calls).toHaveCount(left - 1);
    }
    await page.screenshot({ path: test.info().outputPath('notices.png') });
    await tab('Check');
    await button(page, 'Check again').click();
    await expect(page.getByText('Check passed')).toBeVisible();
    await button(page, 'Schedule').click();
    await button(dialog, 'Confirm').click();
    await expect(page.getByText('Scheduled', { exact: true }).first()).toBeVisible();
  });

  await test.step('the job keeps clear of the hives, and is no draft', async () => {
    await button(page, 'Export').click();
    await dialog.getByLabel('File name').fill('orchard');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(dialog, 'Download').click(),
    ]);
    expect(download.suggestedFilename()).toBe('orchard.job');
    await download.saveAs(files.path('orchard.job'));
    expect(readFileSync(files.path('orchard.job'), 'ascii')).toMatch(
      /^\.JOB \d+ ORCHARDNIGHT\r\n[^]*\tEXC\r\n/,
    );
    await button(dialog, 'Close').last().click();
  });

  await test.step('the truck does not shut off at the hives, and that is flagged', async () => {
    const start = Date.now() - 3_600_000;
    const rows = Array.from({ length: 81 }, (_, fix) => {
      const east = home.longitude + HALF * (fix / 40 - 1);
      return [new Date(start + fix * 1000).toISOString(), east, home.latitude, 1].join();
    });
    await button(page, 'As applied').click();
    await button(page, 'Add mission file').click();
    await chooseFile(
      page,
      files.path('night.csv', ['TIME,Long,Lat,SPRAY_STAT', ...rows].join('\n')),
    );
    await expect(page.getByText('81, of which 81 with spray on')).toBeVisible();
    await button(page, 'Add to the plan').click();
    await expect(page.getByText(/^Sprayed .* exclusion.*Ada Brook/).first()).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('breach.png') });
  });

  await test.step('the packet tells all of it', async () => {
    await page.getByRole('link', { name: plan.name }).click();
    await button(page, 'More').click();
    const saving = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: 'Evidence packet' }).click();
    const packet = test.info().outputPath('packet.pdf');
    await (await saving).saveAs(packet);
    const text = textOfPdf(readFileSync(packet)).replace(/\s+/g, ' ');
    expect(text).toMatch(/Breaches .*Sprayed inside an exclusion: “Ada Brook/);
    expect(text).toMatch(/140.0 females a trap-night.*Outcome Passed.*Ada Brook.*Mailed/);
    for (const name of ['orchard.job', 'night.csv'])
      expect(text).toContain(sha256(readFileSync(files.path(name))));
  });

  await mail.close();
});
