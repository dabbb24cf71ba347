import { sql } from 'kysely';
import type { Balance, ItemStock, StockLevel } from '../../../contract/stock';
import { fromMillionths } from '../../../domain/stock/quantity';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { readConverter, readUnitTable } from '../materials/queries';

/**
 * What a millionth of a lot costs. It is the average of what is still held, so that what was bought
 * equals what was used plus what is left. With none held, it is that of its receipts, or else its
 * item's usual price.
 */
const MILLIONTH_CENTS = sql<number>`coalesce(
  case when stock_lots.held_quantity > 0 and stock_lots.held_cents >= 0
    then cast(stock_lots.held_cents as double precision) / stock_lots.held_quantity end,
  cast(stock_lots.received_cents as double precision) / nullif(stock_lots.received_quantity, 0),
  cast(inventory_items.package_cost_cents as double precision) / nullif(inventory_items.package_quantity, 0),
  0)`;

export function selectLots(db: Db) {
  return db
    .selectFrom('stockLots')
    .innerJoin('inventoryItems', 'inventoryItems.id', 'stockLots.itemId')
    .innerJoin('units', 'units.id', 'inventoryItems.unitId')
    .select([
      'stockLots.id as lotId',
      'stockLots.itemId',
      'inventoryItems.name as item',
      'stockLots.code as lot',
      'stockLots.expiresOn',
      'inventoryItems.unitId',
      'units.symbol as unit',
      MILLIONTH_CENTS.as('millionthCents'),
    ]);
}

/** What each place holds of each lot, in millionths, leaving out what has run out. */
export function selectBalances(db: Db) {
  return selectLots(db)
    .innerJoin('stockBalances', 'stockBalances.lotId', 'stockLots.id')
    .innerJoin('stockPlaces', 'stockPlaces.id', 'stockBalances.placeId')
    .select([
      'stockBalances.id',
      'placeId',
      'stockPlaces.name as place',
      'quantity',
      sql<number>`round(quantity * ${MILLIONTH_CENTS})`.as('valueCents'),
    ])
    .where('quantity', '<>', 0);
}

export const toBalance = (stored: Balance): Balance => ({
  ...stored,
  quantity: fromMillionths(stored.quantity),
});

export function selectLevels(db: Db, today: string) {
  const held = selectBalances(db)
    .clearSelect()
    .select([
      'stockLots.itemId',
      sql<number>`sum(quantity)`.as('onHand'),
      sql<number>`sum(case when expires_on < ${today} and quantity > 0 then 0 else quantity end)`.as(
        'usable',
      ),
      sql<string | null>`min(case when quantity > 0 then expires_on end)`.as('nextExpiry'),
      sql<number>`sum(round(quantity * ${MILLIONTH_CENTS}))`.as('valueCents'),
    ])
    .groupBy('stockLots.itemId');
  return db
    .selectFrom('inventoryItems')
    .innerJoin('itemClasses', 'itemClasses.id', 'inventoryItems.itemClassId')
    .innerJoin('units', 'units.id', 'inventoryItems.unitId')
    .leftJoin(held.as('held'), 'held.itemId', 'inventoryItems.id')
    .select([
      'inventoryItems.id',
      'inventoryItems.name as item',
      'itemClasses.name as itemClass',
      'units.symbol as unit',
      'reorderQuantity',
      'held.nextExpiry',
      LEVEL_STATUS.as('status'),
      sql<number>`coalesce(held.on_hand, 0)`.as('onHand'),
      sql<number>`coalesce(held.usable, 0)`.as('usable'),
      sql<number>`coalesce(held.value_cents, 0)`.as('valueCents'),
    ]);
}

export const LEVEL_STATUS = sql<StockLevel['status']>`case
  when coalesce(held.usable, 0) <= 0 then 'out'
  when held.usable < reorder_quantity then 'low' else 'enough' end`;

const orNull = (millionths: number | null) => millionths && fromMillionths(millionths);

export const toLevel = (stored: StockLevel): StockLevel => ({
  ...stored,
  onHand: fromMillionths(stored.onHand),
  usable: fromMillionths(stored.usable),
  reorderQuantity: orNull(stored.reorderQuantity),
});

export async function readItemStock(db: Db, id: number, today: string): Promise<ItemStock> {
  const stored = await selectLevels(db, today)
    .select(['unitId', 'materialId', 'packageQuantity', 'packageCostCents'])
    .select('isPesticide as needsLot')
    .where('inventoryItems.id', '=', id)
    .executeTakeFirst();
  const item = found(stored, 'inventory item', id);
  const table = await readUnitTable(db);
  const converter = await readConverter(db, item.materialId, table);
  const balances = await selectBalances(db)
    .where('stockLots.itemId', '=', id)
    .orderBy('stockPlaces.sortKey')
    .orderBy('stockLots.id')
    .execute();
  return {
    ...item,
    ...toLevel(item),
    packageQuantity: orNull(item.packageQuantity),
    units: table.units.flatMap((unit) => {
      const factor = converter.factor(unit.id, item.unitId);
      return factor === null ? [] : [{ id: unit.id, name: unit.name, factor }];
    }),
    lots: await db
      .selectFrom('stockLots')
      .select(['id', 'version', 'code', 'expiresOn'])
      .where('itemId', '=', id)
      .orderBy('id', 'desc')
      .execute(),
    balances: balances.map(toBalance),
  };
}
