import { CloseButton, Text } from '@mantine/core';
import { type Invoice, invoicesApi as api } from '../../../contract/invoices';
import { MASTERS } from '../../../contract/masters';
import { formatCents } from '../../../domain/money';
import { PAYMENT_METHOD_LABELS } from '../../../domain/rules/invoices';
import { useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { Facts, Figures, RelatedRow } from '../../ui/facts';
import { WithHistory } from '../../ui/history';
import { LinkTo } from '../../ui/link-to';
import { Page, Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { askForReason } from '../../ui/form/reason-dialog';
import { toastError } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { InvoiceActions } from './invoice-actions';
import { InvoiceBadge } from './invoice-badge';
import { LineTable } from './line-table';

function Payments({ invoice }: { invoice: Invoice }) {
  const [send, { day }] = [useSend(), useDates()];
  const reverse = ({ id: paymentId, kind, amountCents }: Invoice['payments'][number]) =>
    askForReason({
      title: `Reverse this ${kind}`,
      verb: 'Reverse',
      consequence: `${formatCents(amountCents)} will be owed again.`,
      schema: api.reverse.body.pick({ reason: true }),
      act: (reason) => send(api.reverse, { params: invoice, body: { paymentId, reason } }),
    });
  return (
    <Section title="Payments and credits">
      {invoice.payments.map((entry) => {
        const { id, method, reference, createdBy, reversedAt } = entry;
        const how = method ? PAYMENT_METHOD_LABELS[method] : 'Credit';
        const name = [day(entry.day), how, reference, createdBy].filter(Boolean).join(' · ');
        return (
          <RelatedRow key={id} name={name}>
            {reversedAt && `Reversed: ${entry.reversalReason}`}
            <Text td={reversedAt ? 'line-through' : undefined}>
              {formatCents(entry.amountCents)}
            </Text>
            {!reversedAt && invoice.status !== 'void' && (
              <ActionButton needs={api.reverse} size="compact-xs" onClick={() => reverse(entry)}>
                Reverse
              </ActionButton>
            )}
          </RelatedRow>
        );
      })}
    </Section>
  );
}

export function InvoiceScreen({ invoice }: { invoice: Invoice }) {
  const [send, can, { day, date, dateTime }] = [useSend(), useCan(), useDates()];
  const { id, status, issuedOn, dueOn, mailedAt, customerId, billTo } = invoice;
  const takeOff = (line: Invoice['lines'][number]) => (
    <CloseButton
      size="sm"
      aria-label={`Take off ${line.description} of ${day(line.day)}, with the rest of its job`}
      onClick={() =>
        void send(api.removeLine, { params: { id, lineId: line.id } }).catch(toastError)
      }
    />
  );
  return (
    <Page
      name={invoice.name}
      parent={{ label: 'Invoices', to: paths.invoices }}
      badges={<InvoiceBadge invoice={invoice} />}
      actions={<InvoiceActions invoice={invoice} />}
    >
      <WithHistory route={api.history} id={id}>
        <Scroll>
          <Figures
            items={{
              Total: formatCents(invoice.totalCents),
              ...(status !== 'draft' && {
                Paid: formatCents(invoice.paidCents),
                Credited: formatCents(invoice.creditedCents),
                Owed: formatCents(invoice.balanceCents),
              }),
            }}
          />
          <Facts
            items={{
              Customer: can(MASTERS.customers.get) && (
                <LinkTo to={paths.master(MASTERS.customers, customerId)}>{invoice.customer}</LinkTo>
              ),
              'Bill to': billTo,
              Drafted: `${invoice.createdBy}, ${date(invoice.createdAt)}`,
              Issued: issuedOn && day(issuedOn),
              Due: dueOn && day(dueOn),
              Mailed: mailedAt && `${invoice.mailedTo}, ${dateTime(mailedAt)}`,
              Note: invoice.notes,
              'Void because': invoice.voidReason,
            }}
          />
          <Payments invoice={invoice} />
          <LineTable
            lines={invoice.lines}
            action={status === 'draft' && can(api.removeLine) && takeOff}
          />
        </Scroll>
      </WithHistory>
    </Page>
  );
}
