import type { Generated } from 'kysely';
import type { BilledLine } from '../../../contract/invoices';
import type { InvoiceStatus, PaymentMethod } from '../../../domain/rules/invoices';
import type { Authored, Searchable, Versioned } from '../../db/tables';

interface Invoices extends Versioned, Searchable, Authored {
  customerId: number;
  status: InvoiceStatus;
  notes: Generated<string>;
  /** From here to `dueOn`: set on issue. */
  serial: number | null;
  number: string | null;
  billTo: string | null;
  issuedOn: string | null;
  dueOn: string | null;
  totalCents: Generated<number>;
  paidCents: Generated<number>;
  creditedCents: Generated<number>;
  voidReason: Generated<string>;
  mailedAt: string | null;
  mailedTo: string | null;
}

interface InvoicePayments extends Authored {
  id: Generated<number>;
  invoiceId: number;
  kind: 'payment' | 'credit';
  day: string;
  amountCents: number;
  method: PaymentMethod | null;
  reference: string;
  reversedAt: string | null;
  reversalReason: Generated<string>;
}

declare module '../../db/tables' {
  interface Tables {
    invoices: Invoices;
    /** The quantity is in millionths. */
    invoiceLines: Omit<BilledLine, 'operationKind'> & { id: Generated<number>; invoiceId: number };
    /** Holds work only while its invoice is live. A void invoice keeps just its lines. */
    billedWork: { invoiceId: number; operationId: number | null; tireCollectionId: number | null };
    invoicePayments: InvoicePayments;
  }
}
