import { sql } from 'kysely';
import type { Parcel, Property } from '../../../contract/parcels';
import type { Settings } from '../../../contract/settings';
import type { User } from '../../../contract/users';
import { boxOf } from '../../../domain/geometry/box';
import { covers } from '../../../domain/geometry/rings';
import type { Position } from '../../../domain/geometry/types';
import { isAllowed, type Module } from '../../../domain/rights';
import { parcelName } from '../../../domain/rules/parcels';
import { readArea } from '../../db/columns';
import { mostly, touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { readSettings } from '../settings/queries';
import { pointSitesInside } from '../sites/queries';
import type { PropertyColumns } from './tables';

/** Every read of parcels starts here, so that none sees a roll that is arriving or leaving. */
export function currentParcels(db: Db) {
  // The sum keeps SQLite from choosing the index by roll, which narrows nothing.
  const isCurrent = sql<boolean>`parcels.roll_id + 0 in
    (select id from parcel_rolls where state = 'current')`;
  return db.selectFrom('parcels').where(mostly(db, isCurrent));
}

/** What the map says of a property. */
export const shownOf = (
  stored: Pick<PropertyColumns, 'apn' | 'address' | 'city' | 'hasPool'>,
  { VIEW_PARCELS }: Settings,
) => ({ name: parcelName(stored), hasPool: VIEW_PARCELS === 'withPools' ? stored.hasPool : null });

/** Every fuller answer about a property goes through this, which withholds what the district says to. */
export function disclosed<Stored extends Omit<PropertyColumns, 'geometry'> & { id: number }>(
  stored: Stored,
  settings: Settings,
): Omit<Stored, keyof Property> & Property {
  return {
    ...stored,
    ...shownOf(stored, settings),
    ...(settings.PARCEL_ANONYMOUS && { owner: null, secondOwner: null, mailingAddress: null }),
  };
}

/** An order by owner would say something of them too. */
export const ownerColumn = (column: string, { PARCEL_ANONYMOUS }: Settings) =>
  PARCEL_ANONYMOUS ? sql<string>`''` : sql<string>`${sql.ref(column)}`;

/** So would a filter or an order by pools, where they are hidden. */
export const poolColumn = ({ VIEW_PARCELS }: Settings) =>
  VIEW_PARCELS === 'withPools' ? sql<boolean>`has_pool` : sql<boolean>`cast(null as boolean)`;

export async function parcelsAt(db: Db, position: Position) {
  const near = await currentParcels(db)
    .selectAll()
    .where(touchesBox(db, 'parcels', [...position, ...position]))
    .execute();
  return near
    .filter(({ geometry }) => covers(readArea(geometry).coordinates, position))
    .sort((a, b) => a.acres - b.acres);
}

export async function readParcel(db: Db, id: number, user: User): Promise<Parcel> {
  const stored = await currentParcels(db).selectAll().where('id', '=', id).executeTakeFirst();
  const parcel = found(stored, 'parcel', id);
  const geometry = readArea(parcel.geometry);
  const [west, south, east, north] = boxOf(geometry);
  const ifSeen = async <Row>(module: Module, read: () => Promise<Row[]>) =>
    isAllowed(user, { module, right: 'list' }) ? read() : [];
  const requests = db
    .selectFrom('serviceRequests')
    .select(['id', 'name', 'receivedAt', 'longitude', 'latitude'])
    .where((eb) =>
      eb.and([eb.between('latitude', south, north), eb.between('longitude', west, east)]),
    )
    .where('stage', 'not in', ['ignored', 'merged'])
    .orderBy('receivedAt', 'desc')
    .$narrowType<{ longitude: number; latitude: number }>();
  const plans = db
    .selectFrom('inspectionParcels')
    .innerJoin('inspectionPlans', 'inspectionPlans.id', 'planId')
    .select(['inspectionPlans.id', 'name'])
    .where('apnKey', '=', parcel.apnKey)
    .orderBy('planId', 'desc');
  return {
    ...disclosed(parcel, await readSettings(db)),
    geometry,
    sites: await ifSeen('sites', () => pointSitesInside(db, geometry)),
    requests: (await ifSeen('serviceRequests', () => requests.execute())).filter((request) =>
      covers(geometry.coordinates, [request.longitude, request.latitude]),
    ),
    inspectionPlans: await ifSeen('inspectionPlans', () => plans.execute()),
  };
}

export function selectRolls(db: Db) {
  return db
    .selectFrom('parcelRolls')
    .select(['id', 'name', 'parcelCount', 'createdAt'])
    .select(userName('parcelRolls.createdBy').as('createdBy'))
    .where('state', '=', 'current');
}
