import { sql } from 'kysely';
import type { InspectionParcel, InspectionPlan } from '../../../contract/inspection-plans';
import { boxOf, centreOf } from '../../../domain/geometry/box';
import { covers } from '../../../domain/geometry/rings';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { MOST_PLAN_PARCELS, type ParcelProgress } from '../../../domain/rules/inspection-plans';
import { formatNumber } from '../../../domain/units';
import { readArea } from '../../db/columns';
import { compares } from '../../db/conditions';
import { touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { found, invalidField } from '../../records/refusal';
import { currentParcels, disclosed, poolColumn } from '../parcels/queries';
import { readSettings } from '../settings/queries';

const LATEST_VISIT = sql<number>`(select operation_id from property_accesses as own
  join operations as done on done.id = own.operation_id
  where own.inspection_parcel_id = inspection_parcels.id and done.deleted_at is null
  order by done.started_at desc, done.id desc limit 1)`;

export const PROGRESS = sql<ParcelProgress>`case when entry is null then 'notVisited'
  when return_on is not null then 'toReturn'
  when entry in ('entered', 'viewed') then 'inspected' else 'noAccess' end`;

function withLatestVisits(db: Db) {
  return db
    .selectFrom('inspectionParcels')
    .leftJoin('propertyAccesses', (join) => join.on('operationId', '=', LATEST_VISIT));
}

export function selectInspectionParcels(db: Db) {
  return withLatestVisits(db)
    .leftJoin('operations', 'operations.id', 'operationId')
    .selectAll('inspectionParcels')
    .select(['entry', 'returnOn', 'foundBreeding', 'startedAt as visitedAt'])
    .select(PROGRESS.as('progress'));
}

export function selectPlans(db: Db) {
  const own = withLatestVisits(db)
    .select(sql<number>`count(*)`.as('total'))
    .where(sql<boolean>`inspection_parcels.plan_id = inspection_plans.id`);
  return db
    .selectFrom('inspectionPlans')
    .selectAll()
    .select([
      sql<number>`${own}`.as('parcelCount'),
      sql<number>`${own.where(PROGRESS, '=', 'inspected')}`.as('inspectedCount'),
      sql<string>`(select string_agg(users.name, ', ' order by users.sort_key)
        from inspection_team_members join users on users.id = user_id
        where plan_id = inspection_plans.id)`.as('team'),
    ]);
}

export async function readInspectionPlan(db: Db, id: number): Promise<InspectionPlan> {
  const stored = await selectPlans(db).where('id', '=', id).executeTakeFirst();
  const plan = found(stored, 'parcel inspection plan', id);
  const team = db.selectFrom('inspectionTeamMembers').select('userId').where('planId', '=', id);
  return {
    ...plan,
    geometry: readArea(plan.geometry),
    memberIds: (await team.orderBy('userId').execute()).map(({ userId }) => userId),
  };
}

export async function readInspectionParcel(db: Db, id: number): Promise<InspectionParcel> {
  const stored = selectInspectionParcels(db).where('inspectionParcels.id', '=', id);
  const parcel = found(await stored.executeTakeFirst(), 'inspection parcel', id);
  return {
    ...disclosed(parcel, await readSettings(db)),
    geometry: readArea(parcel.geometry),
    plan: await readInspectionPlan(db, parcel.planId),
  };
}

/** An area whose box holds more than this is a county, whatever its shape. */
const MOST_CANDIDATES = 25 * MOST_PLAN_PARCELS;

/** A parcel is collected when its middle is inside, so a line along a street takes no slivers. */
export async function parcelsWithin(db: Db, area: MultiPolygon, poolsOnly: boolean) {
  const candidates = await currentParcels(db)
    .select(['apn', 'apnKey', 'searchKey', 'address', 'city', 'state', 'zip', 'hasPool'])
    .select([
      'owner',
      'secondOwner',
      'mailingAddress',
      'geometry',
      'west',
      'south',
      'east',
      'north',
    ])
    .where(touchesBox(db, 'parcels', boxOf(area)))
    .where(compares(poolColumn(await readSettings(db)), '=', poolsOnly || undefined))
    .limit(MOST_CANDIDATES)
    .execute();
  const within = candidates.filter(({ west, south, east, north }) =>
    covers(area.coordinates, centreOf([west, south, east, north])),
  );
  if (candidates.length === MOST_CANDIDATES || within.length > MOST_PLAN_PARCELS)
    throw invalidField(
      'geometry',
      `This area holds more than the ${formatNumber(MOST_PLAN_PARCELS)} parcels that one plan may have`,
    );
  return within;
}
