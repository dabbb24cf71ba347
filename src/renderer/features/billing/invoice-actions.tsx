import {
  IconBan,
  IconCash,
  IconFileTypePdf,
  IconMail,
  IconNote,
  IconPlus,
  IconReceiptRefund,
  IconSend,
} from '@tabler/icons-react';
import type { ComponentType } from 'react';
import { useNavigate } from 'react-router';
import { type Invoice, invoicesApi as api } from '../../../contract/invoices';
import { formatCents } from '../../../domain/money';
import {
  whyNotIssueInvoice,
  whyNotSettleInvoice,
  whyNotVoidInvoice,
} from '../../../domain/rules/invoices';
import { download } from '../../api/download';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { confirm } from '../../ui/confirm';
import { openDialog } from '../../ui/dialogs';
import { paths } from '../../ui/paths';
import { askForReason } from '../../ui/form/reason-dialog';
import { DeleteButton } from '../../ui/record-buttons';
import { toastSuccess } from '../../ui/toasts';
import {
  CreditForm,
  type InvoiceDialog,
  LineForm,
  MailForm,
  NoteForm,
  PaymentForm,
} from './invoice-dialogs';

const opening = (invoice: Invoice, title: string, Form: ComponentType<InvoiceDialog>) => ({
  children: title,
  onClick: () => openDialog(title, (close) => <Form invoice={invoice} close={close} />),
});

function DraftActions({ invoice }: { invoice: Invoice }) {
  const [send, navigate] = [useSend(), useNavigate()];
  async function issue() {
    const { totalCents, customer, version } = invoice;
    const message = `Issue this invoice of ${formatCents(totalCents)} to ${customer}? Its lines cannot change afterwards.`;
    if (!(await confirm({ message }))) return;
    toastSuccess(`Issued ${(await send(api.issue, { params: invoice, body: { version } })).name}`);
  }
  return (
    <>
      <ActionButton
        primary
        needs={api.issue}
        icon={IconSend}
        blocker={whyNotIssueInvoice(invoice)}
        onClick={issue}
      >
        Issue
      </ActionButton>
      <ActionButton
        needs={api.addLine}
        icon={IconPlus}
        {...opening(invoice, 'Add a charge', LineForm)}
      />
      <ActionButton needs={api.update} icon={IconNote} {...opening(invoice, 'Note', NoteForm)} />
      <DeleteButton
        records={[invoice]}
        route={api.remove}
        consequence="Its work can then be billed again."
        onDone={() => void navigate(paths.invoices, { replace: true })}
      />
    </>
  );
}

function IssuedActions({ invoice }: { invoice: Invoice }) {
  const [send, blocker] = [useSend(), whyNotSettleInvoice(invoice)];
  const askToVoid = () =>
    askForReason({
      title: `Void ${invoice.name}`,
      verb: 'Void',
      consequence: 'It keeps its number, and its work can be corrected and billed again.',
      schema: api.void.body.pick({ reason: true }),
      act: (reason) =>
        send(api.void, { params: invoice, body: { version: invoice.version, reason } }),
    });
  return (
    <>
      <ActionButton
        primary
        needs={api.pay}
        icon={IconCash}
        blocker={blocker}
        {...opening(invoice, 'Record payment', PaymentForm)}
      />
      <ActionButton needs={api.mail} icon={IconMail} {...opening(invoice, 'E-mail', MailForm)} />
      <ActionButton
        needs={api.credit}
        icon={IconReceiptRefund}
        blocker={blocker}
        {...opening(invoice, 'Credit', CreditForm)}
      />
      <ActionButton
        needs={api.void}
        icon={IconBan}
        blocker={whyNotVoidInvoice(invoice)}
        onClick={askToVoid}
      >
        Void
      </ActionButton>
    </>
  );
}

export function InvoiceActions({ invoice }: { invoice: Invoice }) {
  const { id, status } = invoice;
  return (
    <>
      {status === 'draft' && <DraftActions invoice={invoice} />}
      {(status === 'issued' || status === 'paid') && <IssuedActions invoice={invoice} />}
      <ActionButton
        needs={api.print}
        icon={IconFileTypePdf}
        onClick={() => download(api.print, { params: { id } })}
      >
        PDF
      </ActionButton>
    </>
  );
}
