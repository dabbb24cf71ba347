import { sql } from 'kysely';
import { sum } from '../../../domain/arrays';
import { toDollars } from '../../../domain/money';
import { INVOICE_STATUS_LABELS, LINE_KIND_LABELS } from '../../../domain/rules/invoices';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { nameIn } from '../../records/names';
import {
  type Asked,
  type Compile,
  day,
  dollars,
  type Group,
  grouped,
  linkTo,
  tableOf,
  words,
} from './report';

const selectIssued = (db: Db, { customerIds }: Asked) =>
  db
    .selectFrom('invoices')
    .where('status', 'in', ['issued', 'paid'])
    .where(isOneOf('customerId', customerIds));

const CUSTOMER = ['customerId', nameIn('customers', 'customerId').as('customer')] as const;

interface Entry {
  customerId: number;
  customer: string | null;
  day: string;
  kind: 'invoice' | 'payment' | 'credit';
  amountCents: number;
}

function customerTable(entries: Entry[], { from, to }: Asked) {
  const owed = (own: Entry[]) =>
    sum(own.map(({ kind, amountCents }) => (kind === 'invoice' ? 1 : -1) * amountCents)) / 100;
  const within = (label: string, kind: Entry['kind']) =>
    dollars<Group<Entry>>(label, (own) =>
      Math.abs(owed(own.filter((entry) => entry.kind === kind && entry.day >= from))),
    );
  const customers = grouped(entries, (entry) => [entry.customer, entry.customerId]).filter(
    (own) => owed(own) !== 0 || own.some((entry) => entry.day >= from),
  );
  return tableOf(customers, {
    key: 'customers',
    title: 'By customer',
    note: 'Drafts, void invoices and reversed payments are left out.',
    columns: {
      customer: words('Customer', ([entry]) => entry.customer),
      opening: dollars('Owed at the start', (own) => owed(own.filter((one) => one.day < from))),
      invoiced: within('Invoiced', 'invoice'),
      paid: within('Paid', 'payment'),
      credited: within('Credited', 'credit'),
      closing: dollars('Owed at the end', owed),
    },
    records: ([{ customerId }]) => linkTo('/invoices', { customerIds: customerId, issuedTo: to }),
  });
}

export const billing: Compile = async ({ db }, asked) => {
  const invoices = await selectIssued(db, asked)
    .select([...CUSTOMER, 'id', 'number', 'status', 'dueOn', 'paidCents', 'creditedCents'])
    .select(['issuedOn as day', 'totalCents as amountCents'])
    .where('issuedOn', '<=', asked.to)
    .$narrowType<{ day: string }>()
    .orderBy('serial')
    .execute();
  const payments = await selectIssued(db, asked)
    .innerJoin('invoicePayments', 'invoiceId', 'invoices.id')
    .select([...CUSTOMER, 'day', 'kind', 'amountCents'])
    .where('day', '<=', asked.to)
    .where('reversedAt', 'is', null)
    .execute();
  const charges = await selectIssued(db, asked)
    .innerJoin('invoiceLines', 'invoiceId', 'invoices.id')
    .select(['kind', sql<number>`sum(amount_cents)`.as('amountCents')])
    .where('issuedOn', '>=', asked.from)
    .where('issuedOn', '<=', asked.to)
    .groupBy('kind')
    .orderBy('kind')
    .execute();
  const billed = invoices.map((invoice): Entry => ({ ...invoice, kind: 'invoice' }));
  return {
    tables: [
      customerTable([...billed, ...payments], asked),
      tableOf(charges, {
        key: 'charges',
        title: 'By kind of charge',
        columns: {
          kind: words('Charge', (row) => LINE_KIND_LABELS[row.kind]),
          invoiced: dollars('Invoiced', (row) => toDollars(row.amountCents)),
        },
      }),
      tableOf(
        invoices.filter((invoice) => invoice.day >= asked.from),
        {
          key: 'invoices',
          title: 'Invoices issued',
          columns: {
            number: words('Invoice', (row) => row.number),
            customer: words('Customer', (row) => row.customer),
            issuedOn: day('Issued', (row) => row.day),
            dueOn: day('Due', (row) => row.dueOn),
            status: words('Status', (row) => INVOICE_STATUS_LABELS[row.status]),
            total: dollars('Total', (row) => toDollars(row.amountCents)),
            balance: dollars('Owed today', (row) =>
              toDollars(row.amountCents - row.paidCents - row.creditedCents),
            ),
          },
          records: ({ id }) => linkTo('/invoices', { ids: id }),
        },
      ),
    ],
  };
};
