import { expect } from 'vitest';
import { keepHouse } from '../../src/server/flows/housekeeping';
import { DAY, test } from '../support/district';
import { configure } from '../support/records';

const share = (client, latitude = 26.4, longitude = -81.4) =>
  client.put('/users/me/position', { latitude, longitude });

test('any position but 0, 0 is shared, and the latest is listed with its age', async ({
  planner,
  supervisor,
  district,
}) => {
  for (const wrong of [
    [0, 0],
    [91, 0],
    [0, -181],
  ])
    await expect(share(planner, ...wrong)).rejects.toMatchObject({ status: 400 });
  await share(planner, 0, -78.5);
  await share(planner, -33.9, 151.2);
  district.wait(10);
  await share(supervisor);
  expect(await supervisor.get('/positions')).toMatchObject([
    { firstName: 'planner', latitude: -33.9, longitude: 151.2, ageSeconds: 600 },
    { firstName: 'supervisor', latitude: 26.4, longitude: -81.4, ageSeconds: 0 },
  ]);
});

test("a day's last position is kept for POSITION_KEPT_DAYS, and then deleted", async ({
  admin,
  district,
}) => {
  await configure(admin, { POSITION_KEPT_DAYS: 2 });
  await share(admin, 26.1);
  district.wait(DAY);
  await share(await district.as('admin'), 26.2);
  const listed = async (query = '') =>
    (await (await district.as('admin')).get(`/positions${query}`)).map(({ latitude }) => latitude);
  expect([await listed(), await listed('?date=2026-07-01')]).toEqual([[26.2], [26.1]]);
  district.wait(DAY);
  expect([await listed(), await listed('?date=2026-07-01')]).toEqual([[26.2], []]);
  await keepHouse(district.services);
  expect(
    await district.services.database.read.selectFrom('positions').select('latitude').execute(),
  ).toEqual([{ latitude: 26.2 }]);
});

test('neither sharing nor watching keeps an idle sign-in alive', async ({
  supervisor,
  district,
}) => {
  district.wait(100);
  await share(supervisor);
  await supervisor.get('/positions');
  district.wait(30);
  await expect(supervisor.get('/positions')).rejects.toMatchObject({ status: 401 });
});

test('CONTROL_CENTERING_LOCATION locks out all but super admins', async ({ admin, supervisor }) => {
  await configure(admin, { CONTROL_CENTERING_LOCATION: 'off' });
  await expect(share(supervisor)).rejects.toThrow('switched Centering and Location off');
  await expect(supervisor.get('/positions')).rejects.toThrow('switched Centering and Location off');
  await share(admin);
  expect(await admin.get('/positions')).toHaveLength(1);
});
