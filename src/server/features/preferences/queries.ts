import { DEFAULT_PREFERENCES, type Preferences } from '../../../contract/preferences';
import type { Db } from '../../db/tables';

export async function readPreferences(db: Db, userId: number): Promise<Preferences> {
  const rows = await db
    .selectFrom('userPreferences')
    .selectAll()
    .where('userId', '=', userId)
    .execute();
  return {
    ...DEFAULT_PREFERENCES,
    ...Object.fromEntries(
      rows.map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]),
    ),
  };
}
