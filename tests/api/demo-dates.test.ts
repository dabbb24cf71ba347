import { expect, onTestFinished, test } from 'vitest';
import { REPORTS } from '../../src/contract/reports';
import { PASSWORD } from '../../src/demo/staff';
import { signIn } from '../support/client';
import { openDistrict } from '../support/district';

/** The demo counts back from today. Each of these builds one, so only `check:dates` runs them. */
test.runIf(process.env.DIPPER_CHECK_DATES).each([
  ["the first minutes of New Year's Day", '2027-01-01T05:10:00.000Z'],
  ['the second day of MMWR week 1', '2027-01-04T15:00:00.000Z'],
  ['the end of an MMWR week 53', '2026-01-03T15:00:00.000Z'],
  ['the day that the clocks go forward', '2027-03-14T15:00:00.000Z'],
  ['a leap day', '2028-02-29T15:00:00.000Z'],
])('the demo builds, and reports, on %s', async (_, now) => {
  const district = await openDistrict({ empty: true, now: () => now });
  onTestFinished(district.close);
  await district.anonymous.post('/setup/demo', {});
  const admin = await signIn(district.url, 'admin', PASSWORD);
  expect((await admin.get('/treatment-plans?statuses=scheduled')).total).toBe(2);
  const reports = REPORTS.map(({ preview }) => preview.path);
  for (const path of ['/dashboard', '/surveillance-analysis', '/alerts', '/approvals', ...reports])
    expect((await admin.send('GET', path)).status, path).toBe(200);
});
