import { expect } from 'vitest';
import { test } from '../support/district';
import {
  addBlock,
  addExclusions,
  configure,
  named,
  remove,
  setActive,
  upload,
} from '../support/records';
import { BOW_TIE, feature, geoJson, square } from '../support/shapes';

const placeOf = async (client, { id }) => {
  const { zone, subZone } = await client.get(`/blocks/${id}`);
  return [zone, subZone];
};

test('sites follow when a zone is redrawn or deactivated', async ({ admin }) => {
  const block = await addBlock(admin);
  const creek = await named(admin, '/zones', 'East Creek');
  expect(await placeOf(admin, block)).toEqual(['East', 'East Creek']);
  await admin.put(`/zones/${creek.id}`, { ...creek, geometry: square(100, 0, 50) });
  expect(await placeOf(admin, block)).toEqual(['East', null]);
  await setActive(admin, '/zones', await named(admin, '/zones', 'East'), false);
  expect(await placeOf(admin, block)).toEqual([null, null]);
});

test('with SUB_ZONES off, no site has one, none is drawn and none can be added', async ({
  admin,
}) => {
  const block = await addBlock(admin);
  await configure(admin, { SUB_ZONES: false });
  expect(await placeOf(admin, block)).toEqual(['East', null]);
  expect((await admin.get('/layers/zones')).features).toHaveLength(2);
  expect((await admin.get('/zones')).total).toBe(2);
  await expect(
    admin.post('/zones', { name: 'A', parentId: 1, geometry: square(60, 0) }),
  ).rejects.toThrow('switched off');
  await configure(admin, { SUB_ZONES: true });
  expect(await placeOf(admin, block)).toEqual(['East', 'East Creek']);
});

test('a zone needs a sound shape, and a sub zone lies in its zone', async ({ admin }) => {
  await expect(admin.post('/zones', { name: 'A', geometry: BOW_TIE })).rejects.toThrow(
    'crosses itself',
  );
  await expect(
    admin.post('/zones', { name: 'A', parentId: 1, geometry: square(-50, 0) }),
  ).rejects.toThrow('outside “East”');
  await expect(
    admin.post('/zones', { name: 'A', parentId: 2, geometry: square(5, 5) }),
  ).rejects.toThrow('not a sub zone');
});

test('an import adds all of its zones or none, and puts sub zones under theirs', async ({
  admin,
}) => {
  const run = async (...features) =>
    admin.post('/imports/zones', {
      uploadId: await upload(admin, '/imports/zones', geoJson(...features)),
      values: { isSubZone: 'yes' },
    });
  const [inWest, nowhere] = [
    feature(square(-50, 0), { name: 'Slough' }),
    feature(square(900, 0), { name: 'Far' }),
  ];
  await expect(run(inWest, nowhere)).rejects.toThrow('“Far” lies in no zone');
  expect((await admin.get('/zones')).total).toBe(3);
  expect(await run(inWest)).toMatchObject({ created: 1 });
  expect(await named(admin, '/zones', 'Slough')).toMatchObject({ parent: 'West' });
});

test('a locked overlay cannot be changed or deleted until a supervisor unlocks it', async ({
  planner,
  supervisor,
}) => {
  const { id } = await addExclusions(planner, [feature(square(0, 0))]);
  const lock = (client, locked, version) =>
    client.put(`/overlays/${id}/locked`, { locked, version });
  const locked = await lock(supervisor, true, (await planner.get(`/overlays/${id}`)).version);
  await expect(planner.put(`/overlays/${id}`, { ...locked, active: false })).rejects.toThrow(
    'locked',
  );
  await expect(remove(planner, '/overlays', locked)).rejects.toThrow('locked');
  await expect(lock(planner, false, locked.version)).rejects.toMatchObject({ status: 403 });
  await remove(planner, '/overlays', await lock(supervisor, false, locked.version));
  expect((await planner.get('/layers/overlays')).features).toEqual([]);
});
