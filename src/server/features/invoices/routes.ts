import { DONE } from '../../../contract/core/fields';
import { invoiceList, invoicesApi as api } from '../../../contract/invoices';
import { localDate } from '../../../domain/time';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { addLine, discardDraft, draftInvoice, removeLine, setInvoiceNotes } from './drafts';
import { issueInvoice, voidInvoice } from './operations';
import { reversePayment, settleInvoice } from './payments';
import { mailInvoice, printInvoice } from './print';
import { isOverdue, readInvoice, selectInvoices, toInvoiceRow } from './queries';

export const invoiceEndpoints = [
  ...listEndpoints(invoiceList, {
    table: 'invoices',
    isSmall: true,
    select: ({ db, now }, filters, { TIME_ZONE }) =>
      selectInvoices(db, localDate(now, TIME_ZONE))
        .where(isOneOf('status', filters.statuses))
        .where(isOneOf('customerId', filters.customerIds))
        .where(compares(isOverdue(localDate(now, TIME_ZONE)), '=', filters.isOverdue))
        .where(compares('issuedOn', '>=', filters.issuedFrom))
        .where(compares('issuedOn', '<=', filters.issuedTo)),
    sortBy: { name: 'invoices.sortKey', customer: 'customers.sortKey' },
    toRow: toInvoiceRow,
  }),
  handle(api.get, ({ db, params, now }) => readInvoice(db, params.id, now)),
  handle(api.history, ({ db, params }) => readHistory(db, 'invoice', params.id)),
  handle(api.print, async (call) =>
    printInvoice(call, await readInvoice(call.db, call.params.id, call.now)),
  ),
  handle(api.mail, (call) => mailInvoice(call, call.params.id, call.body)),
  handle(api.create, ({ write, body }) => write((w) => draftInvoice(w, body))),
  handle(api.update, ({ write, params, body }) =>
    write((w) => setInvoiceNotes(w, params.id, body)),
  ),
  handle(api.remove, ({ write, params, query }) =>
    write((w) => discardDraft(w, params.id, query.version)).then(() => DONE),
  ),
  handle(api.addLine, ({ write, params, body }) => write((w) => addLine(w, params.id, body))),
  handle(api.removeLine, ({ write, params }) =>
    write((w) => removeLine(w, params.id, params.lineId)),
  ),
  handle(api.issue, ({ write, params, body }) =>
    write((w) => issueInvoice(w, params.id, body.version)),
  ),
  handle(api.void, ({ write, params, body }) => write((w) => voidInvoice(w, params.id, body))),
  handle(api.pay, ({ write, params, body }) =>
    write((w) => settleInvoice(w, params.id, { ...body, kind: 'payment' })),
  ),
  handle(api.credit, ({ write, params, body: { reason: reference, ...body } }) =>
    write((w) => settleInvoice(w, params.id, { ...body, kind: 'credit', method: null, reference })),
  ),
  handle(api.reverse, ({ write, params, body }) =>
    write((w) => reversePayment(w, params.id, body)),
  ),
];
