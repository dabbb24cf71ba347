import { expect } from 'vitest';
import { test } from '../support/district';
import { revise, strike } from '../support/field-work';
import { addSite, configure, decide, setActive } from '../support/records';
import { point } from '../support/shapes';

const [DRY, FISH_PRESENT, ALERT] = [1, 3, 2];
const LARVAL = '/larval-inspections';

async function atPond(planner, fields = {}) {
  const site = await addSite(planner, fields);
  const activity = await planner.post('/activities', { actionTypeId: 1 });
  return {
    site,
    activity,
    record: (path, values) => planner.post(path, { siteId: site.id, ...values }),
    dueOn: async () => (await planner.get(`/sites/${site.id}`)).nextDueOn,
  };
}

test('each kind is recorded, read back, corrected and listed in its histories', async ({
  planner,
}) => {
  const subTypes = await planner.get('/site-sub-types/options');
  const siteSubTypeId = subTypes.find(({ name }) => name === 'Pump').id;
  const { record, site, activity } = await atPond(planner, { siteSubTypeId });
  const kinds = [
    ['/site-visits', { siteVisitTypeId: DRY, issueTypeId: 2 }, 'Dry; Blocked drain'],
    [LARVAL, { condition: 'dry' }, 'Dry'],
    ['/landing-rates', { minutes: 2, landings: 15 }, '7.5 landings a minute'],
    ['/rain-collections', { inches: 1.25 }, '1.25 in of rain'],
    ['/sample-pickups', { sampleTypeId: 2, sampleCode: 'R-1' }, '1 × Larval sample; R-1'],
    [
      '/impoundment-checks',
      { pumpAction: 'started', waterLevelFeet: -0.5 },
      'Pump started; water at −0.5 ft',
    ],
    ['/trap-site-conditions', { hasCompetingLight: true }, 'Suits a trap; competing light'],
  ];
  for (const [path, values, summary] of kinds) {
    const saved = await record(path, values);
    expect(saved).toMatchObject({ ...values, summary, activityId: activity.id });
    await revise(planner, path, saved, { comments: 'Checked twice' });
    expect(await planner.get(`${path}/${saved.id}`)).toEqual({
      ...saved,
      version: 2,
      comments: 'Checked twice',
    });
  }
  const { items } = await planner.get(`/operations?siteId=${site.id}&order=asc`);
  expect(items.map(({ summary }) => summary)).toEqual(kinds.map(([, , summary]) => summary));
  expect((await planner.get('/operations?search=mill landing')).total).toBe(1);
  expect((await planner.get('/activities/current')).operationCount).toBe(7);
  await expect(planner.get(`/landing-rates/${items[0].id}`)).rejects.toThrow('no landing rate');
});

test('what a site offers follows its type, its sub type and the settings', async ({
  admin,
  planner,
}) => {
  const { record, site } = await atPond(planner);
  const offers = async ({ id }) => (await planner.get(`/sites/${id}/field-state`)).offers;
  const hive = await addSite(planner, { siteTypeId: ALERT, geometry: point(12, 12) });
  expect(await offers(hive)).toContain('siteVisit');
  expect(await offers(hive)).not.toContain('treatment');
  await expect(record(LARVAL, { siteId: hive.id, condition: 'dry' })).rejects.toThrow(
    'not offered at a site of the type Alert',
  );
  await expect(record('/impoundment-checks', { pumpAction: 'checked' })).rejects.toThrow('409');

  await configure(admin, { RAIN_COLLECTION: false, LANDING_RATE_VALIDATION: true });
  expect(await offers(site)).not.toContain('rainCollection');
  await expect(record('/rain-collections', { inches: 1 })).rejects.toThrow('turned off');
  await expect(record('/landing-rates', { minutes: 1, landings: 3 })).rejects.toThrow('species');
  expect((await record('/landing-rates', { minutes: 1, landings: 0 })).perMinute).toBe(0);
  await configure(admin, { LANDING_RATE: false });
  expect(await offers(site)).not.toContain('landingRate');

  const type = await admin.post('/site-types', { name: 'Tire pile', kind: 'point' });
  expect(type).toMatchObject({ offersTreatment: true, offersRainCollection: false });
  await setActive(admin, '/sites', await admin.get(`/sites/${site.id}`), false);
  expect(await offers(site)).toEqual([]);
});

test('it needs an activity, and a time within it', async ({ planner, supervisor, district }) => {
  const { record, site, activity } = await atPond(planner);
  const visit = (values = {}) => record('/site-visits', { siteVisitTypeId: DRY, ...values });
  await expect(
    supervisor.post('/site-visits', { siteId: site.id, siteVisitTypeId: DRY }),
  ).rejects.toThrow('Please start Activity');
  await expect(visit({ startedAt: '2026-07-01T13:59:00Z' })).rejects.toThrow('before the activity');
  await expect(visit({ startedAt: '2026-07-01T14:30:00Z' })).rejects.toThrow('later than now');
  // A tablet whose clock is a little fast is believed to mean now.
  expect((await visit({ startedAt: '2026-07-01T14:02:00Z' })).startedAt).toBe(activity.startedAt);

  district.wait(20);
  await planner.post(`/activities/${activity.id}/close`);
  district.wait(20);
  const late = { activityId: activity.id };
  await expect(visit(late)).rejects.toThrow('please enter the time');
  await expect(visit({ ...late, startedAt: '2026-07-01T14:21:00Z' })).rejects.toThrow('after the');
  await visit({ ...late, startedAt: '2026-07-01T14:15:00Z' });
  const closed = await planner.get(`/activities/${activity.id}`);
  await expect(
    revise(planner, '/activities', closed, { endedAt: '2026-07-01T14:10:00Z' }),
  ).rejects.toThrow('would fall outside');
});

test("a site is due when its latest operation says, and a person's own date outlasts older ones", async ({
  planner,
  district,
}) => {
  const { record, dueOn, site } = await atPond(planner, { nextDueOn: '2026-06-20' });
  const dry = await record('/site-visits', { siteVisitTypeId: DRY });
  expect(await dueOn()).toBe('2026-07-15');
  district.wait(10);
  const fish = await record('/site-visits', { siteVisitTypeId: FISH_PRESENT });
  expect([fish.hasFish, await dueOn()]).toEqual([true, '2026-08-30']);
  await record('/rain-collections', { inches: 1 });
  const earlier = { siteVisitTypeId: 2, startedAt: '2026-07-01T14:05:00Z' };
  const forgotten = await record('/site-visits', earlier);
  expect(await dueOn()).toBe('2026-08-30');

  await revise(planner, '/sites', await planner.get(`/sites/${site.id}`), {
    nextDueOn: '2026-09-09',
  });
  await strike(planner, '/site-visits', forgotten);
  expect(await dueOn()).toBe('2026-09-09');
  await strike(planner, '/site-visits', fish);
  expect(await dueOn()).toBe('2026-07-15');
  const chosen = await revise(planner, '/site-visits', dry, { chosenReinspectOn: '2026-07-04' });
  expect(await dueOn()).toBe('2026-07-04');
  await strike(planner, '/site-visits', chosen);
  expect(await dueOn()).toBe('2026-06-20');
});

test('larvae that were not counted are not none, and figures may not contradict each other', async ({
  planner,
}) => {
  const { record } = await atPond(planner);
  const dip = (values) => record(LARVAL, { condition: 'stagnant', dips: 10, ...values });
  expect(await dip({ positiveDips: 0 })).toMatchObject({ perDip: 0, breedingLevel: 'None found' });
  expect(await dip({ positiveDips: 4 })).toMatchObject({
    perDip: null,
    total: null,
    breedingLevel: null,
    summary: 'Stagnant, 4 of 10 dips positive',
  });
  const counts = [{ instar2: 20, pupae: 5 }];
  expect(await dip({ counts, actionTaken: 'treatmentNeeded' })).toMatchObject({
    summary: 'Stagnant, 2.5 a dip, moderate',
    counts: [{ instar1: null, instar2: 20 }],
    reinspectOn: '2026-07-02',
  });
  await expect(dip({ positiveDips: 11 })).rejects.toThrow('more than the dips taken');
  await expect(dip({ positiveDips: 0, counts })).rejects.toThrow('some dip or container');
  await expect(dip({ condition: 'dry' })).rejects.toThrow('need standing water');
  await expect(dip({ dips: null })).rejects.toThrow('enter the dips taken');
  await expect(dip({ counts: [...counts, ...counts] })).rejects.toThrow('each species one row');
});

test('the lab identifies a sample after its activity is approved', async ({
  planner,
  supervisor,
}) => {
  const { record, activity } = await atPond(planner);
  const taken = await record(LARVAL, { condition: 'flooded', dips: 5, sampleCode: 'L-1' });
  await decide(supervisor, '/activities', [await planner.post(`/activities/${activity.id}/close`)]);
  const waiting = async () => (await planner.get(`${LARVAL}?sampleStatuses=awaiting`)).total;
  expect(await waiting()).toBe(1);
  const identify = (counts) =>
    supervisor.post(`${LARVAL}/${taken.id}/identify`, { version: 1, counts });
  await expect(identify([{ instar4: 60 }])).rejects.toThrow('select a species');
  expect(await identify([{ speciesId: 1, instar4: 60 }])).toMatchObject({
    sampleStatus: 'done',
    summary: 'Flooded, 12.0 a dip, heavy',
  });
  expect([await waiting(), (await planner.get(`${LARVAL}?speciesIds=1`)).total]).toEqual([0, 1]);
});

test('due sites come nearest first, and leave the list when they are visited', async ({
  planner,
  supervisor,
}) => {
  const { userId: technicianId } = await planner.post('/activities', { actionTypeId: 1 });
  const add = (name, east, more = {}) =>
    addSite(planner, {
      name,
      geometry: point(east, 10),
      technicianId,
      nextDueOn: '2026-07-01',
      ...more,
    });
  const west = await add('West', 5, { nextDueOn: '2026-06-25' });
  const east = await add('East', 60);
  await add('Middle', 25);
  await add('Not yet', 6, { nextDueOn: '2026-07-02' });
  await add('Nobody’s', 7, { technicianId: null, nextDueOn: '2026-06-30' });
  const due = async (query = '') =>
    (await planner.get(`/today/due-sites?${query}`)).items.map(({ name }) => name);
  const [longitude, latitude] = west.position;
  expect(await due(`longitude=${longitude}&latitude=${latitude}`)).toEqual([
    'West',
    'Middle',
    'East',
  ]);
  expect(await supervisor.get('/today/overdue-sites')).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ technicianId, sites: 1, oldestDueOn: '2026-06-25' }),
      expect.objectContaining({ technicianId: null, sites: 1 }),
    ]),
  );
  await planner.post('/site-visits', { siteId: east.id, siteVisitTypeId: DRY });
  expect(await due()).toEqual(['Middle', 'West']);
});
