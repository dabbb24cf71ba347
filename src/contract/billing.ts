import { z } from 'zod';
import { dollarColumn } from './core/amounts';
import { byId, dateText, named } from './core/fields';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { billedLine } from './invoices';

const access = { module: 'invoices', right: 'list' } as const;
const reads = [
  'invoice',
  'operation',
  'tireCollection',
  'site',
  'block',
  'customers',
  'actionTypes',
  'priceSchedules',
  'aerialPriceSchedules',
] as const;

const unbilled = named.extend({
  lines: z.array(billedLine),
  unpriced: z
    .array(z.object({ day: dateText, place: z.string(), lacks: z.array(z.string()) }))
    .describe('Work that is held back whole until each part of it has a price'),
});
export type Unbilled = z.output<typeof unbilled>;

export const billingApi = {
  customers: defineRoute({
    method: 'GET',
    path: '/unbilled-work',
    summary: 'The customers who have work that stands on no invoice',
    access,
    response: z.array(
      named.extend({ since: dateText, jobs: z.int(), unpriced: z.int(), amountCents: z.int() }),
    ),
    reads,
  }),
  ofCustomer: defineRoute({
    method: 'GET',
    path: '/customers/:id/unbilled-work',
    params: byId,
    summary: 'The lines that an invoice drafted now would have',
    access,
    query: z.object({ from: dateText.optional(), to: dateText.optional() }),
    response: unbilled,
    reads,
  }),
};

const owed = z.int();
const ageingRow = named.extend({
  notDueCents: owed,
  to30Cents: owed,
  to60Cents: owed,
  to90Cents: owed,
  olderCents: owed,
  balanceCents: owed,
});
type AgeingRow = z.output<typeof ageingRow>;

export const ageingList = defineList({
  path: '/receivables',
  title: 'Ageing',
  module: 'invoices',
  reads: ['invoice', 'customers'],
  row: ageingRow,
  filters: {},
  columns: {
    customer: { label: 'Customer', value: (row) => row.name },
    notDueCents: dollarColumn<AgeingRow>('Not yet late', (row) => row.notDueCents),
    to30Cents: dollarColumn<AgeingRow>('1–30 days', (row) => row.to30Cents),
    to60Cents: dollarColumn<AgeingRow>('31–60 days', (row) => row.to60Cents),
    to90Cents: dollarColumn<AgeingRow>('61–90 days', (row) => row.to90Cents),
    olderCents: dollarColumn<AgeingRow>('Over 90 days', (row) => row.olderCents),
    balanceCents: dollarColumn<AgeingRow>('Owed', (row) => row.balanceCents),
  },
  sort: 'balanceCents',
  order: 'desc',
});
