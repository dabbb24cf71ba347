import { sql } from 'kysely';
import type { Place } from '../../../contract/addresses';
import { asListed } from '../../../domain/addresses';
import { growBox } from '../../../domain/geometry/box';
import { distanceMetres } from '../../../domain/geometry/measure';
import type { Position } from '../../../domain/geometry/types';
import { fullAddress } from '../../../domain/rules/parcels';
import { searchKey } from '../../../domain/text';
import { someHoldingWords, touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { currentParcels, parcelsAt } from '../parcels/queries';

const MOST_OFFERED = 8;
const NEAR_METRES = 250;

const selectPlaces = (db: Db) =>
  db.selectFrom('addresses').select(['address', 'south as latitude', 'west as longitude']);

const selectParcelPlaces = (db: Db) =>
  currentParcels(db)
    .select([
      sql<string>`address || case when city = '' then '' else ', ' || city end`.as('address'),
      sql<number>`(south + north) / 2`.as('latitude'),
      sql<number>`(west + east) / 2`.as('longitude'),
    ])
    .where('address', '<>', '');

/** Most people type an address from its start, which an ordinary index answers at any size. */
async function findAsTyped(db: Db, search: string, isPublic: boolean): Promise<Place[]> {
  // An address that is known only from a request or an alert would tell of a caller or a hive.
  const offered = selectPlaces(db).$if(isPublic, (all) =>
    all.where('serviceRequestId', 'is', null).where(sql<boolean>`not exists (select 1 from sites
      join site_types on site_types.id = site_type_id where sites.id = addresses.site_id and is_alert)`),
  );
  const key = searchKey(search);
  const startsSo = sql<boolean>`search_key >= ${key} and search_key < ${`${key}\u{10ffff}`}`;
  const ofParcels = selectParcelPlaces(db);
  const byStart = key
    ? [
        ...(await offered.where(startsSo).orderBy('searchKey').limit(MOST_OFFERED).execute()),
        ...(await ofParcels.where(startsSo).orderBy('searchKey').limit(MOST_OFFERED).execute()),
      ].sort((a, b) => a.address.localeCompare(b.address))
    : [];
  const places =
    byStart.length > 0
      ? byStart
      : [
          ...(await offered
            .where(someHoldingWords(db, 'addresses', search, MOST_OFFERED))
            .execute()),
          ...(await ofParcels
            .where(someHoldingWords(db, 'parcels', search, MOST_OFFERED))
            .execute()),
        ];
  return [...new Map(places.map((place) => [place.address, place])).values()].slice(
    0,
    MOST_OFFERED,
  );
}

export async function findAddresses(db: Db, search: string, isPublic = false): Promise<Place[]> {
  const found = await findAsTyped(db, search, isPublic);
  const listed = asListed(search);
  return found.length > 0 || listed === search ? found : findAsTyped(db, listed, isPublic);
}

/** Where an address is that was typed whole, if it is on file. */
export async function positionOnFile(db: Db, address: string) {
  const keys = [address, asListed(address)].map(searchKey);
  const [exact] = (await findAddresses(db, address)).filter((one) =>
    keys.includes(searchKey(one.address)),
  );
  return exact && { latitude: exact.latitude, longitude: exact.longitude };
}

export async function nearestAddress(db: Db, position: Position): Promise<Place | null> {
  const parcel = (await parcelsAt(db, position)).find(({ address }) => address);
  if (parcel)
    return { address: fullAddress(parcel), longitude: position[0], latitude: position[1] };
  const near = await selectPlaces(db)
    .where(touchesBox(db, 'addresses', growBox([...position, ...position], NEAR_METRES)))
    .execute();
  const metresTo = ({ longitude, latitude }: Place) =>
    distanceMetres(position, [longitude, latitude]);
  return (
    near
      .filter((place) => metresTo(place) <= NEAR_METRES)
      .sort((a, b) => metresTo(a) - metresTo(b))[0] ?? null
  );
}
