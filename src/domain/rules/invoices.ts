import type { Blocker } from './verdict';

export const INVOICE_STATUS_LABELS = {
  draft: 'Draft',
  issued: 'Issued',
  paid: 'Paid',
  void: 'Void',
} as const;
export type InvoiceStatus = keyof typeof INVOICE_STATUS_LABELS;

export const PRICE_KIND_LABELS = {
  labour: 'Labour',
  equipment: 'Equipment',
  material: 'Material',
} as const;
export type PriceKind = keyof typeof PRICE_KIND_LABELS;

export const LINE_KIND_LABELS = {
  ...PRICE_KIND_LABELS,
  aerial: 'Aerial',
  tires: 'Waste tires',
  other: 'Other',
} as const;
export type LineKind = keyof typeof LINE_KIND_LABELS;

export const PAYMENT_METHOD_LABELS = {
  check: 'Check',
  transfer: 'Bank transfer',
  card: 'Card',
  cash: 'Cash',
} as const;
export type PaymentMethod = keyof typeof PAYMENT_METHOD_LABELS;

interface InvoiceFacts {
  status: InvoiceStatus;
  totalCents: number;
  paidCents: number;
}

const VOID = 'This invoice is void.';
const DRAFT = 'This invoice has not been issued yet.';

export function whyNotEditInvoice({ status }: InvoiceFacts): Blocker {
  if (status === 'draft') return null;
  return status === 'void' ? VOID : 'This invoice has been issued. Credit it or void it instead.';
}

export function whyNotIssueInvoice({ status, totalCents }: InvoiceFacts): Blocker {
  if (status !== 'draft') return status === 'void' ? VOID : 'This invoice has been issued already.';
  return totalCents > 0 ? null : 'This invoice charges nothing.';
}

/** Only an invoice that is issued and not void can be mailed, settled or voided. */
export const whyNotInForce = ({ status }: InvoiceFacts): Blocker =>
  ({ draft: DRAFT, void: VOID, issued: null, paid: null })[status];

export const whyNotSettleInvoice = (invoice: InvoiceFacts): Blocker =>
  invoice.status === 'paid' ? 'Nothing is owed on this invoice.' : whyNotInForce(invoice);

export function whyNotVoidInvoice(invoice: InvoiceFacts): Blocker {
  return (
    whyNotInForce(invoice) ??
    (invoice.paidCents > 0 ? 'This invoice has payments. Reverse them first.' : null)
  );
}
