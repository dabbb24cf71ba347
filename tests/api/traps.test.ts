import { expect } from 'vitest';
import { DAY, test } from '../support/district';
import { addSite, configure, remove } from '../support/records';
import { CO2, FAN_STOPPED, GRAVID, openLab } from '../support/surveillance';

async function inField(district) {
  const technician = await district.as('technician');
  if (!(await technician.get('/activities/current')))
    await technician.post('/activities', { actionTypeId: 4 });
  return technician;
}

const place = (client, siteIds, fields = {}) =>
  client.post('/trap-placements/batches', { siteIds, trapTypeId: GRAVID, ...fields });
const strike = async (client, path, id) =>
  client.delete(
    `${path}/${id}?version=${(await client.get(`${path}/${id}`)).version}&reason=Wrong`,
  );
const idsOf = ({ features, items }) => (features ?? items).map(({ id }) => id);

test('a trap is placed, collected and placed again, and keeps its own type', async ({
  district,
}) => {
  const { admin, site } = await openLab(district);
  const other = await addSite(admin, { name: 'Far Pond' });
  await expect(place(await district.as('technician'), [site.id])).rejects.toThrow(
    'Please start Activity',
  );
  const { collectionIds } = await place(await inField(district), [site.id, other.id], { traps: 2 });
  expect(idsOf(await admin.get('/layers/traps'))).toEqual(collectionIds);

  district.wait(2 * DAY);
  const technician = await inField(district);
  const items = [
    { collectionId: collectionIds[0] },
    { collectionId: collectionIds[1], isEmpty: true },
  ];
  await technician.post('/trap-pickups/batches', { items, placesAgain: true });
  const list = await technician.get('/trap-collections?order=asc');
  const again = { status: 'uncollected', trapTypeId: GRAVID, traps: 2, dueOn: '2026-07-04' };
  expect(list.items).toMatchObject([
    { status: 'awaiting', trapTypeId: GRAVID, nights: 2, trapNights: 0, females: null },
    { status: 'identified', collectedOn: '2026-07-03', trapNights: 4, females: 0 },
    again,
    again,
  ]);
  expect(idsOf(await technician.get('/layers/traps'))).toEqual(idsOf(list).slice(2));
  expect((await technician.get(`/operations?siteId=${site.id}`)).items).toMatchObject([
    { kind: 'trapPlacement', summary: '2 × Gravid trap' },
    { kind: 'trapPickup', summary: 'Gravid trap; 2 nights' },
    { kind: 'trapPlacement' },
  ]);
  await expect(technician.post('/trap-pickups/batches', { items })).rejects.toThrow(
    'already been collected',
  );
});

test('a batch with an alert site, or one whose trap is still out, places none', async ({
  district,
}) => {
  const { admin, site } = await openLab(district);
  const hives = await addSite(admin, { name: 'Hives', siteTypeId: 2 });
  const technician = await inField(district);
  await expect(place(technician, [site.id, hives.id])).rejects.toThrow(
    'Hives: Please select sites other than alert type.',
  );
  await expect(place(technician, [])).rejects.toThrow('at least one site');
  expect((await admin.get('/trap-collections')).total).toBe(0);
  await place(technician, [site.id]);
  await expect(place(technician, [site.id])).rejects.toThrow('still out');
  await place(technician, [site.id], { trapTypeId: CO2 });
});

test('deleting its operations takes a trap back, a step at a time', async ({ district }) => {
  const { admin, lab, site, pipiens, count } = await openLab(district);
  const technician = await inField(district);
  const [id] = (await place(technician, [site.id])).collectionIds;
  const read = () => lab.get(`/trap-collections/${id}`);
  await expect(count(await read(), [])).rejects.toThrow('not been collected');
  await technician.post('/trap-pickups', { siteId: site.id, collectionId: id, nights: 1 });
  const { placementId, pickupId, version } = await count(await read(), [
    { speciesId: pipiens, mixed: 9 },
  ]);
  await expect(lab.put(`/trap-collections/${id}`, { version, traps: 3 })).rejects.toThrow(
    'in the operation',
  );
  await technician.put(`/trap-placements/${placementId}`, {
    version: 1,
    trapTypeId: CO2,
    traps: 3,
  });
  expect(await read()).toMatchObject({ trapTypeId: CO2, trapNights: 3, perTrapNight: 3 });
  await technician.put(`/trap-pickups/${pickupId}`, {
    version: 1,
    collectionId: id,
    trapConditionId: FAN_STOPPED,
  });
  expect(await read()).toMatchObject({ isMalfunction: true, trapNights: 0, females: 9 });

  await expect(remove(admin, '/trap-collections', await read())).rejects.toThrow('its operations');
  await expect(strike(technician, '/trap-placements', placementId)).rejects.toThrow(
    'been collected',
  );
  await expect(strike(technician, '/trap-pickups', pickupId)).rejects.toThrow('been counted');
  await count(await read(), []);
  await strike(technician, '/trap-pickups', pickupId);
  expect(await read()).toMatchObject({ status: 'uncollected', collectedOn: null, pickupId: null });
  await strike(technician, '/trap-placements', placementId);
  expect((await read()).status).toBe('cancelled');
  expect((await admin.get('/layers/traps')).features).toEqual([]);
});

test('counts are by species, sex and condition, and an empty cell stays empty', async ({
  district,
}) => {
  const { lab, pipiens, tarsalis, enter, count } = await openLab(district);
  const trap = await enter('2026-06-30');
  expect(idsOf(await lab.get('/trap-collections?statuses=awaiting'))).toEqual([trap.id]);
  const crow = (await lab.get('/species/options')).find(({ parent }) => parent === 'bird').id;
  for (const [counts, cause] of [
    [[{ speciesId: pipiens, mixed: 3, gravid: 1 }], 'either as mixed or by condition'],
    [[{ speciesId: pipiens }, { speciesId: pipiens }], 'listed twice'],
    [[{ speciesId: crow, mixed: 1 }], 'is not a mosquito'],
  ])
    await expect(count(trap, counts)).rejects.toThrow(cause);
  const lines = [{ speciesId: pipiens, unfed: 20, gravid: 5, males: 2 }, { speciesId: tarsalis }];
  expect(await count(trap, lines)).toMatchObject({
    ...{ status: 'identified', identifiedBy: 'lab', females: 25, males: 2 },
    counts: [{ species: 'Culex pipiens', bloodFed: null, females: 25 }],
  });
  await expect(count(trap, [])).rejects.toMatchObject({ status: 409 });
  await expect(enter('2026-07-02')).rejects.toThrow('after today');
});

test("traps above the district's threshold, or a species' own, are listed", async ({
  district,
}) => {
  const { admin, lab, tarsalis, caught } = await openLab(district);
  const [, high, rare] = [
    await caught('2026-06-27', 50, { nights: 2 }),
    await caught('2026-06-28', 26),
    await caught('2026-06-29', [{ speciesId: tarsalis, mixed: 3 }]),
    await caught('2026-06-30', 900, { trapConditionId: FAN_STOPPED }),
  ];
  const above = async () =>
    idsOf(await lab.get('/trap-collections?aboveThreshold=true&pastDays=7'));
  expect(await above()).toEqual([high.id]);
  await lab.put(`/species/${tarsalis}`, {
    ...(await lab.get(`/species/${tarsalis}`)),
    actionThreshold: 2.5,
  });
  await configure(admin, { ACTION_THRESHOLD: 26.5 });
  expect(await above()).toEqual([rare.id]);
});

test('the trap count layer gives the past week by site, and a table by date', async ({
  district,
}) => {
  const { lab, site, tarsalis, caught } = await openLab(district);
  await caught('2026-06-01', 500);
  await caught('2026-06-29', 90);
  await caught('2026-06-29', [{ speciesId: tarsalis, males: 1, gravid: 6 }], {
    trapTypeId: GRAVID,
  });
  await caught('2026-06-30', []);
  const layer = async (query = '') => (await lab.get(`/layers/trap-counts?${query}`)).features;
  expect(await layer()).toMatchObject([
    { id: site.id, properties: { value: 32, records: 3, band: 'Moderate' } },
  ]);
  expect((await layer(`speciesIds=${tarsalis}`))[0].properties).toMatchObject({
    value: 2,
    band: 'Low',
  });
  expect((await layer('from=2026-06-01&to=2026-06-06'))[0].properties.value).toBe(500);
  expect(await layer('from=2026-06-07&to=2026-06-13')).toEqual([]);
  expect(await lab.get(`/layers/trap-counts/${site.id}`)).toMatchObject({
    site: 'Mill Pond',
    columns: ['CO2', 'GRVD', 'T'],
    rows: [
      { day: '2026-06-30', species: 'None', figures: [0, null, 0] },
      { day: '2026-06-29', species: 'Cx pipiens', figures: [90, 0, 90] },
      {
        day: '2026-06-29',
        species: 'Cx tarsalis',
        figures: [0, 6, 6],
        parts: [
          { label: 'Males', count: 1 },
          { label: 'Gravid', count: 6 },
        ],
      },
    ],
  });
});

test('larval counts, landing rates and rain have layers, without deleted work', async ({
  district,
}) => {
  const { admin, site, pipiens } = await openLab(district);
  const technician = await inField(district);
  const record = (path, fields) => technician.post(path, { siteId: site.id, ...fields });
  const counts = [{ speciesId: pipiens, instar1: 4, instar3: 8 }];
  await record('/larval-inspections', { condition: 'stagnant', dips: 5, positiveDips: 2, counts });
  await record('/landing-rates', { minutes: 1, landings: 9, speciesId: pipiens });
  await record('/landing-rates', { minutes: 3, landings: 1 });
  await record('/rain-collections', { inches: 0.5 });
  await strike(
    technician,
    '/rain-collections',
    (await record('/rain-collections', { inches: 7 })).id,
  );
  const valuesOf = async (path) =>
    (await admin.get(`/layers/${path}`)).features.map(({ properties }) => properties.value);
  const rowsOf = async (path) => (await admin.get(`/layers/${path}/${site.id}`)).rows;
  expect(await valuesOf('larval-counts?actionTypeIds=4')).toEqual([12]);
  expect(await valuesOf('larval-counts?actionTypeIds=1')).toEqual([]);
  expect(await valuesOf('landing-rates')).toEqual([2.5]);
  expect(await valuesOf('rain-collections')).toEqual([0.5]);
  expect(await rowsOf('larval-counts')).toEqual([
    { day: '2026-07-01', species: 'Cx pipiens', figures: [4, null, 8, null, null, 12] },
  ]);
  expect(await rowsOf('landing-rates')).toMatchObject([{ species: null, figures: [2.5] }]);
  await configure(admin, { LANDING_RATE_VALIDATION: true });
  expect(await rowsOf('landing-rates')).toContainEqual({
    day: '2026-07-01',
    species: 'Cx pipiens',
    figures: [9],
  });
});

test('a collection of the first day that can be entered still lists', async ({ district }) => {
  const { lab, site } = await openLab(district);
  const early = { siteId: site.id, trapTypeId: CO2, collectedOn: '1900-01-01', nights: 2 };
  await lab.post('/trap-collections', early);
  expect((await lab.get('/trap-collections')).items).toMatchObject([{ placedOn: '1899-12-30' }]);
});
