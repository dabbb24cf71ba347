import type { InvoiceRow } from '../../../contract/invoices';
import { INVOICE_STATUS_LABELS } from '../../../domain/rules/invoices';
import { badgeFor } from '../../ui/status';

const Badge = badgeFor({ ...INVOICE_STATUS_LABELS, overdue: 'Overdue' });

export const InvoiceBadge = ({ invoice }: { invoice: InvoiceRow }) => (
  <Badge status={invoice.isOverdue ? 'overdue' : invoice.status} />
);
