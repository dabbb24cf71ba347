import { sql } from 'kysely';
import type { NearbyTreatment } from '../../../contract/dispatch';
import type { RequestRow } from '../../../contract/service-requests';
import { distanceTo } from '../../../domain/geometry/distance-to';
import { joinParts, noParts, partsOf } from '../../../domain/geometry/parts';
import { fromWkb } from '../../../domain/geometry/wkb';
import { addMinutes } from '../../../domain/time';
import { toMiles } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { nameIn } from '../../records/user-name';
import { readSettings } from '../settings/queries';
import { positionOf } from './columns';

const MOST_LISTED = 25;

/** A plan that was treated as a whole lies wherever its blocks and routes do. */
async function groundOfPlan(db: Db, planId: number) {
  const sites = await db
    .selectFrom('sites')
    .select('geometry')
    .where(
      sql<boolean>`id in (select block_id from plan_blocks where plan_id = ${planId}
        union select route_id from plan_routes where plan_id = ${planId})`,
    )
    .execute();
  return joinParts(sites.map(({ geometry }) => partsOf(fromWkb(geometry))));
}

export async function nearbyTreatments(db: Db, request: RequestRow): Promise<NearbyTreatment[]> {
  const position = positionOf(request);
  if (!position) return [];
  const { EXPOSURE_DAYS, EXPOSURE_MILES } = await readSettings(db);
  const used = sql`from treatment_products join materials on materials.id = material_id
    where treatment_products.operation_id = operations.id`;
  const recent = await db
    .selectFrom('operations')
    .innerJoin('treatments', 'treatments.operationId', 'operations.id')
    .leftJoin('sites', 'sites.id', 'operations.siteId')
    .leftJoin('serviceRequests as other', 'other.id', 'operations.serviceRequestId')
    .select(['operations.id', 'startedAt as at', 'method', 'applicator', 'planId', 'geometry'])
    .select([
      'other.longitude',
      'other.latitude',
      sql<string>`coalesce(sites.name, ${nameIn('plans', 'planId')}, other.name)`.as('place'),
      sql<string>`(select string_agg(material, ', ') ${used})`.as('products'),
      sql<number>`(select count(*) ${used} and is_toxic_to_bees)`.as('toxicCount'),
    ])
    .where('deletedAt', 'is', null)
    .where('startedAt', '>=', addMinutes(request.receivedAt, -EXPOSURE_DAYS * 24 * 60))
    .where('startedAt', '<=', request.receivedAt)
    .execute();
  const near = [];
  for (const { geometry, planId, toxicCount, longitude, latitude, ...treatment } of recent) {
    const spot = positionOf({ longitude, latitude });
    const ground = geometry
      ? partsOf(fromWkb(geometry))
      : planId
        ? await groundOfPlan(db, planId)
        : { ...noParts(), points: spot ? [spot] : [] };
    const distanceMetres = distanceTo(position, ground);
    if (toMiles(distanceMetres) <= EXPOSURE_MILES)
      near.push({ ...treatment, distanceMetres, isToxicToBees: toxicCount > 0 });
  }
  return near.sort((a, b) => a.distanceMetres - b.distanceMetres).slice(0, MOST_LISTED);
}
