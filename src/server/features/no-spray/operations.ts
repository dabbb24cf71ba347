import type { Changes } from '../../../contract/core/changes';
import type { EntryInput, EntryStatusInput, NoSprayEntry } from '../../../contract/no-spray';
import type { User } from '../../../contract/users';
import { formatPosition } from '../../../domain/coordinates';
import { boxOf, centreOf } from '../../../domain/geometry/box';
import { squareMetres } from '../../../domain/geometry/measure';
import { partsOf } from '../../../domain/geometry/parts';
import type { Geometry } from '../../../domain/geometry/types';
import { ENTRY_STATUS_LABELS, whyNotMoveEntry } from '../../../domain/rules/no-spray';
import { searchKey } from '../../../domain/text';
import { formatAcres, toAcres } from '../../../domain/units';
import { geometryColumns, nameColumns, readArea } from '../../db/columns';
import { lockRows } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import { validShape } from '../../records/valid-shape';
import type { Write } from '../../records/write';
import { markStalePlans } from '../exports/stale';
import { parcelsAt } from '../parcels/queries';
import { districtDay, readSettings } from '../settings/queries';
import { mailRegistrant } from './mail';
import { ENTRY_FIELDS, readEntry } from './queries';

type Fields = Omit<EntryInput, 'geometry'> & { geometry: Geometry };

function describePlace(geometry: Geometry): string {
  const acres = toAcres(squareMetres(partsOf(geometry).polygons));
  const centre = formatPosition(centreOf(boxOf(geometry)));
  return acres > 0 ? `${formatAcres(acres)} at ${centre}` : centre;
}

const audited = auditor('noSprayEntry', readEntry, (entry) => ({
  ...pickFields(entry, ['name', 'statusReason', ...ENTRY_FIELDS]),
  status: ENTRY_STATUS_LABELS[entry.status],
  place: describePlace(entry.geometry),
}));

async function placeOf(db: Db, { geometry, wholeParcel, apn }: Fields) {
  if (geometry.type !== 'Point') return { geometry, apn };
  if (geometry.coordinates.every((degrees) => degrees === 0))
    throw invalidField('geometry', 'Please place it on the map');
  if (!wholeParcel) return { geometry, apn };
  const [parcel] = await parcelsAt(db, geometry.coordinates);
  if (!parcel) throw invalidField('wholeParcel', 'No parcel is on file at this point');
  return { geometry: readArea(parcel.geometry), apn: parcel.apn };
}

async function columnsOf({ trx, now }: Write<unknown>, input: Fields) {
  const { geometry, apn } = await placeOf(trx, input);
  const bufferFeet = input.bufferFeet ?? (await readSettings(trx)).NO_SPRAY_BUFFER_FEET;
  const effectiveOn = input.effectiveOn ?? (await districtDay(trx, now));
  if (!input.doNotSpray && !input.notify && !input.doNotEnter)
    throw invalidField('doNotSpray', 'Please choose at least one thing that is asked');
  if (input.doNotSpray && bufferFeet === 0 && geometry.type === 'Point')
    throw invalidField('bufferFeet', 'A point with no buffer would protect nothing');
  if (input.notify && !input.email && !input.phone)
    throw invalidField('phone', 'Please enter a phone number or an e-mail address to notify');
  if (input.expiresOn !== null && input.expiresOn < effectiveOn)
    throw invalidField('expiresOn', 'It cannot expire before it takes effect');
  return {
    ...pickFields(input, ENTRY_FIELDS),
    ...nameColumns(input.name),
    ...geometryColumns(geometry),
    searchKey: searchKey([input.name, input.contactName, input.address, input.phone].join(' ')),
    apn,
    bufferFeet,
    effectiveOn,
  };
}

const checked = (geometry: EntryInput['geometry']) =>
  geometry.type === 'Point' ? geometry : validShape(geometry, 'registry entry');

/**
 * Staff's entries are confirmed, and the public's wait. `sendsMail: false` spares the registrant a
 * letter and staff their warning; a plan that it touches is marked stale all the same.
 */
export async function createEntry(
  write: Write<User | null>,
  input: EntryInput,
  { sendsMail = true, intakeKey }: { sendsMail?: boolean; intakeKey?: string | undefined } = {},
): Promise<NoSprayEntry> {
  const { trx, actor, now } = write;
  const { id } = await trx
    .insertInto('noSprayEntries')
    .values({
      ...(await columnsOf(write, { ...input, geometry: checked(input.geometry) })),
      status: actor ? 'confirmed' : 'pending',
      intakeKey: intakeKey ?? null,
      createdAt: now,
      createdBy: actor?.id ?? null,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (actor) await markStalePlans(write, { entryId: id, sendsMail });
  const entry = await audited(write, 'created', id);
  if (sendsMail) await mailRegistrant(write, entry);
  return entry;
}

async function claimEntry({ trx }: Write, id: number, version: number): Promise<NoSprayEntry> {
  await lockRows(trx, 'noSprayEntries', [id]);
  const entry = await readEntry(trx, id);
  await checkVersion(trx, 'noSprayEntry', entry, version);
  return entry;
}

const WHAT_IS_CUT = ['geometry', 'bufferFeet'] as const;

export async function updateEntry(
  write: Write,
  id: number,
  changes: Changes<Omit<EntryInput, 'geometry'>> & { geometry?: EntryInput['geometry'] },
  { sendsMail = true } = {},
): Promise<NoSprayEntry> {
  const before = await claimEntry(write, id, changes.version);
  const geometry = changes.geometry ? checked(changes.geometry) : before.geometry;
  const columns = await columnsOf(write, { ...before, wholeParcel: false, ...changes, geometry });
  await write.trx
    .updateTable('noSprayEntries')
    .set({ ...columns, version: before.version + 1 })
    .where('id', '=', id)
    .execute();
  const cutOf = (entry: NoSprayEntry) => JSON.stringify(pickFields(entry, WHAT_IS_CUT));
  const isReshaped = cutOf(before) !== cutOf(await readEntry(write.trx, id));
  await markStalePlans(write, { entryId: id, isReshaped, sendsMail });
  return audited(write, 'edited', before);
}

export async function moveEntry(
  write: Write,
  id: number,
  { version, status, reason }: EntryStatusInput,
): Promise<NoSprayEntry> {
  const before = await claimEntry(write, id, version);
  enforce(whyNotMoveEntry(before, status));
  if (status !== 'confirmed' && !reason) throw invalidField('reason', 'Please give the reason');
  await write.trx
    .updateTable('noSprayEntries')
    .set({ status, statusReason: reason, version: version + 1 })
    .where('id', '=', id)
    .execute();
  // It may have been moved while it was out of force.
  await markStalePlans(write, { entryId: id, isReshaped: true });
  const entry = await audited(write, status, before);
  await mailRegistrant(write, entry);
  return entry;
}
