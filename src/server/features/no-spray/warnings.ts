import { partsOf } from '../../../domain/geometry/parts';
import { fromWkb } from '../../../domain/geometry/wkb';
import { ENTRY_KIND_LABELS, onlyOn } from '../../../domain/rules/no-spray';
import { count, nameSome } from '../../../domain/text';
import { formatFeet } from '../../../domain/units';
import type { Db } from '../../db/tables';
import type { AlertSource } from '../alerts/source';
import { readSettings } from '../settings/queries';
import { entriesNear, type NearbyEntry } from './queries';

function warningOf(entry: NearbyEntry): string {
  const feet = Math.round(entry.distanceFeet);
  const sentences = [
    `${entry.name} (${ENTRY_KIND_LABELS[entry.kind].toLowerCase()}) is ${feet > 0 ? `${formatFeet(feet)} from` : 'at'} this site.`,
    entry.doNotSpray &&
      `Do not ${entry.adulticideOnly ? 'use an adulticide' : 'spray'} within ${formatFeet(entry.bufferFeet)} of it.`,
    entry.doNotEnter && 'Do not enter.',
    entry.notify && !entry.doNotSpray && 'They have asked to be told before spraying.',
    entry.warning,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** What a technician at a site must know of the registry, the nearest entry first. */
export async function registryWarningsAt(db: Db, siteId: number, day: string) {
  const { NO_SPRAY_WARNING_FEET: moreFeet } = await readSettings(db);
  const site = db.selectFrom('sites').select('geometry').where('id', '=', siteId);
  const ground = partsOf(fromWkb((await site.executeTakeFirstOrThrow()).geometry));
  const keptClear = (entry: NearbyEntry) => (entry.doNotSpray ? entry.bufferFeet : 0);
  return (await entriesNear(db, { ground, days: onlyOn(day), moreFeet }))
    .filter((entry) => entry.distanceFeet <= keptClear(entry) + moreFeet)
    .sort((a, b) => a.distanceFeet - b.distanceFeet)
    .map((entry) => ({
      text: warningOf(entry),
      adulticideOnly: entry.adulticideOnly,
      isInBuffer: entry.doNotSpray && !entry.suspendedBy && entry.distanceFeet <= entry.bufferFeet,
    }));
}

export const waitingSignUps: AlertSource = async (db) => {
  const waiting = await db
    .selectFrom('noSprayEntries')
    .select(['id', 'name'])
    .where('status', '=', 'pending')
    .orderBy('id')
    .execute();
  return waiting.slice(0, 1).map(({ id }) => ({
    kind: 'signUp',
    id,
    title: `${count(waiting.length, 'no-spray sign-up')} to confirm`,
    detail: `Not yet protected: ${nameSome(
      waiting.map(({ name }) => name),
      3,
    )}.`,
    isUrgent: false,
  }));
};
