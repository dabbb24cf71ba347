import { expect } from 'vitest';
import { zonePlacer } from '../../src/domain/zones';
import { nameColumns } from '../../src/server/db/columns';
import { insertSite } from '../../src/server/features/sites/operations';
import { shapeColumns } from '../../src/server/features/sites/shape-columns';
import { runWrite } from '../../src/server/records/write';
import { test } from '../support/district';
import { addBlock, addPlan, addRoute, approvedBlock, decide } from '../support/records';
import { BOW_TIE, point, ring, spot, square } from '../support/shapes';

const edit = (client, block, fields) => client.put(`/blocks/${block.id}`, { ...block, ...fields });

test('a new block has its acres and zone, and waits for approval', async ({
  planner,
  supervisor,
}) => {
  const block = await addBlock(planner, {
    geometry: { type: 'Polygon', coordinates: [ring(10, 10), ring(12, 12, 5)] },
  });
  expect(block).toMatchObject({
    approval: 'pending',
    zone: 'East',
    subZone: 'East Creek',
    acres: expect.closeTo(204.8, 1),
    createdBy: 'planner',
  });
  expect((await supervisor.get('/approvals')).items).toMatchObject([
    { kind: 'block', id: block.id, submittedBy: 'planner' },
  ]);
});

test('the zone check names the main zone, and a block outside them all must be confirmed', async ({
  planner,
}) => {
  expect(await planner.post('/blocks/check', { geometry: square(-8, -50) })).toMatchObject({
    zone: 'West',
    otherZones: ['East'],
  });
  await expect(addBlock(planner, { geometry: square(900, 0) })).rejects.toMatchObject({
    status: 422,
    needs: 'confirmation',
  });
  const block = await addBlock(planner, { geometry: square(900, 0), confirmOutsideZones: true });
  expect(await edit(planner, block, { name: 'Renamed' })).toMatchObject({
    name: 'Renamed',
    zone: null,
  });
});

test('a self-crossing shape is refused, with the place where it crosses', async ({ planner }) => {
  await expect(addBlock(planner, { geometry: BOW_TIE })).rejects.toMatchObject({
    errors: { geometry: expect.stringContaining('crosses itself') },
    faults: [spot(5, 5).map((degrees) => expect.closeTo(degrees, 8))],
  });
});

test.for([
  [{ name: ' ' }, 'name'],
  [{ name: 'a\u0000b' }, 'name'],
  [{ siteTypeId: 12 }, 'siteTypeId'],
  [{ siteSubTypeId: 1 }, 'siteSubTypeId'],
  [{ geometry: point(0, 0) }, 'geometry'],
  [
    {
      geometry: {
        type: 'Polygon',
        coordinates: [
          [
            [200, 0],
            [1, 0],
            [1, 1],
          ],
        ],
      },
    },
    'geometry',
  ],
  [{ routeIds: [999] }, 'routeIds'],
  [{ parentId: 999 }, 'parentId'],
])('%j is refused on its field, and nothing is saved', async ([fields, field], { planner }) => {
  await expect(addBlock(planner, fields)).rejects.toMatchObject({
    status: 400,
    errors: { [field]: expect.any(String) },
  });
  expect((await planner.get('/blocks')).total).toBe(0);
});

test('of two people editing one block, one gets a conflict that says who changed what', async ({
  district,
  planner,
}) => {
  const block = await addBlock(planner);
  const people = [planner, await district.as('planner2')];
  const answers = await Promise.all(
    people.map((client, i) =>
      client.send('PUT', `/blocks/${block.id}`, { ...block, name: `Name ${i}` }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const winner = answers.findIndex(({ status }) => status === 200);
  expect(answers[1 - winner].body.edits).toMatchObject([
    {
      userName: ['planner', 'planner2'][winner],
      changes: [{ field: 'name', before: 'North Marsh', after: `Name ${winner}` }],
    },
  ]);
  expect(await planner.get(`/blocks/${block.id}`)).toMatchObject({
    name: `Name ${winner}`,
    version: 2,
  });
});

test('shrinking an approved block keeps its approval, and any new ground ends it', async ({
  planner,
  supervisor,
}) => {
  const shrunk = await edit(planner, await approvedBlock({ planner, supervisor }), {
    geometry: square(10, 10, 8),
  });
  expect(shrunk).toMatchObject({ approval: 'approved', decidedBy: 'supervisor' });
  expect(await edit(planner, shrunk, { geometry: square(15, 15, 4) })).toMatchObject({
    approval: 'pending',
    decidedBy: null,
  });
});

test('a rejection needs a reason, and editing the block submits it again', async ({
  planner,
  supervisor,
}) => {
  const block = await addBlock(planner);
  await expect(decide(supervisor, '/blocks', [block], 'rejected')).rejects.toMatchObject({
    errors: { reason: expect.any(String) },
  });
  await decide(supervisor, '/blocks', [block], 'rejected', 'Takes in the school');
  const rejected = await planner.get(`/blocks/${block.id}`);
  expect(rejected).toMatchObject({ approval: 'rejected', decisionReason: 'Takes in the school' });
  expect((await edit(planner, rejected, { geometry: square(10, 10, 5) })).approval).toBe('pending');
  expect((await planner.get(`/blocks/${block.id}/history`)).map(({ action }) => action)).toEqual([
    'edited',
    'rejected',
    'created',
  ]);
});

test('several blocks are approved together, or not at all if one changed unseen', async ({
  planner,
  supervisor,
}) => {
  const blocks = [await addBlock(planner), await addBlock(planner, { name: 'Second' })];
  const changed = await edit(planner, blocks[1], { geometry: square(0, 0, 40) });
  await expect(decide(supervisor, '/blocks', blocks)).rejects.toMatchObject({
    type: 'urn:dipper:stale',
  });
  expect((await planner.get('/blocks?approvals=approved')).total).toBe(0);
  await decide(supervisor, '/blocks', [blocks[0], changed]);
  expect((await planner.get('/blocks?approvals=approved')).total).toBe(2);
  await expect(decide(supervisor, '/blocks', [{ ...blocks[0], version: 2 }])).rejects.toThrow(
    'already approved',
  );
});

test('a child block lies inside an approved, top-level parent', async ({ planner, supervisor }) => {
  const childOf = (parent, geometry = square(12, 12, 4)) =>
    addBlock(planner, { name: 'Child', parentId: parent.id, geometry });
  await expect(childOf(await addBlock(planner))).rejects.toThrow('waiting for approval');
  const twoParts = { type: 'MultiPolygon', coordinates: [[ring(10, 10)], [ring(30, 30)]] };
  await expect(
    childOf(await approvedBlock({ planner, supervisor }, { geometry: twoParts })),
  ).rejects.toThrow('one polygon');
  const parent = await approvedBlock({ planner, supervisor });
  await expect(childOf(parent, square(18, 18, 4))).rejects.toThrow('inside its parent');
  const child = await childOf(parent);
  await decide(supervisor, '/blocks', [child]);
  await expect(childOf(child)).rejects.toThrow('cannot have child blocks');
  await expect(edit(planner, parent, { geometry: square(10, 10, 3) })).rejects.toThrow(
    'leave the child block “Child” outside',
  );
});

test('point sites inside a block are associated unless they are omitted', async ({
  district,
  planner,
}) => {
  const { user } = await planner.get('/sessions/current');
  const addSite = (name, geometry) =>
    runWrite(district.services.database, { actor: user, now: district.services.now() }, (write) =>
      insertSite(write, {
        kind: 'point',
        siteTypeId: 1,
        ...nameColumns(name),
        ...shapeColumns(geometry, zonePlacer([])(geometry)),
      }),
    );
  const ids = [
    await addSite('Pond', point(11, 11)),
    await addSite('Swale', point(19, 19)),
    await addSite('In the hole', point(14, 14)),
    await addSite('Far', point(40, 40)),
  ];
  const block = await addBlock(planner, {
    geometry: { type: 'Polygon', coordinates: [ring(10, 10), ring(13, 13, 2)] },
    omittedSiteIds: [ids[1]],
  });
  expect(block).toMatchObject({
    sitesInside: [{ name: 'Pond' }, { name: 'Swale' }],
    omittedSiteIds: [ids[1]],
  });
});

test('a route links to blocks from either end, and a stale form cannot undo the link', async ({
  planner,
}) => {
  const block = await addBlock(planner);
  const route = await addRoute(planner, { blockIds: [block.id] });
  expect(route).toMatchObject({
    miles: expect.closeTo(1.24, 2),
    zone: 'East',
    blocks: [{ id: block.id }],
  });
  await expect(edit(planner, block, { name: 'Stale' })).rejects.toMatchObject({
    edits: [{ action: 'linked' }],
  });
  await edit(planner, await planner.get(`/blocks/${block.id}`), { routeIds: [] });
  expect((await planner.get(`/routes/${route.id}`)).blocks).toEqual([]);
});

test('a block or route is deactivated only when no open plan has it', async ({
  planner,
  supervisor,
}) => {
  const [block, route] = [await approvedBlock({ planner, supervisor }), await addRoute(planner)];
  const plan = await addPlan(planner, [block], { routeIds: [route.id], swathFeet: 300 });
  const deactivations = [
    ['blocks', block],
    ['routes', route],
  ].map(
    ([path, { id, version }]) =>
      () =>
        planner.put(`/${path}/${id}/active`, { active: false, version }),
  );
  for (const deactivate of deactivations)
    await expect(deactivate()).rejects.toThrow('in an open plan');
  await planner.delete(`/treatment-plans/${plan.id}?version=1`);
  for (const deactivate of deactivations) await deactivate();
  expect([
    (await planner.get('/layers/blocks')).features,
    (await planner.get('/layers/routes')).features,
  ]).toEqual([[], []]);
});

test('with the site workflow off, a block is planned without approval; with routes off, none is added', async ({
  admin,
  planner,
}) => {
  await admin.patch('/settings', { version: 1, SITE_WORKFLOW: false, ROUTES: false });
  const block = await addBlock(planner);
  expect((await addPlan(planner, [block])).blockCount).toBe(1);
  expect((await admin.get('/approvals')).items).toEqual([]);
  await expect(addRoute(planner)).rejects.toThrow('switched off');
});

test('an update keeps the optional fields that it leaves out', async ({ planner }) => {
  const { id, version, siteTypeId, geometry } = await addBlock(planner, {
    alertMessage: 'Power line',
    comments: 'Wet',
  });
  expect(
    await planner.put(`/blocks/${id}`, {
      version,
      siteTypeId,
      geometry,
      name: 'Other',
      comments: '',
    }),
  ).toMatchObject({ name: 'Other', alertMessage: 'Power line', comments: '' });
});

test('a parent stays active while its child is', async ({ planner, supervisor }) => {
  const { id, version } = await approvedBlock({ planner, supervisor });
  await addBlock(planner, { parentId: id, geometry: square(12, 12, 2) });
  await expect(planner.put(`/blocks/${id}/active`, { version, active: false })).rejects.toThrow(
    'child blocks first',
  );
});
