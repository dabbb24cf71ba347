import { sql } from 'kysely';
import type { Invoice } from '../../../contract/invoices';
import { fromMillionths } from '../../../domain/stock/quantity';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { districtDay } from '../settings/queries';

export const isOverdue = (today: string) =>
  sql<boolean>`(status = 'issued' and coalesce(due_on < ${today}, false))`;

export function selectInvoices(db: Db, today: string) {
  return db
    .selectFrom('invoices')
    .innerJoin('customers', 'customers.id', 'invoices.customerId')
    .select(['invoices.id', 'invoices.version', 'invoices.name', 'number', 'status', 'customerId'])
    .select(['issuedOn', 'dueOn', 'totalCents', 'paidCents', 'creditedCents', 'mailedAt'])
    .select([
      'customers.name as customer',
      isOverdue(today).$castTo<boolean | number>().as('isOverdue'),
      sql<number>`case when status = 'issued'
        then total_cents - paid_cents - credited_cents else 0 end`.as('balanceCents'),
    ]);
}

export const toInvoiceRow = <Stored extends { isOverdue: boolean | number }>(stored: Stored) => ({
  ...stored,
  isOverdue: Boolean(stored.isOverdue),
});

export async function readInvoice(db: Db, id: number, now: string): Promise<Invoice> {
  const stored = await selectInvoices(db, await districtDay(db, now))
    .select(['billTo', 'invoices.notes', 'voidReason', 'mailedTo', 'createdAt'])
    .select(['email as customerEmail', 'code', 'contactName', 'billingAddress'])
    .select(userName('invoices.createdBy').as('createdBy'))
    .where('invoices.id', '=', id)
    .executeTakeFirst();
  const { code, contactName, billingAddress, ...invoice } = found(stored, 'invoice', id);
  const addressee = [
    invoice.customer,
    contactName && `Attn: ${contactName}`,
    billingAddress,
    code && `Account ${code}`,
  ];
  const lines = await db
    .selectFrom('invoiceLines')
    .leftJoin('operations', 'operations.id', 'operationId')
    .selectAll('invoiceLines')
    .select('operations.kind as operationKind')
    .where('invoiceId', '=', id)
    .orderBy('invoiceLines.id')
    .execute();
  return {
    ...toInvoiceRow(invoice),
    billTo: invoice.billTo ?? addressee.filter(Boolean).join('\n'),
    lines: lines.map((line) => ({ ...line, quantity: fromMillionths(line.quantity) })),
    payments: await db
      .selectFrom('invoicePayments')
      .select(['id', 'kind', 'day', 'amountCents', 'method', 'reference', 'reversedAt'])
      .select(['reversalReason', userName('invoicePayments.createdBy').as('createdBy')])
      .where('invoiceId', '=', id)
      .orderBy('id')
      .execute(),
  };
}
