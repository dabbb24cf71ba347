import { expect } from 'vitest';
import { DAY, test } from '../support/district';
import { strike } from '../support/field-work';
import { addRoute, addSite, configure, named, remove, setActive } from '../support/records';
import { point } from '../support/shapes';

const CONTAINER = 4;

const idOf = async (client, name) =>
  (await client.get('/users/options')).find((user) => user.name.trim() === name).id;

/** Sites along one road, given out of order, in a workflow of the technician's. */
async function setUp({ district, supervisor }, fields = {}) {
  const sites = [];
  for (const x of [30, 10, 90, 20])
    sites.push(await addSite(supervisor, { name: `At ${x}`, geometry: point(x, 10) }));
  const input = {
    name: 'Road round',
    userId: await idOf(supervisor, 'technician'),
    actionTypeIds: [1, 2],
    siteIds: sites.map(({ id }) => id),
    ...fields,
  };
  const workflow = await supervisor.post('/workflows', input);
  const technician = () => district.as('technician');
  return {
    sites,
    input,
    workflow,
    read: async () => (await technician()).get(`/workflows/${workflow.id}`),
    async record(path, site, more) {
      const client = await technician();
      if (!(await client.get('/activities/current')))
        await client.post('/activities', { actionTypeId: 1 });
      return client.post(path, { siteId: site.id, ...more });
    },
    visit(site) {
      return this.record('/site-visits', site, { siteVisitTypeId: 1 });
    },
  };
}

const namesOf = ({ stops }) => stops.map(({ name }) => name);

test('stops are put in driving order, unless their order is to be kept', async ({
  district,
  supervisor,
}) => {
  const { workflow, input } = await setUp({ district, supervisor });
  expect(namesOf(workflow)).toEqual(['At 10', 'At 20', 'At 30', 'At 90']);
  expect(workflow).toMatchObject({ status: 'underWay', startsOn: '2026-07-01', siteCount: 4 });
  expect(workflow.actionTypes).toBe('Inspection, Larviciding');
  const path = `/workflows/${workflow.id}`;
  const kept = await supervisor.put(path, { ...input, keepsOrder: true, version: 1 });
  expect(namesOf(kept)).toEqual(['At 30', 'At 10', 'At 90', 'At 20']);
  expect(kept.miles / workflow.miles).toBeCloseTo(170 / 80, 3);
  await expect(supervisor.put(path, { ...input, version: 1 })).rejects.toThrow('409');
});

test('a workflow that lacks something is refused in the words of the form', async ({
  district,
  supervisor,
}) => {
  const { input, sites } = await setUp({ district, supervisor });
  const [first] = sites;
  await setActive(supervisor, '/sites', sites[1], false);
  const route = await addRoute(supervisor);
  const cases = [
    [{ name: ' ' }, 'Please enter workflow name'],
    [{ userId: null }, 'Please select user'],
    [{ actionTypeIds: [] }, 'Please select workflow type'],
    [{ siteIds: [] }, 'Please associate at least one site to workflow'],
    [{ siteIds: [first.id, first.id] }, 'This site is already selected to current list'],
    [{ siteIds: [route.id] }, `There is no site ${route.id}.`],
    [{ siteIds: [sites[1].id] }, '“At 10” is inactive'],
    [{ repeats: 'weekly' }, 'Please select occurrence'],
    [{ repeats: 'weekly', occurrences: 101 }, 'Please enter a number from 1 to 100'],
    [{ dueOn: '2026-06-30' }, 'This may not be before the start'],
  ];
  for (const [fields, message] of cases) {
    const body = { ...input, siteIds: [first.id], ...fields };
    const answer = await supervisor.send('POST', '/workflows', body);
    expect([answer.status, Object.values(answer.body.errors)]).toEqual([400, [message]]);
  }
});

test('progress follows the operations, and leaves out inactive sites', async ({
  district,
  supervisor,
}) => {
  const day = await setUp({ district, supervisor });
  const [a, b, c, d] = day.sites;
  await day.visit(a);
  await day.visit(a);
  const mistake = await day.visit(b);
  expect((await day.read()).visited).toBe(2);
  await strike(supervisor, '/site-visits', mistake);
  const { visited, stops } = await day.read();
  expect(visited).toBe(1);
  expect(stops.flatMap(({ name, visit }) => (visit ? [[name, visit.by.trim()]] : []))).toEqual([
    ['At 30', 'technician'],
  ]);
  await day.visit(b);
  await day.visit(c);
  await setActive(supervisor, '/sites', await supervisor.get(`/sites/${d.id}`), false);
  expect((await supervisor.get('/workflows?statuses=completed')).items).toMatchObject([
    { visited: 3, siteCount: 3 },
  ]);
});

test('a weekly workflow starts afresh each week, and is overdue after its last', async ({
  district,
  supervisor,
}) => {
  const schedule = { repeats: 'weekly', occurrences: 2, startsOn: '2026-07-02' };
  const day = await setUp({ district, supervisor }, schedule);
  await day.visit(day.sites[0]);
  expect(await day.read()).toMatchObject({ status: 'upcoming', visited: 0, dueOn: '2026-07-15' });
  // Half past eleven at night on the week's last day, which in UTC is already the next.
  district.wait(7 * DAY + 13.5 * 60);
  for (const site of day.sites) await day.visit(site);
  expect(await day.read()).toMatchObject({ status: 'underWay', round: 1, visited: 4 });
  district.wait(60);
  await day.visit(day.sites[0]);
  expect((await day.read()).rounds).toEqual([
    { number: 1, startsOn: '2026-07-02', visited: 4 },
    { number: 2, startsOn: '2026-07-09', visited: 1 },
  ]);
  district.wait(7 * DAY);
  expect(await day.read()).toMatchObject({ status: 'overdue', round: 2 });
  for (const site of day.sites.slice(1)) await day.visit(site);
  expect((await day.read()).status).toBe('completed');
});

test('its own people reassign and close it, and closing fixes its progress', async ({
  district,
  supervisor,
  planner,
}) => {
  const day = await setUp({ district, supervisor });
  const path = `/workflows/${day.workflow.id}`;
  const userId = await idOf(supervisor, 'planner');
  await day.visit(day.sites[0]);
  await expect(planner.put(`${path}/user`, { userId, version: 1 })).rejects.toThrow('403');
  expect(await supervisor.put(`${path}/user`, { userId, version: 1 })).toMatchObject({
    userId,
    visited: 1,
  });
  expect((await planner.get(`/workflows?userIds=${userId}&siteId=${day.sites[0].id}`)).total).toBe(
    1,
  );
  await planner.put(`${path}/closed`, { closed: true, version: 2 });
  await expect(planner.put(path, { ...day.input, version: 3 })).rejects.toThrow('is closed');
  district.wait(DAY);
  await day.visit(day.sites[1]);
  expect(await day.read()).toMatchObject({ status: 'closed', visited: 1 });
  const again = await district.as('supervisor');
  const reopened = await again.put(`${path}/closed`, { closed: false, version: 3 });
  expect(reopened).toMatchObject({ status: 'underWay', visited: 2 });
  expect((await again.get(`${path}/history`)).map(({ action }) => action)).toEqual([
    'reopened',
    'closed',
    'reassigned',
    'created',
  ]);
  await remove(again, '/workflows', reopened);
  expect((await again.get('/workflows')).total).toBe(0);
});

test("heavy rain makes one workflow of its zone's flood sites", async ({
  district,
  supervisor,
  admin,
}) => {
  const day = await setUp({ district, supervisor });
  await addSite(admin, { name: 'Barrel', siteTypeId: CONTAINER, geometry: point(40, 10) });
  const west = await addSite(admin, { name: 'West pond', geometry: point(-50, 10) });
  const zoneId = (await named(admin, '/zones', 'East')).id;
  const rain = (site, inches) => day.record('/rain-collections', site, { inches });
  const make = () => supervisor.send('POST', '/workflows/after-rain', { zoneId });

  await rain(day.sites[0], 0.7);
  await rain(day.sites[1], 0.7);
  await strike(admin, '/rain-collections', await rain(west, 3));
  expect(await supervisor.get('/rainy-zones')).toEqual([]);
  expect((await make()).status).toBe(409);
  await rain(day.sites[0], 0.3);
  expect(await supervisor.get('/rainy-zones')).toMatchObject([
    { name: 'East', inches: 1, gauge: 'At 30', floodSites: 4, lastRainOn: '2026-07-01' },
  ]);
  await configure(admin, { RAIN_INCHES: 1.01 });
  expect(await supervisor.get('/rainy-zones')).toEqual([]);
  await configure(admin, { RAIN_INCHES: 1 });

  const answers = await Promise.all([make(), make()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const { body } = answers.find(({ status }) => status === 201);
  expect(body).toMatchObject({ name: 'After rain, East, Jul 01, 2026', visited: 0 });
  expect(namesOf(body)).toEqual(['At 10', 'At 20', 'At 30', 'At 90']);

  district.wait(DAY);
  await rain(day.sites[0], 2);
  district.wait(2 * DAY);
  const later = await district.as('admin');
  expect(await later.get('/rainy-zones')).toMatchObject([{ inches: 2 }]);
  await configure(later, { RAIN_DAYS: 2 });
  expect(await later.get('/rainy-zones')).toEqual([]);
});
