import { type InferResult, type RawBuilder, sql } from 'kysely';
import type { Movement } from '../../../contract/stock-ledger';
import { fromMillionths } from '../../../domain/stock/quantity';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';

const placeName = (column: string) =>
  sql<string | null>`(select name from stock_places where stock_places.id = ${sql.ref(column)})`;

export function selectMovements(db: Db) {
  return db
    .selectFrom('stockMovements')
    .innerJoin('stockLots', 'stockLots.id', 'stockMovements.lotId')
    .innerJoin('inventoryItems', 'inventoryItems.id', 'stockMovements.itemId')
    .innerJoin('units', 'units.id', 'inventoryItems.unitId')
    .select(['stockMovements.id', 'kind', 'movedAt', 'stockMovements.itemId', 'lotId', 'quantity'])
    .select(['fromPlaceId', 'toPlaceId', 'valueCents', 'reason', 'reference', 'overdrew'])
    .select(['reversesId', 'reconciliationId', 'sourceEntity', 'sourceId', 'createdAt'])
    .select([
      'inventoryItems.name as item',
      'stockLots.code as lot',
      'expiresOn',
      'units.symbol as unit',
      placeName('fromPlaceId').as('fromPlace'),
      placeName('toPlaceId').as('toPlace'),
      userName('stockMovements.createdBy').as('createdBy'),
      userName<string | null>('stockMovements.approvedBy').as('approvedBy'),
      sql<number | null>`(select id from stock_movements as later
        where later.reverses_id = stock_movements.id)`.as('reversedById'),
    ]);
}

export function toMovement(
  stored: InferResult<ReturnType<typeof selectMovements>>[number],
): Movement {
  const quantity = fromMillionths(stored.quantity);
  return { ...stored, quantity, unitCostCents: stored.valueCents / quantity };
}

export async function readMovement(db: Db, id: number): Promise<Movement> {
  const stored = await selectMovements(db).where('stockMovements.id', '=', id).executeTakeFirst();
  return toMovement(found(stored, 'stock movement', id));
}

type Places = readonly number[] | undefined;

const isAmong = (column: string, placeIds: Places) =>
  placeIds ? isOneOf(column, placeIds) : sql`${sql.ref(column)} is not null`;

export const touches = (placeIds: Places): RawBuilder<boolean> =>
  sql`(${isAmong('fromPlaceId', placeIds)} or ${isAmong('toPlaceId', placeIds)})`;

/** What a movement adds to some places taken together, or to the whole district. */
export const changeAt = (placeIds: Places): RawBuilder<number> =>
  sql`(case when ${isAmong('toPlaceId', placeIds)} then quantity else 0 end
    - case when ${isAmong('fromPlaceId', placeIds)} then quantity else 0 end)`;

/** The balance runs over every entry in the order entered, whichever of them are then shown. */
export function selectCard(
  db: Db,
  { itemId, placeIds, lotIds }: { itemId: number; placeIds?: Places; lotIds?: Places },
) {
  const running = db
    .selectFrom('stockMovements')
    .select([
      'id',
      changeAt(placeIds).as('change'),
      sql<number>`sum(${changeAt(placeIds)}) over (order by id)`.as('balance'),
    ])
    .where('itemId', '=', itemId)
    .where(touches(placeIds))
    .where(isOneOf('lotId', lotIds));
  return selectMovements(db)
    .innerJoin(running.as('running'), 'running.id', 'stockMovements.id')
    .select(['change', 'balance']);
}
