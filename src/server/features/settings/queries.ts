import { DEFAULT_SETTINGS, type Settings } from '../../../contract/settings';
import type { Db } from '../../db/tables';

export async function readSettings(db: Db): Promise<Settings> {
  const rows = await db.selectFrom('settings').selectAll().execute();
  const stored = rows.map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(stored) };
}

/** Undefined until the server has been set up. */
export function readDistrict(db: Db) {
  return db.selectFrom('district').select(['id', 'version', 'isDemo']).executeTakeFirst();
}

export async function readVersionedSettings(db: Db): Promise<Settings & { version: number }> {
  const district = await readDistrict(db);
  return { ...(await readSettings(db)), version: district?.version ?? 1 };
}
