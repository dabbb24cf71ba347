import type { Settings } from '../../../contract/settings';
import type { User } from '../../../contract/users';
import { lockRows } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { audit, checkVersion } from '../../records/audit';
import { Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { readVersionedSettings } from './queries';

async function store(trx: Db, values: Partial<Settings>): Promise<void> {
  for (const [name, given] of Object.entries(values)) {
    const value = JSON.stringify(given);
    await trx
      .insertInto('settings')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  }
}

export async function createDistrict(
  write: Write<User | null>,
  values: Partial<Settings>,
  isDemo = false,
): Promise<void> {
  const created = await write.trx
    .insertInto('district')
    .values({ id: 1, isDemo, createdAt: write.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!created) throw new Refusal('blocked', 'This server already holds a district.');
  await store(write.trx, values);
  await audit(write, { entity: 'district', id: 1, version: 1, action: 'created', after: values });
}

export async function updateSettings(write: Write, seen: number, values: Partial<Settings>) {
  const { trx } = write;
  await lockRows(trx, 'district', [1]);
  const { version, ...before } = await readVersionedSettings(trx);
  await checkVersion(trx, 'district', { id: 1, version, name: 'the settings' }, seen);
  await store(trx, values);
  await trx
    .updateTable('district')
    .set({ version: version + 1 })
    .execute();
  const after = { ...before, ...values };
  await audit(write, {
    entity: 'district',
    id: 1,
    version: version + 1,
    action: 'edited',
    before,
    after,
  });
  return readVersionedSettings(trx);
}
