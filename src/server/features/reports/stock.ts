import { sql } from 'kysely';
import { sum } from '../../../domain/arrays';
import { toDollars } from '../../../domain/money';
import { RECONCILIATION_STATUS_LABELS } from '../../../domain/rules/reconciliations';
import type { MovementKind } from '../../../domain/rules/stock';
import { fromMillionths } from '../../../domain/stock/quantity';
import { addDays, fromWallClock, localDate } from '../../../domain/time';
import { isOnDates, isOneOf } from '../../db/conditions';
import { nameIn, userName } from '../../records/names';
import { readApplications } from './applications';
import { readProductUnits } from './product-units';
import {
  amount,
  type Asked,
  type Compile,
  day,
  dollars,
  type Group,
  grouped,
  linkTo,
  type Reading,
  tableOf,
  tally,
  words,
} from './report';

/** Into the district's stock is up, and out of it down. A transfer is neither. */
const SIGN = sql`(case when to_place_id is null then 0 else 1 end
  - case when from_place_id is null then 0 else 1 end)`;

function readChanges({ db, settings: { TIME_ZONE } }: Reading, asked: Asked) {
  const start = fromWallClock(asked.from, TIME_ZONE);
  return db
    .selectFrom('stockMovements')
    .innerJoin('inventoryItems as items', 'items.id', 'itemId')
    .innerJoin('units', 'units.id', 'items.unitId')
    .select([
      sql<MovementKind | 'opening'>`case when moved_at < ${start} then 'opening' else kind end`.as(
        'cause',
      ),
      ...(['itemId', 'items.name as item', 'materialId', 'unitId', 'symbol as unit'] as const),
      sql<number>`sum(${SIGN} * quantity)`.as('quantity'),
      sql<number>`sum(${SIGN} * value_cents)`.as('cents'),
    ])
    .where('movedAt', '<', fromWallClock(addDays(asked.to, 1), TIME_ZONE))
    .where(isOneOf('itemId', asked.itemIds))
    .groupBy(sql`1, 2, 3, 4, 5, 6`)
    .execute();
}
type Change = Awaited<ReturnType<typeof readChanges>>[number];

const total = (rows: { quantity: number | null }[]) =>
  fromMillionths(sum(rows.map(({ quantity }) => quantity ?? 0)));

function itemTable(changes: Change[], { from, to }: Asked) {
  const by = (label: string, sign: number, ...causes: Change['cause'][]) =>
    amount<Group<Change>>(
      label,
      (own) => sign * total(own.filter(({ cause }) => causes.includes(cause))),
    );
  const items = grouped(changes, (change) => [change.item, change.itemId]);
  return tableOf(
    items.filter((own) => own.some(({ quantity }) => quantity !== 0)),
    {
      key: 'items',
      title: 'From opening to closing stock',
      note: 'The whole district’s stock, net of reversals.',
      columns: {
        item: words('Item', ([{ item }]) => item),
        unit: words('Unit', ([{ unit }]) => unit),
        opening: by('Opening', 1, 'opening'),
        received: by('Received', 1, 'receipt'),
        used: by('Used', -1, 'use'),
        lost: by('Spilled or disposed of', -1, 'spill', 'disposal'),
        sentBack: by('Sent back', -1, 'supplierReturn'),
        adjusted: by('Adjusted by counts', 1, 'count'),
        closing: amount('Closing', total),
        closingValue: dollars('Closing value', (own) =>
          toDollars(sum(own.map(({ cents }) => cents))),
        ),
      },
      records: ([{ itemId }]) =>
        linkTo('/stock-movements', { itemIds: itemId, movedFrom: from, movedTo: to }),
    },
  );
}

async function productTable({ db }: Reading, changes: Change[], asked: Asked) {
  const units = await readProductUnits(db);
  const drawn = changes.flatMap(({ cause, materialId, unitId, quantity }) =>
    cause === 'use' && materialId
      ? { ...units.reported({ materialId, unitId, quantity: -quantity }), materialId, as: 'drawn' }
      : [],
  );
  const materialIds = asked.itemIds && changes.flatMap(({ materialId }) => materialId ?? []);
  const applied = (await readApplications(db, { ...asked, materialIds })).map((one) => ({
    ...one,
    materialId: one.line.materialId,
    as: one.treatment.stockPlaceId && !one.treatment.usesOwnProduct ? 'stock' : 'other',
  }));
  const part = (own: typeof drawn, ...kinds: string[]) =>
    total(own.filter((one) => kinds.includes(one.as)));
  const unknownIn = (own: typeof drawn) => own.filter(({ quantity }) => quantity === null).length;
  const known = (label: string, ...kinds: string[]) =>
    amount<typeof drawn>(label, (own) => part(own, ...kinds) || (unknownIn(own) > 0 ? null : 0), {
      ifEmpty: 'Unknown',
    });
  return tableOf(
    grouped([...applied, ...drawn], (one) => [units.nameOf(one.materialId), one.unit]),
    {
      key: 'products',
      title: 'Applied against drawn',
      note: 'A contractor’s own product and imported history draw no stock. Any difference left was entered in the ledger by hand, or has no inventory item.',
      columns: {
        product: words('Product', ([one]) => units.nameOf(one.materialId)),
        unit: words('Unit', ([one]) => one.unit),
        applied: known('Applied', 'stock', 'other'),
        notFromStock: known('Not from stock', 'other'),
        drawn: amount('Drawn from stock', (own) => part(own, 'drawn')),
        difference: amount('Difference', (own) => part(own, 'drawn') - part(own, 'stock')),
        ...(unknownIn(applied) > 0 && { unknownAmounts: tally('With no amount known', unknownIn) }),
      },
    },
  );
}

async function countTable({ db, settings: { TIME_ZONE } }: Reading, asked: Asked) {
  const lines = await db
    .selectFrom('reconciliations')
    .innerJoin('reconciliationLines', 'reconciliationId', 'reconciliations.id')
    .innerJoin('stockLots', 'stockLots.id', 'lotId')
    .innerJoin('inventoryItems as items', 'items.id', 'itemId')
    .innerJoin('units', 'units.id', 'items.unitId')
    .select(['reconciliations.id', 'countedAt', 'status', 'book', 'counted', 'reason'])
    .select(['items.name as item', 'stockLots.code as lot', 'symbol as unit', 'unitCostCents'])
    .select(nameIn('stockPlaces', 'placeId').as('place'))
    .select(userName<string | null>('reconciliations.decidedBy').as('decidedBy'))
    .where(isOnDates('countedAt', [asked.from, asked.to], TIME_ZONE))
    .where('status', 'in', ['pending', 'approved'])
    .where(isOneOf('itemId', asked.itemIds))
    .$narrowType<{ countedAt: string; book: number; counted: number }>()
    .orderBy('countedAt')
    .orderBy('items.sortKey')
    .execute();
  const variance = (line: (typeof lines)[number]) => fromMillionths(line.counted - line.book);
  const inUnit = { unitIn: 'unit' };
  return tableOf(lines, {
    key: 'counts',
    title: 'Counts',
    columns: {
      countedOn: day('Counted on', (line) => localDate(line.countedAt, TIME_ZONE)),
      place: words('Place', (line) => line.place),
      item: words('Item', (line) => line.item),
      lot: words('Lot', (line) => line.lot, { under: 'item' }),
      book: amount('Book', (line) => fromMillionths(line.book), inUnit),
      counted: amount('Counted', (line) => fromMillionths(line.counted), inUnit),
      variance: amount('Variance', variance, inUnit),
      unit: words('Unit', (line) => line.unit),
      value: dollars('Value', (line) =>
        toDollars(Math.round(variance(line) * (line.unitCostCents ?? 0))),
      ),
      reason: words('Reason', (line) => line.reason),
      status: words('Status', (line) => RECONCILIATION_STATUS_LABELS[line.status]),
      decidedBy: words('By', (line) => line.decidedBy, { under: 'status' }),
    },
    records: ({ id }) => linkTo('/inventory-reconciliations', { ids: id }),
  });
}

export const stock: Compile = async (reading, asked) => {
  const changes = await readChanges(reading, asked);
  return {
    tables: [
      itemTable(changes, asked),
      await productTable(reading, changes, asked),
      await countTable(reading, asked),
    ],
  };
};
