import { Text, Textarea } from '@mantine/core';
import {
  dispatchApi,
  reportMailInput,
  type RequestReport,
  reviewInput,
  statusInput,
} from '../../../contract/dispatch';
import type { ServiceRequest } from '../../../contract/service-requests';
import { requestNumber } from '../../../domain/rules/service-requests';
import { useApi, useSend } from '../../api/hooks';
import { useLookups } from '../../api/session';
import { IdField } from '../../ui/form/fields';
import { FilteredInput } from '../../ui/form/filtered-input';
import { DialogForm } from '../../ui/form/form';
import { OptionField } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastNotice, toastSuccess } from '../../ui/toasts';
import { whoReads } from './replies';

export interface StepProps {
  request: ServiceRequest;
  close: () => void;
}

export function ReviewDialog({ request, close }: StepProps) {
  const send = useSend();
  const supervisors = useApi(dispatchApi.supervisors, {}).data ?? [];
  const supervisorId = supervisors.find(({ isOwnManager }) => isOwnManager)?.id ?? null;
  const form = useRecordForm({
    initial: { version: request.version, supervisorId, message: '' },
    schema: reviewInput,
    save: (body) => send(dispatchApi.askForReview, { params: request, body }),
    onSaved() {
      close();
      toastSuccess('Request sent successfully');
    },
  });
  return (
    <DialogForm form={form} submit="Send" onCancel={close}>
      <IdField
        label="Supervisor"
        withAsterisk
        records={supervisors}
        {...form.field('supervisorId')}
      />
      <Textarea label="Message" data-autofocus autosize minRows={2} {...form.field('message')} />
    </DialogForm>
  );
}

/** Closes a request, or moves it among the statuses that are not closed. */
export function StatusDialog({ request, close, isClosing }: StepProps & { isClosing: boolean }) {
  const send = useSend();
  const statuses = useLookups().requestStatuses.filter(
    ({ id, stage }) => (stage === 'closed') === isClosing && id !== request.statusId,
  );
  const form = useRecordForm({
    initial: {
      version: request.version,
      statusId: statuses[0]?.id ?? null,
      outcomeId: null,
      message: '',
    },
    schema: statusInput,
    save: (body) => send(dispatchApi.setStatus, { params: request, body }),
    onSaved({ status }) {
      close();
      toastSuccess(`${requestNumber(request)}: ${status}`);
    },
  });
  return (
    <DialogForm form={form} submit={isClosing ? 'Close request' : 'Save'} onCancel={close}>
      {(!isClosing || statuses.length !== 1) && (
        <IdField label="Status" withAsterisk records={statuses} {...form.field('statusId')} />
      )}
      {isClosing && (
        <>
          <OptionField
            label="Outcome"
            withAsterisk
            list="requestOutcomes"
            {...form.field('outcomeId')}
          />
          <Textarea
            label="Message to the resident"
            description={whoReads(request)}
            autosize
            minRows={2}
            {...form.field('message')}
          />
        </>
      )}
    </DialogForm>
  );
}

export function MailReportDialog({
  request,
  report,
  close,
}: StepProps & { report: RequestReport }) {
  const send = useSend();
  const params = { id: request.id, report };
  const form = useRecordForm({
    initial: { to: request.callerEmail, message: '' },
    schema: reportMailInput,
    save: (body, options) => send(dispatchApi.mailReport, { params, body }, options),
    onSaved({ delivery }) {
      close();
      if (delivery === 'sending') toastSuccess('Report sent successfully');
      else toastNotice('The report is queued, not sent: no mail server is set yet.');
    },
  });
  return (
    <DialogForm form={form} submit="Send" onCancel={close}>
      <FilteredInput label="To" withAsterisk validator="email" {...form.field('to')} />
      <Textarea label="Message" autosize minRows={2} {...form.field('message')} />
      <Text size="xs" c="dimmed">
        The report names the caller. It holds no office notes and no gate code.
      </Text>
    </DialogForm>
  );
}
