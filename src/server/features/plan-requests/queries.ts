import { sql } from 'kysely';
import type { PlanRequest } from '../../../contract/plan-requests';
import { toAcres } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { approverColumns } from '../users/queries';

/** Only while the block is as it was made, so that nobody approves a shape that they have not seen. */
export const DECIDES_BLOCK = sql<boolean>`(plan_requests.response_id is not null
  and plan_requests.status = 'pending' and sites.approval = 'pending' and sites.version = 1)`;

const IS_WITHDRAWN = sql<boolean>`exists (select 1 from positive_responses
  where positive_responses.id = plan_requests.response_id and positive_responses.status = 'withdrawn')`;

/** Wherever a request shows, it must not go on citing a result that has been corrected. */
const ALERT = sql<string>`case when ${IS_WITHDRAWN}
  then 'WITHDRAWN: the result is no longer positive. ' else '' end || plan_requests.alert_message`;

export function selectRequests(db: Db) {
  return db
    .selectFrom('planRequests')
    .innerJoin('sites', 'sites.id', 'planRequests.blockId')
    .leftJoin('zones', 'zones.id', 'sites.zoneId')
    .leftJoin('plans', 'plans.id', 'planRequests.planId')
    .select([
      'planRequests.id',
      'planRequests.version',
      'planRequests.status',
      ALERT.as('alertMessage'),
      IS_WITHDRAWN.$castTo<boolean | number>().as('isWithdrawn'),
      'blockId',
      'activityId',
      'responseId',
      'planId',
      'planRequests.createdAt as requestedAt',
      'planRequests.decidedAt',
      'planRequests.decisionReason',
      'sites.name as blockName',
      'sites.areaSquareMetres',
      DECIDES_BLOCK.$castTo<boolean | number>().as('decidesBlock'),
      'zones.name as zone',
      'plans.name as planName',
      userName('planRequests.createdBy').as('requestedBy'),
      userName<string | null>('planRequests.decidedBy').as('decidedBy'),
    ])
    .select(
      approverColumns(
        'planRequests.createdBy',
        'planRequests',
        sql`plan_requests.status = 'pending'`,
      ),
    );
}

export function withAcres<Stored extends { areaSquareMetres: number }>(stored: Stored) {
  return { ...stored, acres: toAcres(stored.areaSquareMetres) };
}

export function toRequest<Stored extends { areaSquareMetres: number; decidesBlock: unknown }>(
  stored: Stored,
) {
  return { ...withAcres(stored), decidesBlock: Boolean(stored.decidesBlock) };
}

export async function readRequest(db: Db, id: number): Promise<PlanRequest> {
  const row = await selectRequests(db).where('planRequests.id', '=', id).executeTakeFirst();
  return toRequest(found(row, 'treatment plan request', id));
}
