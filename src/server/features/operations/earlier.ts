import { sql } from 'kysely';
import type { Operation } from '../../../contract/operations';
import type { OperationKind } from '../../../domain/rules/operations';
import { insertReturningIds } from '../../db/insert-many';
import type { Write } from '../../records/write';
import { keyOf } from './operations';

/** Work from another system. It has no activity, so it is never billed and sets no due date. */
export type EarlierScene = Pick<
  Operation,
  'siteId' | 'startedAt' | 'endedAt' | 'day' | 'comments'
> & { place: string };
type Earlier = EarlierScene & { summary: string };

const columnsOf = (kind: OperationKind, { place, ...operation }: Earlier) => ({
  ...operation,
  placeName: operation.siteId === null ? place : null,
  searchKey: keyOf(kind, place, operation.summary),
});

export function insertEarlierOperations(
  { trx, actor, now }: Write,
  kind: OperationKind,
  all: Earlier[],
): Promise<number[]> {
  const recorded = { kind, userId: actor.id, createdAt: now, createdBy: actor.id };
  return insertReturningIds(
    trx,
    'operations',
    all.map((one) => ({ ...columnsOf(kind, one), ...recorded })),
  );
}

export async function replaceEarlierOperation(
  { trx }: Write,
  kind: OperationKind,
  id: number,
  one: Earlier,
): Promise<void> {
  await trx
    .updateTable('operations')
    .set({ ...columnsOf(kind, one), version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
}
