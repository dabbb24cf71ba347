import { Text, Textarea, TextInput } from '@mantine/core';
import {
  creditInput,
  type Invoice,
  invoicesApi as api,
  lineInput,
  paymentInput,
} from '../../../contract/invoices';
import { formatCents } from '../../../domain/money';
import { PAYMENT_METHOD_LABELS } from '../../../domain/rules/invoices';
import { useSend } from '../../api/hooks';
import { DayField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { MoneyField, NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastCentred, toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';

export interface InvoiceDialog {
  invoice: Invoice;
  close: () => void;
}

export function PaymentForm({ invoice, close }: InvoiceDialog) {
  const [send, { today }] = [useSend(), useDates()];
  const form = useRecordForm({
    initial: { amountCents: invoice.balanceCents, day: today(), method: 'check', reference: '' },
    schema: paymentInput,
    save: (body, options) => send(api.pay, { params: invoice, body }, options),
    onSaved({ name, balanceCents }) {
      toastSuccess(
        balanceCents > 0 ? `${formatCents(balanceCents)} is still owed` : `${name} is paid`,
      );
      close();
    },
  });
  return (
    <DialogForm form={form} submit="Record" onCancel={close}>
      <Pair>
        <MoneyField label="Amount" withAsterisk {...form.field('amountCents')} />
        <DayField label="Received" {...form.field('day')} />
        <ChoiceField label="Paid by" labels={PAYMENT_METHOD_LABELS} {...form.field('method')} />
        <TextInput label="Check or reference" {...form.field('reference')} />
      </Pair>
    </DialogForm>
  );
}

export function CreditForm({ invoice, close }: InvoiceDialog) {
  const send = useSend();
  const form = useRecordForm({
    initial: { amountCents: null, reason: '' },
    schema: creditInput,
    save: (body, options) => send(api.credit, { params: invoice, body }, options),
    onSaved: close,
  });
  return (
    <DialogForm form={form} submit="Credit" onCancel={close}>
      <MoneyField
        label="Amount"
        withAsterisk
        description={`${formatCents(invoice.balanceCents)} is owed.`}
        {...form.field('amountCents')}
      />
      <Textarea label="Reason" withAsterisk autosize minRows={2} {...form.field('reason')} />
    </DialogForm>
  );
}

export function LineForm({ invoice, close }: InvoiceDialog) {
  const [send, { today }] = [useSend(), useDates()];
  const form = useRecordForm({
    initial: { description: '', day: today(), quantity: 1, unit: '', priceCents: null },
    schema: lineInput,
    save: (body, options) => send(api.addLine, { params: invoice, body }, options),
    onSaved: close,
  });
  return (
    <DialogForm form={form} submit="Add" onCancel={close}>
      <TextInput label="Description" withAsterisk {...form.field('description')} />
      <Pair>
        <NumberField label="Quantity" withAsterisk {...form.field('quantity')} />
        <TextInput label="Unit" {...form.field('unit')} />
        <MoneyField label="Price of one" withAsterisk {...form.field('priceCents')} />
        <DayField label="Date" {...form.field('day')} />
      </Pair>
    </DialogForm>
  );
}

export function NoteForm({ invoice, close }: InvoiceDialog) {
  const send = useSend();
  const form = useRecordForm({
    initial: { notes: invoice.notes, version: invoice.version },
    schema: api.update.body,
    save: (body) => send(api.update, { params: invoice, body }),
    onSaved: close,
  });
  return (
    <DialogForm form={form} onCancel={close}>
      <Text c="dimmed">It is printed under the total.</Text>
      <Textarea label="Note" autosize minRows={3} {...form.field('notes')} />
    </DialogForm>
  );
}

export function MailForm({ invoice, close }: InvoiceDialog) {
  const send = useSend();
  const form = useRecordForm({
    initial: { to: invoice.customerEmail, message: '' },
    schema: api.mail.body,
    save: (body, options) => send(api.mail, { params: invoice, body }, options),
    onSaved({ delivery }) {
      close();
      if (delivery === 'sending') return toastSuccess(`${invoice.name} is on its way`);
      toastCentred(
        'The invoice is queued, not sent',
        'No mail server is set yet. It will go once one is set in System settings.',
      );
    },
  });
  return (
    <DialogForm form={form} submit="Send" onCancel={close}>
      <TextInput label="To" type="email" withAsterisk {...form.field('to')} />
      <Textarea label="Message" autosize minRows={2} {...form.field('message')} />
    </DialogForm>
  );
}
