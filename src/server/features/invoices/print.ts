import type { Invoice } from '../../../contract/invoices';
import type { Delivery } from '../../../contract/mail';
import { describePrice } from '../../../domain/billing/wording';
import { formatCents } from '../../../domain/money';
import { whyNotInForce } from '../../../domain/rules/invoices';
import { formatQuantity } from '../../../domain/stock/quantity';
import { formatDay } from '../../../domain/time';
import type { Caller, Download } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { storeFile } from '../../records/files';
import { enforce } from '../../records/refusal';
import { queueMail } from '../mail/operations';
import { readSettings } from '../settings/queries';
import { advanceInvoice, claimInvoice } from './operations';
import { readInvoice } from './queries';

const COLUMNS = [
  ...['Date', 'Place', 'Work'].map((label) => ({ label })),
  ...['Quantity', 'Price', 'Amount'].map((label) => ({ label, isFigure: true })),
];

const TITLES = { draft: 'Draft invoice', issued: 'Invoice', paid: 'Invoice', void: 'VOID invoice' };

export async function printInvoice(caller: Caller, invoice: Invoice): Promise<Download> {
  const { name, status, issuedOn, dueOn, paidCents, creditedCents } = invoice;
  const settings = await readSettings(caller.db);
  const day = (date: string) => formatDay(date, settings);
  const rows = invoice.lines.map((line) => [
    day(line.day),
    line.place,
    line.description,
    formatQuantity(line.quantity, line.unit),
    describePrice(line),
    formatCents(line.amountCents),
  ]);
  const sums = {
    Total: formatCents(invoice.totalCents),
    ...(paidCents > 0 && { Paid: formatCents(-paidCents) }),
    ...(creditedCents > 0 && { Credited: formatCents(-creditedCents) }),
    ...(status !== 'draft' && { 'Amount due': formatCents(invoice.balanceCents) }),
  };
  const howToPay = status === 'issued' || status === 'draft' ? settings.INVOICE_REMIT_TO : '';
  return paperFile(caller, name, {
    title: `${TITLES[status]} ${invoice.number ?? ''}`.trim(),
    caption: issuedOn ? `Issued ${day(issuedOn)}` : 'Not yet payable',
    parts: [
      {
        facts: {
          'Bill to': invoice.billTo,
          Due: status !== 'void' && dueOn && day(dueOn),
          'Void because': invoice.voidReason,
        },
      },
      { columns: COLUMNS, rows },
      { sums },
      ...(invoice.notes ? [{ text: invoice.notes }] : []),
      ...(howToPay ? [{ heading: 'How to pay', text: howToPay }] : []),
    ],
  });
}

export async function mailInvoice(
  caller: Caller,
  id: number,
  { to, message }: { to: string; message: string },
): Promise<{ delivery: Delivery }> {
  const invoice = await readInvoice(caller.db, id, caller.now);
  const { name, balanceCents, dueOn } = invoice;
  enforce(whyNotInForce(invoice));
  const { fileName, bytes } = await printInvoice(caller, invoice);
  const sha256 = await storeFile(caller.services.database, bytes, caller.now);
  const settings = await readSettings(caller.db);
  const isOwed = balanceCents > 0 && dueOn;
  const paragraphs = [
    message,
    `Invoice ${name} for ${formatCents(invoice.totalCents)} is attached.`,
    isOwed
      ? `${formatCents(balanceCents)} is due by ${formatDay(dueOn, settings)}.`
      : 'Nothing is owed on it. Thank you.',
    isOwed && settings.INVOICE_REMIT_TO,
    settings.DISTRICT_NAME,
  ];
  return caller.write(async (write) => {
    // The PDF was made outside the transaction, so the invoice must still be as it was then.
    const before = await claimInvoice(write, id, invoice.version);
    await advanceInvoice(write, before, 'mailed', { mailedAt: write.now, mailedTo: to });
    const letter = {
      to,
      subject: `Invoice ${name} from ${settings.DISTRICT_NAME}`,
      text: paragraphs.filter(Boolean).join('\n\n'),
      attachment: { fileName, sha256 },
    };
    return { delivery: await queueMail(write, letter) };
  });
}
