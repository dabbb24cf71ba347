import { type RawBuilder, sql } from 'kysely';
import type { z } from 'zod';
import type { Operation, OPERATION_FILTERS } from '../../../contract/operations';
import { OPERATION_LABELS, type OperationKind } from '../../../domain/rules/operations';
import { allOf, compares, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn, userName } from '../../records/names';

export function selectOperations(db: Db) {
  return db
    .selectFrom('operations')
    .leftJoin('activities', 'activities.id', 'operations.activityId')
    .leftJoin('sites', 'sites.id', 'operations.siteId')
    .leftJoin('zones', 'zones.id', 'sites.zoneId')
    .selectAll('operations')
    .select([
      'activities.status as activityStatus',
      // Work for a request that has no site goes by the request's address.
      sql<string | null>`coalesce(sites.name, operations.place_name,
        ${nameIn('serviceRequests', 'operations.serviceRequestId')})`.as('site'),
      'zones.name as zone',
      userName('operations.userId').as('user'),
      userName<string | null>('operations.deletedBy').as('deleter'),
    ]);
}

interface Stored {
  kind: OperationKind;
  site: string | null;
  deletedBy: number | null;
  deleter: string | null;
}

export function toOperation<Row extends Stored>({ deleter, deletedBy: _id, ...stored }: Row) {
  const name = [OPERATION_LABELS[stored.kind], stored.site].filter(Boolean).join(', ');
  return { ...stored, name, deletedBy: deleter };
}

export function matchesOperationFilters(
  filters: z.output<z.ZodObject<typeof OPERATION_FILTERS>>,
): RawBuilder<boolean> {
  const conditions = [
    sql<boolean>`operations.deleted_at is ${sql.raw(filters.deleted ? 'not null' : 'null')}`,
    compares('operations.siteId', '=', filters.siteId),
    compares('operations.serviceRequestId', '=', filters.serviceRequestId),
    compares('operations.activityId', '=', filters.activityId),
    isOneOf('operations.userId', filters.userIds),
    isOneOf('sites.zoneId', filters.zoneIds),
    compares('operations.day', '>=', filters.from),
    compares('operations.day', '<=', filters.to),
  ];
  return allOf(...conditions);
}

/** Columns whose names other tables of the join have too. */
export const OPERATION_SORTS = {
  startedAt: 'operations.startedAt',
  site: 'sites.sortKey',
  comments: 'operations.comments',
};

export async function readOperation(db: Db, id: number, kind?: OperationKind): Promise<Operation> {
  const stored = await selectOperations(db)
    .where('operations.id', '=', id)
    .where(compares('operations.kind', '=', kind))
    .executeTakeFirst();
  return toOperation(found(stored, kind ? OPERATION_LABELS[kind].toLowerCase() : 'operation', id));
}

/** A site's operations that still stand, the latest first. */
export function operationsAt(db: Db, siteId: number) {
  return db
    .selectFrom('operations')
    .where('siteId', '=', siteId)
    .where('deletedAt', 'is', null)
    .orderBy('startedAt', 'desc')
    .orderBy('operations.id', 'desc');
}
