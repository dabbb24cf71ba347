import { sql } from 'kysely';
import type { StockPlace } from '../../../contract/stock';
import type { PlaceKind } from '../../../domain/rules/stock';
import { quoted } from '../../../domain/text';
import { nameColumns } from '../../db/columns';
import type { Db } from '../../db/tables';
import { invalidField, Refusal } from '../../records/refusal';
import { checkUnused } from '../../records/uses';
import type { MasterRules } from '../masters/operations';
import { selectBalances } from './balances';
import { holdLedger } from './post';

export async function readPlaces(db: Db, userId: number): Promise<StockPlace[]> {
  const places = await db
    .selectFrom('stockPlaces')
    .select(['id', 'name', 'kind', 'active'])
    .select([
      sql<number>`coalesce(warehouse_id, locker_id, vehicle_id)`.as('recordId'),
      sql<boolean | number | null>`vehicle_id in
        (select vehicle_id from user_vehicles where user_id = ${userId})
        or locker_id in (select id from lockers where assigned_user_id = ${userId})`.as('isMine'),
    ])
    .orderBy('sortKey')
    .orderBy('id')
    .execute();
  return places.map((place) => ({ ...place, isMine: Boolean(place.isMine) }));
}

/** The place that a field names. */
export async function pickedPlace(db: Db, field: string, id: number) {
  const place = await db
    .selectFrom('stockPlaces')
    .select(['id', 'name', 'kind', 'active'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!place) throw invalidField(field, `There is no stock place ${id}`);
  return place;
}

/** The place that a warehouse, locker or vehicle is in the ledger. */
async function placeIdOf(db: Db, kind: PlaceKind, recordId: number): Promise<number> {
  const { id } = await db
    .selectFrom('stockPlaces')
    .select('id')
    .where(`${kind}Id`, '=', recordId)
    .executeTakeFirstOrThrow();
  return id;
}

/** What is deactivated leaves the pickers, so any stock that it still had would be lost to view. */
export async function checkEmpty(
  trx: Db,
  column: 'placeId' | 'stockLots.itemId',
  { id, name }: { id: number; name: string },
): Promise<void> {
  await holdLedger(trx);
  const left = await selectBalances(trx).where(column, '=', id).executeTakeFirst();
  if (left)
    throw new Refusal(
      'blocked',
      `${quoted(name)} still has stock on the books (${left.item} at ${left.place}). Move it, write it off or count it first.`,
    );
}

export function placeRules(kind: PlaceKind): MasterRules {
  return {
    async changed({ trx }, { before, after }) {
      if (!after) return;
      const columns = { ...nameColumns(after.name), active: after.active };
      const { id } = await trx
        .insertInto('stockPlaces')
        .values({ kind, [`${kind}Id`]: after.id, ...columns })
        .onConflict((conflict) => conflict.column(`${kind}Id`).doUpdateSet(columns))
        .returning('id')
        .executeTakeFirstOrThrow();
      if (before?.active && !after.active) await checkEmpty(trx, 'placeId', { ...after, id });
    },
    async deleting({ trx }, { id, name }) {
      await checkUnused(trx, 'stockPlaces', { id: await placeIdOf(trx, kind, id), name });
    },
  };
}
