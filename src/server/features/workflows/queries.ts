import { sql } from 'kysely';
import type { Stop, Workflow } from '../../../contract/workflows';
import { lengthMetres } from '../../../domain/geometry/measure';
import { startOf } from '../../../domain/geometry/parts';
import { fromWkb } from '../../../domain/geometry/wkb';
import type { WorkflowStatus } from '../../../domain/rules/workflows';
import { toMiles } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn, userName } from '../../records/names';
import { districtDay } from '../settings/queries';

/** Progress is never stored, so correcting or deleting an operation puts it right by itself. */
const isInRound = sql`operations.site_id = sites.id and operations.deleted_at is null
  and (workflows.rain_zone_id is null or operations.kind <> 'rainCollection')
  and operations.day >= rounds.starts_on
  and operations.day <= coalesce(rounds.ends_on, operations.day)
  and operations.day <= coalesce(workflows.closed_on, operations.day)`;

const activeStops = sql`select count(*) from workflow_sites
  join sites on sites.id = workflow_sites.site_id
  where workflow_id = workflows.id and sites.active`;
const siteCount = sql<number>`(${activeStops})`;
const visited = sql<number>`(${activeStops} and exists (select 1 from operations where ${isInRound}))`;

export const workflowStatus = (today: string) => sql<WorkflowStatus>`case
  when workflows.closed_on is not null then 'closed'
  when workflows.starts_on > ${today} then 'upcoming'
  when rounds.ends_on is null and ${visited} = ${siteCount} then 'completed'
  when workflows.due_on < ${today} then 'overdue'
  else 'underWay' end`;

const withRounds = (db: Db) =>
  db
    .selectFrom('workflows')
    .innerJoin('workflowRounds as rounds', 'rounds.workflowId', 'workflows.id');

const inCurrentRound = (db: Db, today: string) =>
  withRounds(db).where(
    sql<boolean>`rounds.number = coalesce((select max(number) from workflow_rounds
      where workflow_id = workflows.id and starts_on <= coalesce(workflows.closed_on, ${today})), 1)`,
  );

export function selectWorkflows(db: Db, today: string) {
  return inCurrentRound(db, today)
    .select(['workflows.id', 'version', 'name', 'userId', 'repeats', 'occurrences', 'dueOn'])
    .select(['workflows.startsOn', 'createdAt', 'createdBy as createdById', 'number as round'])
    .select([
      workflowStatus(today).as('status'),
      sql<number>`case ${workflowStatus(today)} when 'overdue' then 1 when 'underWay' then 2
        when 'upcoming' then 3 when 'completed' then 4 else 5 end`.as('urgency'),
      siteCount.as('siteCount'),
      visited.as('visited'),
      userName('workflows.userId').as('user'),
      userName('workflows.createdBy').as('createdBy'),
      sql<string>`(select string_agg(action_types.name, ', ' order by action_types.sort_key)
        from workflow_action_types join action_types on action_types.id = action_type_id
        where workflow_id = workflows.id)`.as('actionTypes'),
    ]);
}

async function readStops(db: Db, id: number, today: string): Promise<Stop[]> {
  const rows = await inCurrentRound(db, today)
    .innerJoin('workflowSites', 'workflowSites.workflowId', 'workflows.id')
    .innerJoin('sites', 'sites.id', 'workflowSites.siteId')
    .leftJoin('operations as latest', (join) =>
      join.on(
        sql<boolean>`latest.id = (select id from operations where ${isInRound}
          order by started_at desc, id desc limit 1)`,
      ),
    )
    .select(['sites.id', 'sites.name', 'sites.address', 'sites.active', 'sites.geometry'])
    .select(['latest.startedAt as at', 'latest.summary', userName('latest.userId').as('by')])
    .select(nameIn<string>('siteTypes', 'sites.siteTypeId').as('siteType'))
    .where('workflows.id', '=', id)
    .orderBy('workflowSites.position')
    .execute();
  return rows.map(({ geometry, at, by, summary, ...site }) => ({
    ...site,
    position: startOf(fromWkb(geometry)),
    visit: at === null ? null : { at, by, summary: summary ?? '' },
  }));
}

export async function readWorkflow(db: Db, id: number, now: string): Promise<Workflow> {
  const today = await districtDay(db, now);
  const stored = await selectWorkflows(db, today)
    .select(['keepsOrder', 'notes', 'closedOn'])
    .select(userName<string | null>('workflows.closedBy').as('closedBy'))
    .where('workflows.id', '=', id)
    .executeTakeFirst();
  const workflow = found(stored, 'workflow', id);
  const stops = await readStops(db, id, today);
  const types = db.selectFrom('workflowActionTypes').select('actionTypeId').orderBy('actionTypeId');
  return {
    ...workflow,
    stops,
    siteIds: stops.map((stop) => stop.id),
    miles: toMiles(lengthMetres([stops.flatMap((stop) => (stop.active ? [stop.position] : []))])),
    actionTypeIds: (await types.where('workflowId', '=', id).execute()).map(
      ({ actionTypeId }) => actionTypeId,
    ),
    rounds: await withRounds(db)
      .select(['number', 'rounds.startsOn', visited.as('visited')])
      .where('workflows.id', '=', id)
      .where('number', '<=', workflow.round)
      .orderBy('number')
      .execute(),
  };
}
