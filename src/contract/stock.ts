import { z } from 'zod';
import { PLACE_KIND_LABELS } from '../domain/rules/stock';
import { dollarColumn, quantityColumn } from './core/amounts';
import {
  byId,
  commaList,
  dateText,
  done,
  id,
  idText,
  keyOf,
  named,
  text,
  version,
} from './core/fields';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { STOCK_READS as reads } from './stock-ledger';

export const LEVEL_STATUS_LABELS = { out: 'Out of stock', low: 'Low', enough: 'In stock' } as const;

const level = z.object({
  id,
  item: z.string(),
  itemClass: z.string(),
  unit: z.string(),
  status: keyOf(LEVEL_STATUS_LABELS),
  onHand: z.number(),
  usable: z.number().describe('What is on hand and has not expired'),
  reorderQuantity: z.number().nullable(),
  nextExpiry: z.string().nullable(),
  valueCents: z.number(),
});
export type StockLevel = z.output<typeof level>;

export const levelList = defineList({
  path: '/stock-levels',
  title: 'Stock on hand',
  module: 'stock',
  reads,
  row: level,
  filters: {
    statuses: commaList(level.shape.status).optional(),
    itemClassIds: commaList(idText).optional(),
    active: z.stringbool().optional(),
  },
  columns: {
    item: { label: 'Item', value: (row) => row.item },
    itemClass: { label: 'Class', value: (row) => row.itemClass, optional: true },
    status: { label: 'Status', value: (row) => LEVEL_STATUS_LABELS[row.status] },
    onHand: quantityColumn<StockLevel>('On hand', (row) => row.onHand),
    usable: quantityColumn<StockLevel>('Not expired', (row) => row.usable),
    reorderQuantity: quantityColumn<StockLevel>('Reorder below', (row) => row.reorderQuantity),
    unit: { label: 'Unit', value: (row) => row.unit },
    nextExpiry: { label: 'First expiry', value: (row) => row.nextExpiry, time: 'day' },
    valueCents: dollarColumn<StockLevel>('Value', (row) => row.valueCents),
  },
  sort: 'item',
  order: 'asc',
});

const balance = z.object({
  id,
  placeId: id,
  place: z.string(),
  itemId: id,
  item: z.string(),
  lotId: id,
  lot: z.string(),
  expiresOn: z.string().nullable(),
  quantity: z.number(),
  unit: z.string(),
  valueCents: z.number(),
});
export type Balance = z.output<typeof balance>;

export const balanceList = defineList({
  path: '/stock-balances',
  title: 'Stock by place and lot',
  module: 'stock',
  reads,
  row: balance,
  filters: {
    placeIds: commaList(idText).optional(),
    itemIds: commaList(idText).optional(),
    expiresBy: dateText.optional(),
  },
  columns: {
    place: { label: 'Place', value: (row) => row.place },
    item: { label: 'Item', value: (row) => row.item },
    lot: { label: 'Lot', value: (row) => row.lot },
    expiresOn: { label: 'Expires', value: (row) => row.expiresOn, time: 'day' },
    quantity: quantityColumn<Balance>('Quantity', (row) => row.quantity),
    unit: { label: 'Unit', value: (row) => row.unit },
    valueCents: dollarColumn<Balance>('Value', (row) => row.valueCents),
  },
  sort: 'place',
  order: 'asc',
});

const lotInput = z.object({ version, code: text(50), expiresOn: dateText.nullable() });
export type LotInput = z.output<typeof lotInput>;

const itemStock = level.extend({
  unitId: id,
  materialId: id.nullable(),
  needsLot: z.boolean(),
  packageQuantity: z.number().nullable(),
  packageCostCents: z.number().nullable(),
  units: z
    .array(named.extend({ factor: z.number() }))
    .describe("What it can be measured in, and how many of the item's own unit each is"),
  lots: z.array(z.object({ id, version: id, code: z.string(), expiresOn: z.string().nullable() })),
  balances: z.array(balance),
});
export type ItemStock = z.output<typeof itemStock>;

const place = named.extend({
  kind: keyOf(PLACE_KIND_LABELS),
  recordId: id.describe('The id of its warehouse, locker or vehicle'),
  active: z.boolean(),
  isMine: z.boolean().describe('A vehicle or locker that is assigned to the caller'),
});
export type StockPlace = z.output<typeof place>;

export const stockApi = {
  places: defineRoute({
    method: 'GET',
    path: '/stock-places',
    summary: 'Every warehouse, locker and vehicle, as a place that can hold stock',
    access: 'staff',
    response: z.array(place),
    reads: ['warehouses', 'lockers', 'vehicles', 'user'],
  }),
  item: defineRoute({
    method: 'GET',
    path: '/stock-levels/:id',
    summary: "An inventory item's units, lots and balances",
    access: { module: 'stock', right: 'list' },
    params: byId,
    response: itemStock,
    reads: [...reads, 'materials', 'unitConversions'],
  }),
  correctLot: defineRoute({
    method: 'PUT',
    path: '/stock-lots/:id',
    summary: "Correct a lot's number or expiry. Its entries stay as they are",
    access: { module: 'stock', right: 'edit' },
    params: byId,
    body: lotInput,
    response: done,
    writes: ['stockLot'],
  }),
};
