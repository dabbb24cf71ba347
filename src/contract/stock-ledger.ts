import { z } from 'zod';
import { DESTINATIONS, destinationsOf, MOVEMENT_KIND_LABELS } from '../domain/rules/stock';
import { cents, dollarColumn, quantityColumn, someQuantity } from './core/amounts';
import {
  byId,
  commaList,
  dateText,
  givenInstant,
  id,
  idText,
  instant,
  keyOf,
  pick,
  requiredText,
  text,
} from './core/fields';
import { type Column, defineList } from './core/list';
import { defineRoute } from './core/route';

const kind = keyOf(MOVEMENT_KIND_LABELS);

const movement = z.object({
  id,
  kind,
  movedAt: instant,
  itemId: id,
  item: z.string(),
  lotId: id,
  lot: z.string(),
  expiresOn: z.string().nullable(),
  quantity: z.number().describe("Above 0, in the item's own unit"),
  unit: z.string(),
  fromPlaceId: id.nullable(),
  fromPlace: z.string().nullable(),
  toPlaceId: id.nullable(),
  toPlace: z.string().nullable(),
  valueCents: z.int(),
  unitCostCents: z.number(),
  reason: z.string(),
  reference: z.string(),
  overdrew: z.boolean(),
  reversesId: id.nullable(),
  reversedById: id.nullable(),
  reconciliationId: id.nullable(),
  sourceEntity: z.string().nullable().describe('The kind of record that drew the stock, if any'),
  sourceId: id.nullable(),
  createdAt: instant,
  createdBy: z.string(),
  approvedBy: z.string().nullable(),
});
export type Movement = z.output<typeof movement>;

const cardEntry = movement.extend({ change: z.number(), balance: z.number() });
type CardEntry = z.output<typeof cardEntry>;

export const describeMovement = (row: Pick<Movement, 'kind' | 'reversesId'>) =>
  row.reversesId ? `Reversal of ${row.reversesId}` : MOVEMENT_KIND_LABELS[row.kind];

const column = (label: string, value: Column<Movement>['value'], more = {}): Column<Movement> => ({
  label,
  value,
  ...more,
});
const OPTIONAL = { optional: true };
const WHAT = {
  id: column('ID', (row) => row.id),
  movedAt: column('When', (row) => row.movedAt, { time: 'date' }),
  kind: column('Entry', describeMovement),
};
const WHERE = {
  lot: column('Lot', (row) => row.lot),
  fromPlace: column('From', (row) => row.fromPlace),
  toPlace: column('To', (row) => row.toPlace),
  quantity: quantityColumn<Movement>('Quantity', (row) => row.quantity),
};
const DETAILS = {
  unit: column('Unit', (row) => row.unit),
  valueCents: { ...dollarColumn<Movement>('Value', (row) => row.valueCents), ...OPTIONAL },
  expiresOn: column('Expires', (row) => row.expiresOn, { time: 'day', ...OPTIONAL }),
  reference: column('Reference', (row) => row.reference, OPTIONAL),
  reason: column('Reason', (row) => row.reason, OPTIONAL),
  createdBy: column('By', (row) => row.createdBy, OPTIONAL),
  createdAt: column('Entered', (row) => row.createdAt, { time: 'dateTime', ...OPTIONAL }),
  approvedBy: column('Approved by', (row) => row.approvedBy, OPTIONAL),
};

export const STOCK_READS = [
  'stockMovement',
  'stockLot',
  'inventoryItems',
  'warehouses',
  'lockers',
  'vehicles',
] as const;

const LEDGER = { module: 'stock', reads: STOCK_READS, sort: 'id', order: 'desc' } as const;
const FILTERS = {
  kinds: commaList(kind).optional(),
  placeIds: commaList(idText).optional(),
  lotIds: commaList(idText).optional(),
  movedFrom: dateText.optional(),
  movedTo: dateText.optional(),
};

export const movementList = defineList({
  ...LEDGER,
  path: '/stock-movements',
  title: 'Stock ledger',
  row: movement,
  filters: { ...FILTERS, itemIds: commaList(idText).optional() },
  columns: { ...WHAT, item: column('Item', (row) => row.item), ...WHERE, ...DETAILS },
});

/** One item's entries with a running balance: the district's, or that of some places and lots. */
export const stockCard = defineList({
  ...LEDGER,
  path: '/stock-card-entries',
  title: 'Stock card',
  row: cardEntry,
  filters: { ...FILTERS, itemId: idText },
  columns: {
    ...WHAT,
    item: column('Item', (row) => row.item, OPTIONAL),
    ...WHERE,
    change: quantityColumn<CardEntry>('Change', (row) => row.change),
    balance: quantityColumn<CardEntry>('Balance', (row) => row.balance),
    ...DETAILS,
  },
});

const amount = z.object({
  itemId: pick('Please select an item'),
  quantity: someQuantity,
  unitId: id.nullable().default(null).describe("Default: the item's own unit"),
  inPackages: z.boolean().default(false).describe("The quantity counts the item's packages"),
  movedAt: givenInstant.nullable().default(null).describe('Default: now'),
  reference: text(100).default(''),
  reason: text(1000).default(''),
});
export type Amount = z.output<typeof amount>;

const receiptInput = amount.extend({
  toPlaceId: pick('Please select where it was received'),
  lot: text(50).default(''),
  expiresOn: dateText.nullable().default(null),
  costCents: cents.describe('Of the whole quantity'),
});
export type ReceiptInput = z.output<typeof receiptInput>;

const moveInput = amount
  .extend({
    kind: keyOf(DESTINATIONS),
    fromPlaceId: pick('Please select where it is taken from'),
    toPlaceId: id.nullable().default(null).describe('For a transfer or a return'),
    lotId: id.nullable().default(null).describe('Default: the lots that expire first'),
  })
  .superRefine(({ kind, fromPlaceId, toPlaceId, reason }, context) => {
    const fault = (field: string, message: string) =>
      context.addIssue({ code: 'custom', path: [field], message });
    const stays = destinationsOf(kind).length > 0;
    if (stays && toPlaceId === null) fault('toPlaceId', 'Please select where it goes');
    if (!stays && toPlaceId !== null) fault('toPlaceId', 'This takes stock off the books');
    if (toPlaceId === fromPlaceId) fault('toPlaceId', 'Please choose two different places');
    if (!stays && reason === '') fault('reason', 'Please give a reason');
  });
export type MoveInput = z.output<typeof moveInput>;

const ADDING = { method: 'POST', creates: true, writes: ['stockMovement'] } as const;

export const ledgerApi = {
  get: defineRoute({
    method: 'GET',
    path: '/stock-movements/:id',
    summary: 'One entry of the stock ledger',
    access: { module: 'stock', right: 'list' },
    params: byId,
    response: movement,
    reads: STOCK_READS,
  }),
  receive: defineRoute({
    ...ADDING,
    path: '/stock-receipts',
    summary: 'Receive stock, with its lot, expiry and cost',
    access: { module: 'stock', right: 'edit' },
    body: receiptInput,
    response: movement,
  }),
  move: defineRoute({
    ...ADDING,
    path: '/stock-movements',
    summary: 'Transfer, return, use or write off stock, as one entry a lot. It cannot overdraw',
    access: { module: 'stock', right: 'add' },
    body: moveInput,
    response: z.array(movement),
  }),
  reverse: defineRoute({
    ...ADDING,
    path: '/stock-movements/:id/reversals',
    summary: 'Undo a mistaken entry by adding its opposite',
    access: { module: 'stock', right: 'status' },
    params: byId,
    body: z.object({ reason: requiredText(1000, 'Please say what was wrong') }),
    response: movement,
  }),
};
