import type { NearbyTreatment } from '../../../contract/dispatch';
import type { RequestRow } from '../../../contract/service-requests';
import { at, groupBy } from '../../../domain/arrays';
import { boxOfPaths, growBox } from '../../../domain/geometry/box';
import { distanceTo } from '../../../domain/geometry/distance-to';
import { partsOf } from '../../../domain/geometry/parts';
import { addMinutes, localDate } from '../../../domain/time';
import { LENGTH_UNITS } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { readSettings } from '../settings/queries';
import { sprayingsIn } from '../spray-papers/findings';
import { positionOf } from './columns';

const MOST_LISTED = 25;

/** Last night's log counts, though nobody has recorded its treatment yet. */
export async function nearbyTreatments(db: Db, request: RequestRow): Promise<NearbyTreatment[]> {
  const position = positionOf(request);
  if (!position) return [];
  const { EXPOSURE_DAYS, EXPOSURE_MILES, TIME_ZONE } = await readSettings(db);
  const metres = EXPOSURE_MILES * LENGTH_UNITS.mi.metres;
  const [from, to] = [addMinutes(request.receivedAt, -EXPOSURE_DAYS * 24 * 60), request.receivedAt];
  const box = growBox(boxOfPaths([[position]]), metres);
  const near = (await sprayingsIn(db, box, [localDate(from, TIME_ZONE), localDate(to, TIME_ZONE)]))
    .filter((one) => (one.until ?? one.at) >= from && one.at <= to)
    .map((one) => ({ ...one, distanceMetres: distanceTo(position, partsOf(one.geometry)) }))
    .filter(({ distanceMetres }) => distanceMetres <= metres)
    .sort((a, b) => a.distanceMetres - b.distanceMetres);
  // One sortie may have several files, and the nearest stands for it.
  return [...groupBy(near, (one) => one.treatmentId ?? `plan ${one.planId}`).values()]
    .map((files) => at(files, 0))
    .slice(0, MOST_LISTED)
    .map((one) => ({
      ...one,
      place: one.address ?? one.place,
      isToxicToBees: Boolean(one.isToxicToBees),
    }));
}
