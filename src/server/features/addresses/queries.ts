import type { Place } from '../../../contract/addresses';
import { growBox } from '../../../domain/geometry/box';
import { distanceMetres } from '../../../domain/geometry/measure';
import type { Position } from '../../../domain/geometry/types';
import { searchKey } from '../../../domain/text';
import { someHoldingWords, touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';

const MOST_OFFERED = 8;
const NEAR_METRES = 250;

const selectPlaces = (db: Db) =>
  db.selectFrom('addresses').select(['address', 'south as latitude', 'west as longitude']);

/** Most people type an address from its start, which an ordinary index answers at any size. */
export async function findAddresses(db: Db, search: string, isPublic = false): Promise<Place[]> {
  // That an address is known only from a request would tell that someone there has called.
  const offered = selectPlaces(db).$if(isPublic, (all) =>
    all.where('serviceRequestId', 'is', null),
  );
  const key = searchKey(search);
  const byStart = key
    ? await offered
        .where('searchKey', '>=', key)
        .where('searchKey', '<', `${key}\u{10ffff}`)
        .orderBy('searchKey')
        .limit(MOST_OFFERED)
        .execute()
    : [];
  const places =
    byStart.length > 0
      ? byStart
      : await offered.where(someHoldingWords(db, 'addresses', search, MOST_OFFERED)).execute();
  return [...new Map(places.map((place) => [place.address, place])).values()];
}

/** Where an address is that was typed whole, if it is on file. */
export function positionOnFile(db: Db, address: string) {
  return db
    .selectFrom('addresses')
    .select(['south as latitude', 'west as longitude'])
    .where('searchKey', '=', searchKey(address))
    .executeTakeFirst();
}

export async function nearestAddress(db: Db, position: Position): Promise<Place | null> {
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
