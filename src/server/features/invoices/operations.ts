import type { Updateable } from 'kysely';
import type { Invoice } from '../../../contract/invoices';
import { formatCents } from '../../../domain/money';
import { whyNotIssueInvoice, whyNotVoidInvoice } from '../../../domain/rules/invoices';
import { searchKey } from '../../../domain/text';
import { addDays, localDate } from '../../../domain/time';
import { nameColumns } from '../../db/columns';
import type { Tables } from '../../db/tables';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce } from '../../records/refusal';
import type { Write } from '../../records/write';
import { holdBilling } from '../billing/guard';
import { readSettings } from '../settings/queries';
import { readInvoice } from './queries';

const SERIAL_DIGITS = 5;

export const invoiceSnapshot = (invoice: Invoice) => ({
  ...pickFields(invoice, ['name', 'status', 'customer', 'issuedOn', 'dueOn', 'notes']),
  ...pickFields(invoice, ['voidReason', 'mailedTo', 'mailedAt']),
  lines: invoice.lines.length,
  total: formatCents(invoice.totalCents),
  paid: formatCents(invoice.paidCents),
  credited: formatCents(invoice.creditedCents),
});

export const auditInvoice = (write: Write, action: string, subject: number | Invoice) =>
  auditor('invoice', (db, id) => readInvoice(db, id, write.now), invoiceSnapshot)(
    write,
    action,
    subject,
  );

export const invoiceNaming = (name: string, customer: string) => ({
  ...nameColumns(name),
  searchKey: searchKey(`${name} ${customer}`),
});

/** A step that stands by itself, such as a payment, names no version. */
export async function claimInvoice({ trx, now }: Write, id: number, version?: number) {
  await holdBilling(trx);
  const invoice = await readInvoice(trx, id, now);
  await checkVersion(trx, 'invoice', invoice, version ?? invoice.version);
  return invoice;
}

export async function advanceInvoice(
  write: Write,
  before: Invoice,
  action: string,
  columns: Updateable<Tables['invoices']>,
): Promise<Invoice> {
  const update = write.trx.updateTable('invoices').where('id', '=', before.id);
  await update.set({ ...columns, version: before.version + 1 }).execute();
  return auditInvoice(write, action, before);
}

export async function issueInvoice(write: Write, id: number, version: number): Promise<Invoice> {
  const { trx, now } = write;
  const before = await claimInvoice(write, id, version);
  enforce(whyNotIssueInvoice(before));
  const { INVOICE_PREFIX, INVOICE_TERMS_DAYS, TIME_ZONE } = await readSettings(trx);
  const { last } = await trx
    .selectFrom('invoices')
    .select((eb) => eb.fn.max<number | null>('serial').as('last'))
    .executeTakeFirstOrThrow();
  const { termsDays } = await trx
    .selectFrom('customers')
    .select('termsDays')
    .where('id', '=', before.customerId)
    .executeTakeFirstOrThrow();
  const [serial, issuedOn] = [(last ?? 0) + 1, localDate(now, TIME_ZONE)];
  const number = INVOICE_PREFIX + String(serial).padStart(SERIAL_DIGITS, '0');
  return advanceInvoice(write, before, 'issued', {
    ...invoiceNaming(number, before.customer),
    status: 'issued',
    serial,
    number,
    billTo: before.billTo,
    issuedOn,
    dueOn: addDays(issuedOn, termsDays ?? INVOICE_TERMS_DAYS),
  });
}

export async function voidInvoice(
  write: Write,
  id: number,
  { version, reason }: { version: number; reason: string },
): Promise<Invoice> {
  const before = await claimInvoice(write, id, version);
  enforce(whyNotVoidInvoice(before));
  await write.trx.deleteFrom('billedWork').where('invoiceId', '=', id).execute();
  return advanceInvoice(write, before, 'voided', { status: 'void', voidReason: reason });
}
