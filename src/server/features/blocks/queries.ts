import { type InferResult, type RawBuilder, sql } from 'kysely';
import type { Block, BlockRow } from '../../../contract/blocks';
import type { Approval } from '../../../domain/rules/blocks';
import type { RequestStatus } from '../../../domain/rules/plan-requests';
import { OPEN_PLAN_STATUSES } from '../../../domain/rules/plans';
import { toAcres } from '../../../domain/units';
import { readArea, withBox } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { allFound, found } from '../../records/refusal';
import { nameIn, userName } from '../../records/names';
import { linkedSites } from '../sites/links';
import { pointSitesInside, selectSites, siteAnswers } from '../sites/queries';
import { approverColumns } from '../users/queries';

export const latestRequestStatus = sql<RequestStatus | null>`(
  select status from plan_requests where block_id = sites.id order by id desc limit 1)`;

export const isPlanned = sql<boolean | number>`exists (
  select 1 from plan_blocks join plans on plans.id = plan_blocks.plan_id
  where block_id = sites.id and not treated and ${isOneOf('plans.status', OPEN_PLAN_STATUSES)})`;

export function selectBlocks(db: Db) {
  return selectSites(db, 'block')
    .leftJoin('sites as parents', 'parents.id', 'sites.parentId')
    .select([
      'sites.areaSquareMetres',
      'sites.approval',
      'sites.alertMessage',
      'sites.parentId',
      'sites.partCount as polygonCount',
      'parents.name as parentName',
      latestRequestStatus.as('requestStatus'),
      isPlanned.as('planned'),
    ])
    .select(approverColumns('sites.submittedBy', 'sites', sql`sites.approval = 'pending'`))
    .$narrowType<{ approval: Approval }>();
}

export function toBlockRow<Stored extends InferResult<ReturnType<typeof selectBlocks>>[number]>(
  stored: Stored,
) {
  return {
    ...withBox(stored),
    acres: toAcres(stored.areaSquareMetres),
    planned: Boolean(stored.planned),
  };
}

/** The blocks that a field names, by id. A missing one is that field's error. */
export async function readBlockRows(db: Db, ids: number[], field: string): Promise<BlockRow[]> {
  const rows = await selectBlocks(db).where(isOneOf('sites.id', ids)).orderBy('sites.id').execute();
  return allFound(rows.map(toBlockRow), ids, field, 'block');
}

export async function readBlockShapes(db: Db, which: { ids: number[] } | RawBuilder<boolean>) {
  const rows = await selectBlocks(db)
    .select(['sites.geometry', 'sites.zoneId', 'sites.subZoneId'])
    .where('ids' in which ? isOneOf('sites.id', which.ids) : which)
    .orderBy('sites.id')
    .execute();
  return rows.map((row) => ({ ...toBlockRow(row), geometry: readArea(row.geometry) }));
}

function plansOf(db: Db, blockId: number) {
  return db
    .selectFrom('planBlocks')
    .innerJoin('plans', 'plans.id', 'planBlocks.planId')
    .select(['plans.id', 'plans.name', 'status', 'scheduledAt'])
    .where('blockId', '=', blockId)
    .orderBy('plans.id', 'desc')
    .execute();
}

function requestsOf(db: Db, blockId: number) {
  return db
    .selectFrom('planRequests')
    .select([
      'id',
      'version',
      'status',
      'alertMessage',
      'decisionReason',
      'createdAt as requestedAt',
    ])
    .select(userName('planRequests.createdBy').as('requestedBy'))
    .where('blockId', '=', blockId)
    .orderBy('id', 'desc')
    .execute();
}

export async function readBlock(db: Db, id: number): Promise<Block> {
  const stored = await selectBlocks(db)
    .select(['sites.geometry', 'sites.decidedAt', 'sites.decisionReason'])
    .select(['sites.customerId', nameIn('customers', 'sites.customerId').as('customer')])
    .select(userName<string | null>('sites.decidedBy').as('decidedBy'))
    .where('sites.id', '=', id)
    .executeTakeFirst();
  const row = found(stored, 'block', id);
  const geometry = readArea(row.geometry);
  const children = await selectBlocks(db)
    .where('sites.parentId', '=', id)
    .where('sites.active', '=', true)
    .orderBy('sites.sortKey')
    .execute();
  const omitted = await db
    .selectFrom('blockOmittedSites')
    .select('siteId')
    .where('blockId', '=', id)
    .orderBy('siteId')
    .execute();
  return {
    ...toBlockRow(row),
    ...(await siteAnswers(db, row)),
    geometry,
    sitesInside: await pointSitesInside(db, geometry),
    omittedSiteIds: omitted.map(({ siteId }) => siteId),
    children: children.map(toBlockRow),
    routes: await linkedSites(db, 'block', id),
    plans: await plansOf(db, id),
    requests: await requestsOf(db, id),
  };
}
