import { z } from 'zod';
import {
  INVOICE_STATUS_LABELS,
  LINE_KIND_LABELS,
  PAYMENT_METHOD_LABELS,
} from '../domain/rules/invoices';
import { OPERATION_LABELS } from '../domain/rules/operations';
import { cents, dollarColumn, someQuantity } from './core/amounts';
import {
  atVersion,
  byId,
  commaList,
  dateText,
  workedOutDate,
  done,
  id,
  idText,
  instant,
  keyOf,
  notes,
  pick,
  requiredText,
  shaped,
  text,
  version,
} from './core/fields';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { delivery } from './mail';

const [path, module] = ['/invoices', 'invoices'] as const;
const status = keyOf(INVOICE_STATUS_LABELS);
const method = keyOf(PAYMENT_METHOD_LABELS, 'Please select how it was paid');
const reason = requiredText(500, 'Please enter a reason');
const someCents = cents.min(1, 'Please enter an amount above 0');
const orToday = dateText.nullable().default(null).describe('Default: today');

export const billedLine = z.object({
  kind: keyOf(LINE_KIND_LABELS),
  operationId: id.nullable(),
  operationKind: keyOf(OPERATION_LABELS).nullable(),
  tireCollectionId: id.nullable(),
  day: dateText,
  place: z.string(),
  description: z.string(),
  quantity: z.number(),
  unit: z.string(),
  priceCents: z.int(),
  priceUnit: z.string(),
  amountCents: z.int(),
});
export type BilledLine = z.output<typeof billedLine>;

const row = z.object({
  id,
  version: id,
  name: z.string(),
  number: z.string().nullable().describe('Given on issue, without gaps'),
  status,
  isOverdue: z.boolean(),
  customerId: id,
  customer: z.string(),
  issuedOn: dateText.nullable(),
  dueOn: workedOutDate.nullable(),
  totalCents: z.int(),
  paidCents: z.int(),
  creditedCents: z.int(),
  balanceCents: z.int().describe('What is owed: 0 on a draft or a void invoice'),
  mailedAt: instant.nullable(),
});
export type InvoiceRow = z.output<typeof row>;

const invoice = row.extend({
  billTo: z.string().describe('Name and address, as they stood on issue'),
  customerEmail: z.string(),
  notes: z.string(),
  voidReason: z.string(),
  mailedTo: z.string().nullable(),
  createdAt: instant,
  createdBy: z.string(),
  lines: z.array(billedLine.extend({ id })),
  payments: z.array(
    z.object({
      id,
      kind: z.enum(['payment', 'credit']),
      day: dateText,
      amountCents: z.int(),
      method: method.nullable(),
      reference: z.string().describe("A payment's check number, or a credit's reason"),
      createdBy: z.string(),
      reversedAt: instant.nullable(),
      reversalReason: z.string(),
    }),
  ),
});
export type Invoice = z.output<typeof invoice>;

const reads = ['invoice', 'customers'] as const;

export const invoiceList = defineList({
  path,
  title: 'Invoices',
  module,
  reads,
  row,
  filters: {
    statuses: commaList(status).optional(),
    customerIds: commaList(idText).optional(),
    isOverdue: z.stringbool().optional(),
    issuedFrom: dateText.optional(),
    issuedTo: dateText.optional(),
  },
  columns: {
    id: { label: 'ID', value: (one) => one.id, optional: true },
    name: { label: 'Invoice', value: (one) => one.name },
    status: { label: 'Status', value: (one) => INVOICE_STATUS_LABELS[one.status] },
    customer: { label: 'Customer', value: (one) => one.customer },
    issuedOn: { label: 'Issued', value: (one) => one.issuedOn, time: 'day' },
    dueOn: { label: 'Due', value: (one) => one.dueOn, time: 'day' },
    totalCents: dollarColumn<InvoiceRow>('Total', (one) => one.totalCents),
    paidCents: { ...dollarColumn<InvoiceRow>('Paid', (one) => one.paidCents), optional: true },
    creditedCents: {
      ...dollarColumn<InvoiceRow>('Credited', (one) => one.creditedCents),
      optional: true,
    },
    balanceCents: dollarColumn<InvoiceRow>('Owed', (one) => one.balanceCents),
    mailedAt: { label: 'Mailed', value: (one) => one.mailedAt, time: 'date', optional: true },
  },
  sort: 'id',
  order: 'desc',
});

export const draftInput = z.object({
  customerId: pick('Please select a customer'),
  from: dateText.optional().describe('Default: all unbilled work up to `to`'),
  to: dateText.optional(),
});
export type DraftInput = z.output<typeof draftInput>;

export const lineInput = z.object({
  description: requiredText(200, 'Please enter a description'),
  day: orToday,
  quantity: someQuantity
    .refine((value) => value <= 1e5, 'Please enter a smaller number')
    .default(1),
  unit: text(20).default(''),
  priceCents: someCents,
});
export type LineInput = z.output<typeof lineInput>;

export const paymentInput = z.object({
  amountCents: someCents,
  day: orToday,
  method,
  reference: text(100).default(''),
});
export const creditInput = z.object({ amountCents: someCents, day: orToday, reason });

/** A step in an invoice's life, which answers with the invoice as it then stands. */
const step = <const R extends 'edit' | 'status', Body extends z.ZodObject>(
  name: string,
  right: R,
  summary: string,
  body: Body,
) =>
  defineRoute({
    method: 'POST',
    path: `${path}/:id/${name}`,
    params: byId,
    summary,
    access: { module, right },
    body,
    response: invoice,
    writes: ['invoice'],
  });
const creating = { creates: true } as const;

export const invoicesApi = {
  get: defineRoute({
    method: 'GET',
    path: `${path}/:id`,
    params: byId,
    summary: 'An invoice, with its lines, payments and credits',
    access: { module, right: 'list' },
    response: invoice,
    reads,
  }),
  history: defineHistory(path, module, 'invoice'),
  print: defineRoute({
    method: 'GET',
    path: `${path}/:id/document`,
    params: byId,
    summary: 'The invoice as a PDF',
    access: { module, right: 'pdf' },
    response: 'file',
  }),
  create: defineRoute({
    method: 'POST',
    path,
    summary: "Draft an invoice of a customer's unbilled work, at the prices of its dates",
    access: { module, right: 'add' },
    body: draftInput,
    response: invoice,
    creates: true,
    writes: ['invoice'],
  }),
  update: defineRoute({
    method: 'PUT',
    path: `${path}/:id`,
    params: byId,
    summary: 'Change the note that a draft will be printed with',
    access: { module, right: 'edit' },
    body: z.object({ notes, version }),
    response: invoice,
    writes: ['invoice'],
  }),
  remove: defineRoute({
    method: 'DELETE',
    path: `${path}/:id`,
    params: byId,
    summary: 'Discard a draft. Its work is unbilled again',
    access: { module, right: 'delete' },
    query: atVersion,
    response: done,
    writes: ['invoice'],
  }),
  addLine: {
    ...step('lines', 'edit', 'Add a charge of your own to a draft', lineInput),
    ...creating,
  },
  removeLine: defineRoute({
    method: 'DELETE',
    path: `${path}/:id/lines/:lineId`,
    params: byId.extend({ lineId: idText }),
    summary: 'Take a line off a draft, with the other lines of its work, which is unbilled again',
    access: { module, right: 'edit' },
    response: invoice,
    writes: ['invoice'],
  }),
  issue: step('issue', 'status', 'Number and date a draft, and fix it', z.object({ version })),
  void: step(
    'void',
    'status',
    'Void an issued invoice. It keeps its number, and its work is unbilled again',
    z.object({ version, reason }),
  ),
  pay: { ...step('payments', 'edit', 'Record a payment', paymentInput), ...creating },
  credit: {
    ...step('credits', 'status', 'Forgive some of what is owed', creditInput),
    ...creating,
  },
  reverse: step(
    'reversals',
    'status',
    'Reverse a payment or a credit, which stays on record',
    z.object({ paymentId: id, reason }),
  ),
  mail: defineRoute({
    method: 'POST',
    path: `${path}/:id/mail`,
    params: byId,
    summary: 'Mail an issued invoice, with its PDF attached',
    access: { module, right: 'edit' },
    body: z.object({
      to: shaped('email').min(1, 'Please enter an e-mail address'),
      message: text(1000).default(''),
    }),
    response: z.object({ delivery }),
    creates: true,
    writes: ['invoice'],
  }),
};
