import { sql } from 'kysely';
import type { z } from 'zod';
import type { dispatchApi, Surroundings } from '../../../contract/dispatch';
import { growBox } from '../../../domain/geometry/box';
import { distanceMetres } from '../../../domain/geometry/measure';
import type { Position } from '../../../domain/geometry/types';
import { formatPhone } from '../../../domain/inputs';
import { UNFINISHED_STAGES } from '../../../domain/rules/service-requests';
import { sortKey } from '../../../domain/text';
import { zonePlacer } from '../../../domain/zones';
import type { Db } from '../../db/tables';
import { findAddresses } from '../addresses/queries';
import { readNearbySites } from '../site-map/queries';
import { readZoneShapes } from '../zones/queries';
import { positionOf, technicianOf } from './columns';
import { selectRequests } from './queries';

type Asked = z.output<typeof dispatchApi.surroundings.query>;

const MOST_LISTED = 10;
const HALF_MILE_METRES = 805;
const SITE_METRES = 152;

const nearestFew = <T extends { distanceMetres: number }>(items: T[]) =>
  items.sort((a, b) => a.distanceMetres - b.distanceMetres).slice(0, MOST_LISTED);

async function historyOf(db: Db, { phone = '', email = '', address = '', exceptId = 0 }: Asked) {
  const given = {
    callerPhone: formatPhone(phone),
    callerEmail: email.toLowerCase(),
    sortKey: sortKey(address),
  };
  const tests = Object.entries(given).flatMap(([column, value]) =>
    value ? [sql`${sql.ref(column)} = ${value}`] : [],
  );
  if (tests.length === 0) return [];
  return selectRequests(db)
    .where(sql<boolean>`(${sql.join(tests, sql` or `)})`)
    .where('id', '<>', exceptId)
    .orderBy('receivedAt', 'desc')
    .limit(MOST_LISTED)
    .execute();
}

async function unfinishedNear(db: Db, position: Position, exceptId = 0) {
  const [west, south, east, north] = growBox([...position, ...position], HALF_MILE_METRES);
  const inBox = await selectRequests(db)
    .where('stage', 'in', UNFINISHED_STAGES)
    .where((eb) =>
      eb.and([eb.between('latitude', south, north), eb.between('longitude', west, east)]),
    )
    .where('id', '<>', exceptId)
    .execute();
  const measured = inBox.map((row) => ({
    ...row,
    distanceMetres: distanceMetres(position, positionOf(row) ?? position),
  }));
  return nearestFew(measured.filter((row) => row.distanceMetres <= HALF_MILE_METRES));
}

export async function readSurroundings(
  db: Db,
  asked: Asked,
  maySeeSites: boolean,
): Promise<Surroundings> {
  const [history, position] = [await historyOf(db, asked), positionOf(asked)];
  if (!position) {
    const [guess] = asked.address ? await findAddresses(db, asked.address) : [];
    const near =
      guess && (await unfinishedNear(db, [guess.longitude, guess.latitude], asked.exceptId));
    const unplaced = { sites: [], zone: null, isOutside: false, technician: null };
    return { ...unplaced, history, nearby: near ?? [], around: guess?.address ?? null };
  }
  const [longitude, latitude] = position;
  const place = zonePlacer(await readZoneShapes(db));
  const { zone, subZone, outsideZones } = place({ type: 'Point', coordinates: position });
  const circle = { longitude, latitude, radiusMetres: SITE_METRES, order: 'asc' as const };
  return {
    around: null,
    history,
    nearby: await unfinishedNear(db, position, asked.exceptId),
    sites: maySeeSites
      ? nearestFew(await readNearbySites(db, { ...circle, kinds: ['point', 'line'] }))
      : [],
    zone: zone && [zone.name, subZone?.name].filter(Boolean).join(' · '),
    isOutside: outsideZones,
    technician: await technicianOf(db, {
      zoneId: zone?.id ?? null,
      subZoneId: subZone?.id ?? null,
    }),
  };
}
