import { randomBytes } from 'node:crypto';
import type { Insertable } from 'kysely';
import { type RequestFields, requestInput } from '../../../contract/service-requests';
import { at } from '../../../domain/arrays';
import { formatPosition } from '../../../domain/coordinates';
import type { Position } from '../../../domain/geometry/types';
import { addWorkingDays } from '../../../domain/holidays';
import { searchKey } from '../../../domain/text';
import { addDays } from '../../../domain/time';
import { zonePlacer } from '../../../domain/zones';
import { nameColumns } from '../../db/columns';
import type { Db, Tables } from '../../db/tables';
import { pickFields } from '../../records/audit';
import { readHolidays } from '../inbox/queries';
import { readZoneShapes } from '../zones/queries';

export type NewRequest = Insertable<Tables['serviceRequests']>;
export type Fields = Omit<RequestFields, 'answers'>;

interface Placed {
  longitude?: number | null | undefined;
  latitude?: number | null | undefined;
}

export const positionOf = ({ longitude, latitude }: Placed): Position | null =>
  typeof longitude === 'number' && typeof latitude === 'number' ? [longitude, latitude] : null;

export const newToken = () => randomBytes(18).toString('base64url');

/** The fields that are stored just as they are given. */
export const PLAIN_FIELDS = requestInput
  .omit({
    typeIds: true,
    answers: true,
    source: true,
    receivedAt: true,
    assignByZone: true,
    intakeKey: true,
  })
  .keyof().options;

/** Room for the longest time that a type may be due in. */
const DAYS_AHEAD = 600;

/** Gives the way to work out the columns of requests that came between two days. */
export async function columnMaker(db: Db, firstDay: string, lastDay = firstDay) {
  const place = zonePlacer(await readZoneShapes(db));
  const types = await db.selectFrom('requestTypes').selectAll().execute();
  const holidays = await readHolidays(db, firstDay, addDays(lastDay, DAYS_AHEAD));
  const daysOff = new Set(holidays.map(({ date }) => date));
  return (given: Fields, day: string, formerNumber = '') => {
    const own = types.filter(({ id }) => given.typeIds.includes(id));
    const position = positionOf(given);
    const placement = position && place({ type: 'Point', coordinates: position });
    const name = given.address || (position ? formatPosition(position) : '');
    const fields = { ...given, ...(given.isAnonymous && { callerName: '', callerAddress: '' }) };
    const { callerName, callerEmail, callerPhone, apn } = fields;
    // Digits alone too, so that a number is found however it is typed.
    const digits = [callerPhone, apn].map((number) => number.replace(/\D/g, ''));
    return {
      ...pickFields(fields, PLAIN_FIELDS),
      ...nameColumns(name),
      searchKey: searchKey([name, callerName, callerEmail, ...digits, formerNumber].join(' ')),
      primaryTypeId: at(given.typeIds, 0),
      isUrgent: own.some((type) => type.alertsSupervisor),
      zoneId: placement?.zone?.id ?? null,
      subZoneId: placement?.subZone?.id ?? null,
      dueOn: addWorkingDays(day, Math.min(...own.map((type) => type.dueWorkingDays)), daysOff),
    };
  };
}

/** A sub zone's own technician comes before its zone's. */
export async function technicianOf(
  db: Db,
  { zoneId, subZoneId }: { zoneId: number | null; subZoneId: number | null },
) {
  const all = await db
    .selectFrom('zones')
    .innerJoin('users', 'users.id', 'technicianId')
    .select(['users.id', 'users.name', 'parentId'])
    .where('zones.id', 'in', [zoneId ?? 0, subZoneId ?? 0])
    .where('users.active', '=', true)
    .execute();
  return all.find(({ parentId }) => parentId !== null) ?? all[0] ?? null;
}
