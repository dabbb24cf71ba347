import { sql } from 'kysely';
import type { Settings } from '../../../contract/settings';
import { distanceMetres } from '../../../domain/geometry/measure';
import type { Position } from '../../../domain/geometry/types';
import { toMiles } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { nameIn, userName } from '../../records/names';
import { isPublished } from '../imports/queries';
import { technicianOfSite } from '../sites/search';

const LONGITUDE = sql<number>`(sites.west + sites.east) / 2`;
const LATITUDE = sql<number>`(sites.south + sites.north) / 2`;
const COUNT = sql<number>`count(*)`;

function sitesDueBy(db: Db, day: string) {
  return db
    .selectFrom('sites')
    .where('sites.kind', 'in', ['point', 'line'])
    .where('nextDueOn', '<=', day)
    .where('sites.active', '=', true)
    .where(isPublished('sites'));
}

/** Where someone most likely is, when their device has not said. */
export async function lastKnownPlace(db: Db, userId: number, settings: Settings) {
  const last = await db
    .selectFrom('operations')
    .innerJoin('sites', 'sites.id', 'siteId')
    .select([LONGITUDE.as('longitude'), LATITUDE.as('latitude')])
    .where('userId', '=', userId)
    .where('deletedAt', 'is', null)
    .orderBy('startedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  const position: Position = last
    ? [last.longitude, last.latitude]
    : [settings.MAP_CENTER_LONGITUDE, settings.MAP_CENTER_LATITUDE];
  return { position, from: last ? ('lastOperation' as const) : ('districtCentre' as const) };
}

export async function readDueSites(
  db: Db,
  { userId, today, most }: { userId: number; today: string; most: number },
  origin: Position,
) {
  // The indexes narrow a district's due sites down to those that may be theirs.
  const candidates = sql`(select id from sites where technician_id = ${userId} and next_due_on <= ${today}
    union all select sites.id from zones cross join sites
    where coalesce(sub_zone_id, zone_id) = zones.id + 0 and next_due_on <= ${today} and (zones.technician_id = ${userId}
      or zones.technician_id is null and zones.parent_id in (select id from zones where technician_id = ${userId})))`;
  const due = db
    .selectFrom('sites')
    .where(sql<boolean>`sites.id in ${candidates}`)
    .where(sql<boolean>`sites.kind not in ('block', 'route') and sites.active`)
    .where(isPublished('sites'))
    .where(technicianOfSite, '=', userId);
  const across = sql`((${LONGITUDE} - ${origin[0]}) * ${Math.cos((origin[1] * Math.PI) / 180)})`;
  const up = sql`(${LATITUDE} - ${origin[1]})`;
  const nearest = await due
    .select(['id', 'kind', 'name', 'address', 'nextDueOn', 'priorityRank'])
    .select([LONGITUDE.as('longitude'), LATITUDE.as('latitude')])
    .select(sql<number>`count(*) over ()`.as('total'))
    .select(nameIn<string>('siteTypes', 'siteTypeId').as('siteType'))
    .orderBy(sql`${across} * ${across} + ${up} * ${up}`)
    .orderBy('id')
    .limit(most)
    .$narrowType<{ nextDueOn: string; kind: 'point' | 'line' }>()
    .execute();
  return {
    total: nearest[0]?.total ?? 0,
    items: nearest.map((site) => ({
      ...site,
      isHighPriority: site.priorityRank === 1,
      miles: toMiles(distanceMetres(origin, [site.longitude, site.latitude])),
    })),
  };
}

export function readOverdue(db: Db, yesterday: string) {
  // Counted first, so that a zone's technician is looked up once and not for each site.
  const alike = ['technicianId', 'subZoneId', 'zoneId'] as const;
  const groups = sitesDueBy(db, yesterday)
    .select([...alike, COUNT.as('total'), sql<string>`min(next_due_on)`.as('nextDueOn')])
    .groupBy(alike);
  const overdue = db
    .selectFrom(groups.as('sites'))
    .select([technicianOfSite.as('technicianId'), 'total', 'nextDueOn']);
  return db
    .selectFrom(overdue.as('overdue'))
    .select([
      'technicianId',
      userName<string | null>('technicianId').as('technician'),
      sql<number>`sum(total)`.as('sites'),
      sql<string>`min(next_due_on)`.as('oldestDueOn'),
    ])
    .groupBy('technicianId')
    .orderBy('sites', 'desc')
    .execute();
}

const MOST_RESIDUALS = 10;

/** A residual that another treatment at its site outlasts is not ending. */
export async function readEndingResiduals(db: Db, today: string, lastDay: string) {
  const ending = db
    .selectFrom('treatments')
    .innerJoin('operations', 'operations.id', 'operationId')
    .innerJoin('sites', 'sites.id', 'siteId')
    .where('residualUntil', '>=', today)
    .where('residualUntil', '<=', lastDay)
    .where('deletedAt', 'is', null)
    .where('sites.active', '=', true)
    .where(
      sql<boolean>`not exists (select 1 from operations as other
        join treatments as longer on longer.operation_id = other.id
        where other.site_id = sites.id and other.deleted_at is null
        and (longer.residual_until, other.id) > (treatments.residual_until, operations.id))`,
    );
  return {
    ...(await ending.select(COUNT.as('total')).executeTakeFirstOrThrow()),
    items: await ending
      .select(['sites.id as siteId', 'sites.name as site', 'summary', 'residualUntil'])
      .orderBy('residualUntil')
      .orderBy('sites.sortKey')
      .limit(MOST_RESIDUALS)
      .$narrowType<{ residualUntil: string }>()
      .execute(),
  };
}
