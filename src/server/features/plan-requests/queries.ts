import { sql } from 'kysely';
import type { PlanRequest } from '../../../contract/plan-requests';
import { toAcres } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/user-name';
import { approverColumns } from '../users/queries';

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
      'planRequests.alertMessage',
      'blockId',
      'activityId',
      'planId',
      'planRequests.createdAt as requestedAt',
      'planRequests.decidedAt',
      'planRequests.decisionReason',
      'sites.name as blockName',
      'sites.areaSquareMetres',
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

export async function readRequest(db: Db, id: number): Promise<PlanRequest> {
  const row = await selectRequests(db).where('planRequests.id', '=', id).executeTakeFirst();
  return withAcres(found(row, 'treatment plan request', id));
}
