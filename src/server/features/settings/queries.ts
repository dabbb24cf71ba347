import { CompiledQuery } from 'kysely';
import {
  type AllSettings,
  DEFAULT_SETTINGS,
  KEPT_SECRET,
  SETTINGS,
} from '../../../contract/settings';
import { localDate } from '../../../domain/time';
import type { Db, Tables } from '../../db/tables';
import { loadFile } from '../../records/files';

const STORED = CompiledQuery.raw('select name, value from settings');
let lastRead: { text: string; settings: AllSettings } | undefined;

/** Nearly every call reads these, so they are parsed only when they differ from the last time. */
export async function readSettings(db: Db): Promise<AllSettings> {
  const { rows } = await db.executeQuery<Tables['settings']>(STORED);
  const text = JSON.stringify(rows);
  if (lastRead?.text !== text) {
    const stored = rows.map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]);
    lastRead = {
      text,
      settings: Object.freeze({ ...DEFAULT_SETTINGS, ...Object.fromEntries(stored) }),
    };
  }
  return lastRead.settings;
}

/** The date that the district's calendar shows at an instant. */
export async function districtDay(db: Db, instant: string): Promise<string> {
  return localDate(instant, (await readSettings(db)).TIME_ZONE);
}

/** Undefined until the server has been set up. */
export function readDistrict(db: Db) {
  return db.selectFrom('district').selectAll().executeTakeFirst();
}

/** The settings with each password that is set replaced by a mark. */
function masked(values: AllSettings): AllSettings {
  const secrets = SETTINGS.filter(
    ([name, { input }]) => input === 'password' && values[name as keyof AllSettings],
  );
  return { ...values, ...Object.fromEntries(secrets.map(([name]) => [name, KEPT_SECRET])) };
}

export async function readVersionedSettings(db: Db): Promise<AllSettings & { version: number }> {
  const district = await readDistrict(db);
  return { ...masked(await readSettings(db)), version: district?.version ?? 1 };
}

export async function readLogo(db: Db): Promise<Uint8Array | null> {
  const hash = (await readDistrict(db))?.logoSha256;
  return hash ? loadFile(db, hash) : null;
}

export const todayOf = ({ now }: { now: string }, settings: { TIME_ZONE: string }) =>
  localDate(now, settings.TIME_ZONE);
