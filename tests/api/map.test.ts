import { expect } from 'vitest';
import { unpackPoints } from '../../src/domain/points/packing';
import { rowsOf } from '../../src/domain/points/table';
import { test } from '../support/district';
import {
  addBlock,
  addPlan,
  addRoute,
  addSite,
  approvedBlock,
  configure,
  movePlan,
  named,
  setActive,
} from '../support/records';
import { line, point, spot, square } from '../support/shapes';
import { openStandIn, PNG } from '../support/stand-in';

const [DITCH, STORMWATER] = [6, 3];

async function readPoints(client, query = '') {
  const { table, ...edition } = unpackPoints(
    new Uint8Array(await client.get(`/layers/sites?${query}`)).buffer,
  );
  const rows = rowsOf(table).sort((a, b) => a.id - b.id);
  return { ...edition, rows, ids: rows.map(({ id }) => id) };
}

const idsOf = ({ features }) => features.map(({ id }) => id);

test('the sites layer holds every point site, and follows each change to one', async ({
  admin,
}) => {
  expect((await readPoints(admin)).rows).toEqual([]);
  const [pond, drain] = [
    await addSite(admin),
    await addSite(admin, { siteTypeId: STORMWATER, geometry: point(-10.0001, 3) }),
  ];
  await addBlock(admin);
  await addSite(admin, { siteTypeId: DITCH, geometry: line([5, 15], [25, 15]) });
  const west = await named(admin, '/zones', 'West');
  const first = await readPoints(admin);
  expect(first.ids).toEqual([pond.id, drain.id]);
  expect(first.rows[1]).toEqual({
    id: drain.id,
    position: [-81.4100001, 26.403],
    properties: {
      siteTypeId: STORMWATER,
      siteSubTypeId: null,
      zoneId: west.id,
      subZoneId: null,
      active: true,
    },
  });

  await admin.put(`/sites/${pond.id}`, { ...pond, geometry: point(-5, 5) });
  await setActive(admin, '/sites', drain, false);
  const whole = await readPoints(admin);
  expect(whole.rows).toMatchObject([
    { position: spot(-5, 5), properties: { zoneId: west.id } },
    { properties: { active: false } },
  ]);
  const added = await addSite(admin);
  expect(await readPoints(admin, `since=${whole.version}`)).toMatchObject({
    ids: [added.id],
    removed: [],
  });
});

test('a layer that has not changed costs nothing, and an unknown version gets all of it', async ({
  admin,
}) => {
  const [site, block] = [await addSite(admin), await addBlock(admin)];
  for (const path of ['/layers/sites', '/layers/blocks']) {
    const etag = (await admin.send('GET', path)).headers.get('etag');
    expect((await admin.send('GET', path, undefined, { 'if-none-match': etag })).status).toBe(304);
  }
  const { version } = await readPoints(admin);
  for (const since of ['earlier-3', version.replace(/\d+$/, '999999'), 'x']) {
    const [points, blocks] = [
      await readPoints(admin, `since=${since}`),
      await admin.get(`/layers/blocks?since=${since}`),
    ];
    expect([points.ids, points.removed, idsOf(blocks), blocks.removed]).toEqual([
      [site.id],
      undefined,
      [block.id],
      undefined,
    ]);
  }
});

test('a change of zones reaches every site in the layer', async ({ admin }) => {
  const site = await addSite(admin, { geometry: point(-10, 10) });
  const { version } = await readPoints(admin);
  const west = await named(admin, '/zones', 'West');
  const creek = await admin.post('/zones', {
    name: 'West Creek',
    parentId: west.id,
    geometry: square(-20, 0, 20),
  });
  await expect
    .poll(async () => (await readPoints(admin, `since=${version}`)).rows)
    .toMatchObject([{ id: site.id, properties: { subZoneId: creek.id } }]);
  expect((await readPoints(admin)).rows[0].properties.subZoneId).toBe(creek.id);
});

test('blocks, lines and routes travel as changes too', async ({ admin }) => {
  const addLine = (client) =>
    addSite(client, { siteTypeId: DITCH, geometry: line([5, 15], [25, 15]) });
  for (const [layer, path, add] of [
    ['blocks', '/blocks', addBlock],
    ['site-lines', '/sites', addLine],
    ['routes', '/routes', addRoute],
  ]) {
    const [, gone] = [await add(admin), await add(admin)];
    const { version } = await admin.get(`/layers/${layer}`);
    const added = await add(admin);
    await setActive(admin, path, gone, false);
    const changes = await admin.get(`/layers/${layer}?since=${version}`);
    expect([idsOf(changes), changes.removed], layer).toEqual([[added.id], [gone.id]]);
  }
});

test("a layer takes its list's filters, and then also finds what it usually leaves out", async ({
  admin,
  planner,
  supervisor,
}) => {
  const [pond] = [await addSite(admin, { name: 'Otter Pond' }), await addSite(admin)];
  expect((await readPoints(admin, 'name=otter')).ids).toEqual([pond.id]);
  expect((await readPoints(admin, `ids=${pond.id},999`)).ids).toEqual([pond.id]);
  await expect(readPoints(admin, 'siteIds=1x')).rejects.toThrow('Invalid SiteId');

  const block = await approvedBlock({ planner, supervisor });
  await addBlock(admin, { name: 'Waiting' });
  expect(idsOf(await admin.get('/layers/blocks?approvals=approved'))).toEqual([block.id]);
  const [open, cancelled] = [await addPlan(planner, [block]), await addPlan(planner, [block])];
  await movePlan(planner, cancelled, 'cancelled', { reason: 'Wind' });
  expect(idsOf(await admin.get('/layers/treatment-plans'))).toEqual([open.id]);
  expect(idsOf(await admin.get('/layers/treatment-plans?statuses=cancelled'))).toEqual([
    cancelled.id,
  ]);
});

test('a quick search finds any kind of site by id, and by the codes that are switched on', async ({
  admin,
}) => {
  await configure(admin, { SITE_SEGMENTS: true, EXTERNAL_SURVEILLANCE: true });
  const [site, block] = [
    await addSite(admin, { xref: 'M-17', vectorSurvCode: '001234' }),
    await addBlock(admin),
  ];
  const find = async (query) =>
    (await admin.get(`/sites/matches?${query}`)).map(({ id, kind }) => [id, kind]);
  expect(await find(`siteIds=${block.id}, m-17,999`)).toEqual([
    [site.id, 'point'],
    [block.id, 'block'],
  ]);
  for (const query of ['xref=m-17', 'vectorSurvCode=001234'])
    expect(await find(query)).toEqual([[site.id, 'point']]);
  for (const query of ['vectorSurvCode=1234', 'xref=M-1', 'xref=', ''])
    expect(await find(query)).toEqual([]);

  await configure(admin, { SITE_SEGMENTS: false, EXTERNAL_SURVEILLANCE: false });
  for (const query of ['xref=M-17', 'vectorSurvCode=001234']) expect(await find(query)).toEqual([]);
  await expect(find('siteIds=M-17')).rejects.toThrow('Invalid SiteId');
});

test('a proximity search finds what reaches into the circle, nearest first', async ({ admin }) => {
  await addSite(admin, { name: '=Near', geometry: point(0, 1) });
  await addSite(admin, { name: 'In the corner of its box', geometry: point(4.5, 4) });
  await setActive(admin, '/sites', await addSite(admin, { geometry: point(0, 2) }), false);
  await addSite(admin, { name: 'Passing', siteTypeId: DITCH, geometry: line([-30, 3], [30, 3]) });
  await addBlock(admin, { name: 'Around', geometry: square(-20, -20, 40) });
  await addRoute(admin, { geometry: line([-1, 0], [1, 0]) });
  const circle = 'longitude=-81.4&latitude=26.4&radiusMetres=500';
  const found = async (more = '') =>
    (await admin.get(`/nearby-sites?${circle}${more}`)).items.map(({ name, distanceMetres }) => [
      name,
      Math.round(distanceMetres),
    ]);
  expect(await found()).toEqual([
    ['Around', 0],
    ['=Near', 111],
    ['Passing', 332],
  ]);
  expect(await found('&kinds=point,line&order=desc&pageSize=1')).toEqual([['Passing', 332]]);
  expect(await found(`&siteTypeIds=${DITCH}`)).toEqual([['Passing', 332]]);
  expect(
    String(await admin.get(`/nearby-sites/csv?${circle}&kinds=point&columns=name,distance`)),
  ).toMatch(/Name,Distance \(ft\)\r?\n"?'=Near"?,363\.5/);
  await expect(
    admin.get('/nearby-sites?longitude=&latitude=26&radiusMetres=5'),
  ).rejects.toMatchObject({ status: 400 });
  await expect(admin.get(`/nearby-sites?${circle}000`)).rejects.toThrow('from 0 to 16,093');
});

test('with MAP_ACCESS_TOKEN, tiles come from Mapbox through the server', async ({
  admin,
  planner,
  onTestFinished,
}) => {
  const mapbox = await openStandIn(() => PNG);
  onTestFinished(mapbox.close);
  await expect(planner.get('/basemap-tiles/dark/3/2/1')).rejects.toThrow('No maps token');
  await configure(
    admin,
    { MAPBOX_URL: mapbox.url, MAP_ACCESS_TOKEN: 'pk.secret' },
    '/global-settings',
  );
  expect((await planner.get('/sessions/current')).hasMapboxTiles).toBe(true);
  expect(await planner.get('/basemap-tiles/dark/3/2/1')).toEqual(PNG);
  expect(mapbox.asked.map(({ pathname, search }) => pathname + search)).toEqual([
    '/styles/v1/mapbox/dark-v11/tiles/512/3/2/1?access_token=pk.secret',
  ]);
});
