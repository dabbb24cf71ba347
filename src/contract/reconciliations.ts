import { z } from 'zod';
import { RECONCILIATION_STATUS_LABELS } from '../domain/rules/reconciliations';
import { dollarColumn, quantity } from './core/amounts';
import { changesTo } from './core/changes';
import { decisionInput } from './core/decision';
import {
  atVersion,
  byId,
  commaList,
  dateText,
  done,
  givenInstant,
  id,
  idText,
  instant,
  keyOf,
  notes,
  pick,
  text,
  version,
} from './core/fields';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { STOCK_READS } from './stock-ledger';

const [path, module] = ['/inventory-reconciliations', 'reconciliations'] as const;
const status = keyOf(RECONCILIATION_STATUS_LABELS);

const row = z.object({
  id,
  version: id,
  name: z.string(),
  status,
  placeId: id,
  place: z.string(),
  countedAt: instant.nullable(),
  varianceCents: z
    .number()
    .nullable()
    .describe('What the count adds or writes off, once submitted'),
  notes: z.string(),
  createdAt: instant,
  createdBy: z.string(),
  submittedAt: instant.nullable(),
  submittedBy: z.string().nullable(),
  decidedAt: instant.nullable(),
  decidedBy: z.string().nullable(),
  decisionReason: z.string(),
});
type Row = z.output<typeof row>;

const line = z.object({
  lotId: id,
  itemId: id,
  item: z.string(),
  lot: z.string(),
  expiresOn: z.string().nullable(),
  unit: z.string(),
  book: z.number().describe('What the ledger held at the time of the count'),
  counted: z.number().nullable(),
  reason: z.string(),
  unitCostCents: z.number(),
  tolerancePercent: z.number(),
  toleranceCents: z.number().nullable(),
});
export type CountLine = z.output<typeof line>;

const reconciliation = row.extend({
  lines: z.array(line),
  laterEntries: z.int().describe('Entries at its place that are dated after the count'),
  isOutdated: z.boolean().describe('Entries dated before the count were added after it was sent'),
});
export type Reconciliation = z.output<typeof reconciliation>;

export const sheetInput = z.object({
  countedAt: givenInstant
    .nullable()
    .default(null)
    .describe('Default: when the first figure is saved'),
  notes,
  lines: z
    .array(z.object({ lotId: id, counted: quantity.nullable(), reason: text(500).default('') }))
    .max(2000)
    .refine(
      (lines) => new Set(lines.map(({ lotId }) => lotId)).size === lines.length,
      'A lot is on the sheet twice',
    )
    .default([]),
});
export type SheetInput = z.output<typeof sheetInput>;

export const reconciliationList = defineList({
  path,
  title: 'Inventory reconciliations',
  module,
  reads: ['reconciliation'],
  row,
  filters: {
    statuses: commaList(status).optional(),
    placeIds: commaList(idText).optional(),
    countedFrom: dateText.optional(),
    countedTo: dateText.optional(),
  },
  columns: {
    id: { label: 'ID', value: (one) => one.id },
    name: { label: 'Count', value: (one) => one.name },
    status: { label: 'Status', value: (one) => RECONCILIATION_STATUS_LABELS[one.status] },
    place: { label: 'Place', value: (one) => one.place, optional: true },
    countedAt: { label: 'Counted', value: (one) => one.countedAt, time: 'dateTime' },
    varianceCents: dollarColumn<Row>('Variance', (one) => one.varianceCents),
    submittedBy: { label: 'Submitted by', value: (one) => one.submittedBy },
    decidedBy: { label: 'Decided by', value: (one) => one.decidedBy },
  },
  sort: 'id',
  order: 'desc',
});

const one = { path: `${path}/:id`, params: byId };
const writes = ['reconciliation'] as const;

export const reconciliationsApi = {
  get: defineRoute({
    method: 'GET',
    ...one,
    summary: 'A count sheet, with the books and the tolerance of each line',
    access: { module, right: 'list' },
    response: reconciliation,
    reads: ['reconciliation', 'reconciliationVariances', ...STOCK_READS],
  }),
  history: defineHistory(path, module, 'reconciliation'),
  print: defineRoute({
    method: 'GET',
    path: `${path}/:id/sheet`,
    params: byId,
    summary: 'The sheet as a PDF: blank to count on, or with its variances once submitted',
    access: { module, right: 'pdf' },
    response: 'file',
  }),
  create: defineRoute({
    method: 'POST',
    path,
    summary: 'Start counting a warehouse, locker or vehicle',
    access: { module, right: 'add' },
    body: z.object({ placeId: pick('Please select a place') }),
    response: reconciliation,
    creates: true,
    writes,
  }),
  update: defineRoute({
    method: 'PUT',
    ...one,
    summary: 'Save the figures and reasons of a count',
    access: { module, right: 'edit' },
    body: changesTo(sheetInput),
    response: reconciliation,
    writes,
  }),
  submit: defineRoute({
    method: 'POST',
    path: `${path}/:id/submit`,
    params: byId,
    summary: 'Send a finished count for approval, fixing its variances',
    access: { module, right: 'edit' },
    body: z.object({ version }),
    response: reconciliation,
    writes,
  }),
  decide: defineRoute({
    method: 'POST',
    path: `${path}/decisions`,
    summary: 'Approve counts, which adjusts the ledger, or reject them. For reconciliation groups',
    access: { module, right: 'status' },
    body: decisionInput,
    response: done,
    writes: [...writes, 'stockMovement'],
  }),
  remove: defineRoute({
    method: 'DELETE',
    ...one,
    summary: 'Discard a count that is neither pending nor approved',
    access: { module, right: 'delete' },
    query: atVersion,
    response: done,
    writes,
  }),
};
