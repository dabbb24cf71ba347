import { multiPolygon } from '../../src/domain/geometry/parts';
import { openDatabase } from '../../src/server/db/open';
import { createDistrict } from '../../src/server/features/settings/operations';
import { createUser } from '../../src/server/features/users/operations';
import { hashPassword } from '../../src/server/features/users/passwords';
import { addMasterRecord } from '../../src/server/flows/master-data';
import { runWrite } from '../../src/server/records/write';
import { ring } from './shapes';
import { newStore } from './stores';

export const PASSWORD = 'correct horse';
const GROUPS = {
  admin: 1,
  supervisor: 3,
  planner: 4,
  planner2: 4,
  dispatcher: 5,
  technician: 6,
  nobody: 50,
  administrator: 2,
  lab: 7,
  system: 12,
};

/** Migrates one district, with a user a role and two zones, for every API test to copy. */
export async function setup(project) {
  const store = await newStore();
  const database = await openDatabase(store.options);
  const passwordHash = await hashPassword(PASSWORD);
  await runWrite(database, { actor: null, now: '2026-01-01T00:00:00.000Z' }, async (write) => {
    await createDistrict(write, { DISTRICT_NAME: 'Test District' });
    await write.trx
      .insertInto('accessGroups')
      .values({
        id: GROUPS.nobody,
        name: 'No rights',
        searchKey: 'no rights',
        sortKey: 'no rights',
      })
      .execute();
    for (const [username, accessGroupId] of Object.entries(GROUPS)) {
      await createUser(write, {
        username,
        firstName: username,
        email: `${username}@district.example`,
        passwordHash,
        accessGroupId,
      });
    }
    const zone = (name, outline, parentId = null) =>
      addMasterRecord(write, 'zones', { name, parentId, geometry: multiPolygon([[outline]]) });
    const east = await zone('East', ring(0, -100, 200));
    await zone('East Creek', ring(0, 0, 50), east.id);
    await zone('West', ring(-200, -100, 200));
  });
  await database.close();
  project.provide('template', store.options);
  return store.remove;
}
