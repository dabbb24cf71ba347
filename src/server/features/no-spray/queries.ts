import { sql } from 'kysely';
import type { NoSprayEntry } from '../../../contract/no-spray';
import { boxOfPaths, growBox } from '../../../domain/geometry/box';
import { gapFrom } from '../../../domain/geometry/gap';
import { type Parts, partsOf, pathsOf } from '../../../domain/geometry/parts';
import { fromWkb } from '../../../domain/geometry/wkb';
import type { EntryStatus, TreatmentDays } from '../../../domain/rules/no-spray';
import type { TreatmentKind } from '../../../domain/rules/plans';
import { METRES_PER_FOOT, toFeet } from '../../../domain/units';
import { withBox } from '../../db/columns';
import { compares } from '../../db/conditions';
import { touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { emergenciesOver, liesWithin } from '../emergencies/queries';
import { selectStaleMarks } from '../exports/queries';

export const ENTRY_FIELDS = [
  'kind',
  'doNotSpray',
  'notify',
  'doNotEnter',
  'isCourtesy',
  'adulticideOnly',
  'bufferFeet',
  'noticeFeet',
  'noticeHours',
  'address',
  'apn',
  'contactName',
  'email',
  'phone',
  'language',
  'effectiveOn',
  'expiresOn',
  'warning',
  'notes',
] as const;

export function selectEntries(db: Db) {
  return db
    .selectFrom('noSprayEntries')
    .select(['id', 'version', 'name', 'status', 'statusReason', 'createdAt', ...ENTRY_FIELDS])
    .select(['west', 'south', 'east', 'north'])
    .select(userName<string | null>('noSprayEntries.createdBy').as('createdBy'));
}

export async function readEntry(db: Db, id: number): Promise<NoSprayEntry> {
  const query = selectEntries(db).select('geometry').where('id', '=', id);
  const stored = found(await query.executeTakeFirst(), 'registry entry', id);
  const stalePlans = await selectStaleMarks(db)
    .select(['plans.id', 'plans.name'])
    .distinct()
    .where('entryId', '=', id)
    .execute();
  return { ...withBox(stored), geometry: fromWkb(stored.geometry), stalePlans };
}

interface Search {
  ground: Parts;
  days: TreatmentDays;
  /** Leaves out the entries that have no say in this kind of work. */
  kind?: TreatmentKind;
  /** How far to look beyond each entry's own buffer or notice distance. */
  moreFeet: number;
  status?: EntryStatus;
}

/** The entries in force near some ground, each with its distance and any emergency that suspends it. */
export async function entriesNear(db: Db, search: Search) {
  const { ground, days, kind, moreFeet, status = 'confirmed' } = search;
  const paths = pathsOf(ground);
  if (paths.flat().length === 0) return [];
  const ownFeet = sql<number>`case when notice_feet > buffer_feet then notice_feet else buffer_feet end`;
  const { widest } = await db
    .selectFrom('noSprayEntries')
    .select(sql<number | null>`max(${ownFeet})`.as('widest'))
    .where('status', '=', status)
    .executeTakeFirstOrThrow();
  if (widest === null) return [];
  const reach = growBox(boxOfPaths(paths), (widest + moreFeet) * METRES_PER_FOOT);
  const rows = await selectEntries(db)
    .select(['geometry', ownFeet.as('ownFeet')])
    .where('status', '=', status)
    .where(touchesBox(db, 'noSprayEntries', reach))
    .where(compares('effectiveOn', '<=', days.to ?? undefined))
    .where((eb) => eb.or([eb('expiresOn', 'is', null), eb('expiresOn', '>=', days.from)]))
    .where(compares('adulticideOnly', '=', kind === 'larvicide' ? false : undefined))
    .orderBy('id')
    .execute();
  if (rows.length === 0) return [];
  const suspending = (await emergenciesOver(db, days)).filter((one) => one.suspendsOptOuts);
  const gapTo = gapFrom(ground);
  return rows.flatMap((row) => {
    const geometry = fromWkb(row.geometry);
    const parts = partsOf(geometry);
    const metres = gapTo(parts, (row.ownFeet + moreFeet) * METRES_PER_FOOT);
    if (metres === null) return [];
    const isOptOut = row.doNotSpray && row.isCourtesy;
    const suspendedBy = (isOptOut && suspending.find((one) => liesWithin(parts, one))) || null;
    return { ...withBox(row), geometry, distanceFeet: toFeet(metres), suspendedBy };
  });
}

export type NearbyEntry = Awaited<ReturnType<typeof entriesNear>>[number];

/** Text that changes whenever an entry or an emergency does. Neither is ever deleted. */
export async function registrySignature(db: Db): Promise<string> {
  const { rows } = await sql<{ entries: number | null; emergencies: number | null }>`select
    (select sum(version) from no_spray_entries where status <> 'pending') as entries,
    (select sum(version) from health_emergencies) as emergencies`.execute(db);
  return JSON.stringify(rows);
}
