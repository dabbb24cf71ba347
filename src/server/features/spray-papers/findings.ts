import { sql, type SqlBool } from 'kysely';
import type { SprayFinding } from '../../../contract/spray-papers';
import { boxOfPaths, growBox } from '../../../domain/geometry/box';
import { distanceTo } from '../../../domain/geometry/distance-to';
import { multiPolygon, partsOf } from '../../../domain/geometry/parts';
import type { Box, Position } from '../../../domain/geometry/types';
import { fromWkb } from '../../../domain/geometry/wkb';
import type { MissionFile } from '../../../contract/missions';
import { basisOf } from '../../../domain/missions/wording';
import type { TreatmentKind } from '../../../domain/rules/plans';
import { METRES_PER_FOOT, toFeet } from '../../../domain/units';
import { readArea } from '../../db/columns';
import { isOnDates, overlapsBox } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { plansTreatedIn, treatedGround } from '../plans/treated-ground';
import { readSettings } from '../settings/queries';
import { SHAPE_THEN, sitesEverIn } from '../sites/former-shapes';

/** One treatment and the best record that there is of its ground. */
export type Spraying = Omit<SprayFinding, 'finding' | 'feet'> & {
  kind: TreatmentKind;
  isFlightPath?: boolean;
  isToxicToBees: SqlBool;
  /** When its log ends. */
  until?: string;
  /** Of the request that it was done for. Only those who see requests may be told. */
  address?: string | null;
};

interface Search {
  box: Box;
  dates: [from: string, to: string];
  timeZone: string;
}

const labelled = (name: string) =>
  sql.raw(`${name} || case when epa_number = '' then '' else ' (EPA ' || epa_number || ')' end`);
const RECORDED = sql<string | null>`(select string_agg(distinct_products.name, ', ') from (
  select distinct ${labelled('material')} as name from treatment_products
  where operation_id = operations.id) as distinct_products)`;
const PLANNED = sql<
  string | null
>`(select ${labelled('name')} from materials where id = plans.material_id)`;
const TOXIC_AS_RECORDED = sql`exists (select 1 from treatment_products
  join materials on materials.id = material_id
  where treatment_products.operation_id = operations.id and is_toxic_to_bees)`;
const TOXIC_AS_PLANNED = sql`exists (select 1 from materials
  where materials.id = plans.material_id and is_toxic_to_bees)`;
const hasLog = (condition: string) =>
  sql<boolean>`exists (select 1 from mission_files
    where source <> 'drift' and mission_files.square_metres > 0 and ${sql.raw(condition)})`;

async function logged(db: Db, { box, dates, timeZone }: Search): Promise<Spraying[]> {
  // A drift file has no times, so it goes by its plan's first log.
  const when = sql<string>`coalesce(mission_files.started_at, operations.started_at,
    (select min(started_at) from mission_files as other where other.plan_id = plans.id),
    plans.scheduled_at, mission_files.created_at)`;
  const files = db
    .selectFrom('missionFiles')
    .innerJoin('plans', 'plans.id', 'missionFiles.planId')
    .leftJoin('operations', (join) =>
      join.onRef('operations.id', '=', 'treatmentId').on('deletedAt', 'is', null),
    )
    .leftJoin('treatments', 'treatments.operationId', 'operations.id')
    .select(['plans.id as planId', 'plans.name as place', 'plans.kind', 'plans.method', 'source'])
    .select(['operations.id as treatmentId', 'missionFiles.summary', 'geometry', when.as('at')])
    .select([
      sql<string>`coalesce(mission_files.ended_at, ${when})`.as('until'),
      sql<string>`coalesce(${RECORDED}, ${PLANNED}, '')`.as('products'),
      sql<string>`coalesce(treatments.applicator, plans.applicator)`.as('applicator'),
      sql<SqlBool>`case when operations.id is null then ${TOXIC_AS_PLANNED}
        else ${TOXIC_AS_RECORDED} end`.as('isToxicToBees'),
    ])
    .where(overlapsBox(box));
  const rows = await db
    .selectFrom(files.as('files'))
    .selectAll()
    .where(isOnDates('until', [dates[0], undefined], timeZone))
    .where(isOnDates('at', [undefined, dates[1]], timeZone))
    .execute();
  return rows.map(({ source, summary, geometry, ...row }) => {
    const { log } = JSON.parse(summary) as MissionFile;
    const isAerialAdulticide = row.kind === 'adulticide' && source !== 'truck';
    return {
      ...row,
      evidence: log ? 'log' : 'drift',
      isFlightPath: !!log && basisOf(isAerialAdulticide, log.hasOffset, false) === 'flightPath',
      geometry: readArea(geometry),
    };
  });
}

async function unlogged(db: Db, { box, dates, timeZone }: Search): Promise<Spraying[]> {
  const plansNear = sql`(${plansTreatedIn(db, box)})`;
  const records = await db
    .selectFrom('operations')
    .innerJoin('treatments', 'treatments.operationId', 'operations.id')
    .leftJoin('sites', 'sites.id', 'operations.siteId')
    .leftJoin('plans', 'plans.id', 'treatments.planId')
    .leftJoin('serviceRequests as request', 'request.id', 'operations.serviceRequestId')
    .select([
      'operations.id as treatmentId',
      'treatments.planId',
      'startedAt as at',
      SHAPE_THEN.as('geometry'),
    ])
    .select(['treatmentKind as kind', 'treatments.method', 'treatments.applicator'])
    .select([
      'request.name as address',
      'request.longitude',
      'request.latitude',
      sql<string>`coalesce(${RECORDED}, '')`.as('products'),
    ])
    .select(sql<SqlBool>`${TOXIC_AS_RECORDED}`.as('isToxicToBees'))
    .select(sql<string>`coalesce(sites.name, plans.name, 'A service request')`.as('place'))
    .where('deletedAt', 'is', null)
    .where('operations.day', '>=', dates[0])
    .where('operations.day', '<=', dates[1])
    .where(sql<boolean>`not ${hasLog('treatment_id = operations.id')}`)
    .where(
      sql<boolean>`(operations.site_id in (${sitesEverIn(db, box)}) or treatments.plan_id in ${plansNear}
        or (request.longitude between ${box[0]} and ${box[2]}
          and request.latitude between ${box[1]} and ${box[3]}))`,
    )
    .execute();
  // A plan can be confirmed as treated with neither a log nor a treatment record.
  const confirmed = await db
    .selectFrom('plans')
    .select(['id as planId', 'name as place', 'scheduledAt as at', 'kind', 'method', 'applicator'])
    .select(sql<string>`coalesce(${PLANNED}, '')`.as('products'))
    .select(sql<SqlBool>`${TOXIC_AS_PLANNED}`.as('isToxicToBees'))
    .where(sql<boolean>`id in ${plansNear} and not ${hasLog('plan_id = plans.id')}`)
    .where(sql<boolean>`exists (select 1 from plan_blocks where plan_id = plans.id and treated)`)
    .where(
      sql<boolean>`not exists (select 1 from treatments join operations on operations.id = operation_id
        where plan_id = plans.id and deleted_at is null)`,
    )
    .where(isOnDates('scheduledAt', dates, timeZone))
    .$narrowType<{ at: string }>()
    .execute();

  const groundOfPlan = async (id: number) => multiPolygon(await treatedGround(db, id));
  const found: Spraying[] = [];
  for (const { geometry, longitude, latitude, ...record } of records) {
    if (geometry) found.push({ ...record, evidence: 'site', geometry: fromWkb(geometry) });
    else if (record.planId)
      found.push({ ...record, evidence: 'plan', geometry: await groundOfPlan(record.planId) });
    else if (longitude !== null && latitude !== null)
      found.push({
        ...record,
        evidence: 'site',
        geometry: { type: 'Point', coordinates: [longitude, latitude] },
      });
  }
  for (const plan of confirmed)
    found.push({
      ...plan,
      treatmentId: null,
      evidence: 'plan',
      geometry: await groundOfPlan(plan.planId),
    });
  return found;
}

/** Every treatment between two of the district's dates whose ground may touch a box. */
export async function sprayingsIn(db: Db, box: Box, dates: Search['dates']): Promise<Spraying[]> {
  const search = { box, dates, timeZone: (await readSettings(db)).TIME_ZONE };
  return [...(await logged(db, search)), ...(await unlogged(db, search))];
}

/** A treatment at a point site or a resident's house is of the ground right around it. */
const YARD_FEET = 50;

export async function findSprayings(
  db: Db,
  position: Position,
  dates: Search['dates'],
  withinFeet: number,
): Promise<SprayFinding[]> {
  const box = growBox(boxOfPaths([[position]]), Math.max(withinFeet, YARD_FEET) * METRES_PER_FOOT);
  return (await sprayingsIn(db, box, dates))
    .flatMap(({ isFlightPath, ...spraying }): SprayFinding[] => {
      const feet = Math.ceil(toFeet(distanceTo(position, partsOf(spraying.geometry))));
      const isOnIt = feet <= (spraying.geometry.type === 'Point' ? YARD_FEET : 0);
      const hit = (
        {
          log: isFlightPath ? 'flownOver' : 'sprayed',
          drift: 'drift',
          plan: 'inArea',
          site: 'inArea',
        } as const
      )[spraying.evidence];
      return isOnIt || feet <= withinFeet
        ? [{ ...spraying, feet, finding: isOnIt ? hit : 'near' }]
        : [];
    })
    .sort((a, b) => b.at.localeCompare(a.at));
}
