import type { Invoice } from '../../../contract/invoices';
import { formatCents } from '../../../domain/money';
import {
  type PaymentMethod,
  whyNotInForce,
  whyNotSettleInvoice,
} from '../../../domain/rules/invoices';
import { enforce, found, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkNotAhead } from '../settings/not-ahead';
import { districtDay } from '../settings/queries';
import { advanceInvoice, claimInvoice } from './operations';

interface Entry {
  kind: 'payment' | 'credit';
  amountCents: number;
  day: string | null;
  method: PaymentMethod | null;
  reference: string;
}

/** The totals and the status once an amount has come in, or with a minus has gone back. */
function settled(invoice: Invoice, kind: Entry['kind'], cents: number) {
  const paidCents = invoice.paidCents + (kind === 'payment' ? cents : 0);
  const creditedCents = invoice.creditedCents + (kind === 'credit' ? cents : 0);
  const status = paidCents + creditedCents === invoice.totalCents ? 'paid' : 'issued';
  return { paidCents, creditedCents, status } as const;
}

export async function settleInvoice(write: Write, id: number, entry: Entry): Promise<Invoice> {
  const { trx, actor, now } = write;
  const { kind, amountCents, method, reference } = entry;
  const before = await claimInvoice(write, id);
  enforce(whyNotSettleInvoice(before));
  if (amountCents > before.balanceCents)
    throw invalidField('amountCents', `Only ${formatCents(before.balanceCents)} is owed`);
  const today = await districtDay(trx, now);
  const day = entry.day ?? today;
  await checkNotAhead(write, 'day', day);
  if (day < (before.issuedOn ?? '')) throw invalidField('day', 'This is before it was issued');
  const author = { createdAt: now, createdBy: actor.id };
  await trx
    .insertInto('invoicePayments')
    .values({ invoiceId: id, kind, day, amountCents, method, reference, ...author })
    .execute();
  const action = kind === 'payment' ? 'paid' : 'credited';
  return advanceInvoice(write, before, action, settled(before, kind, amountCents));
}

export async function reversePayment(
  write: Write,
  id: number,
  { paymentId, reason }: { paymentId: number; reason: string },
): Promise<Invoice> {
  const before = await claimInvoice(write, id);
  enforce(whyNotInForce(before));
  const entry = before.payments.find((payment) => payment.id === paymentId);
  const { kind, amountCents, reversedAt } = found(entry, 'payment', paymentId);
  enforce(reversedAt && `This ${kind} has been reversed already.`);
  await write.trx
    .updateTable('invoicePayments')
    .set({ reversedAt: write.now, reversalReason: reason })
    .where('id', '=', paymentId)
    .execute();
  return advanceInvoice(write, before, `${kind}Reversed`, settled(before, kind, -amountCents));
}
