import { Stack, Textarea } from '@mantine/core';
import { activitiesApi } from '../../../contract/activities';
import type { BlockRow } from '../../../contract/blocks';
import { alertInput, type PlanRequest, planRequestsApi } from '../../../contract/plan-requests';
import { whyNotWithoutActivity } from '../../../domain/rules/plan-requests';
import { formatAcres } from '../../../domain/units';
import { type SendOptions, useApi, useSend } from '../../api/hooks';
import { openDialog } from '../../ui/dialogs';
import { Facts } from '../../ui/facts';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Loaded, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { StartActivityForm } from '../activities/activity-panel';

interface AlertProps {
  draft: string;
  message: string;
  save: (alertMessage: string, options: SendOptions) => Promise<unknown>;
  close: () => void;
}

function AlertForm({ draft, message, save, close }: AlertProps) {
  const form = useRecordForm({
    draft,
    initial: { alertMessage: message },
    schema: alertInput,
    save: ({ alertMessage }, options) => save(alertMessage, options),
    onSaved: close,
  });
  const cancel = () => {
    form.forget();
    close();
  };
  return (
    <DialogForm form={form} onCancel={cancel}>
      <Textarea
        label="Alert message"
        withAsterisk
        autosize
        minRows={3}
        autoFocus
        data-autofocus
        description="What was found, for the supervisor who decides."
        {...form.field('alertMessage')}
      />
    </DialogForm>
  );
}

/** A request belongs to a running activity, so without one the dialog first offers to start it. */
function NewRequest({ block, close }: { block: BlockRow; close: () => void }) {
  const send = useSend();
  async function save(alertMessage: string, options: SendOptions) {
    await send(planRequestsApi.create, { body: { blockId: block.id, alertMessage } }, options);
    toastSuccess('Request sent successfully');
  }
  return (
    <Stack gap="sm">
      <Facts items={{ Block: block.name, Area: formatAcres(block.acres) }} />
      <Loaded query={useApi(activitiesApi.current, {})}>
        {(activity) => {
          const blocker = whyNotWithoutActivity(activity !== null);
          if (!blocker)
            return (
              <AlertForm draft={`request for ${block.id}`} message="" save={save} close={close} />
            );
          return (
            <>
              <Warnings items={[`${blocker}. A request is part of one.`]} />
              <StartActivityForm onCancel={close} />
            </>
          );
        }}
      </Loaded>
    </Stack>
  );
}

function EditAlert({ request, close }: { request: PlanRequest; close: () => void }) {
  const send = useSend();
  const { id, version } = request;
  async function save(alertMessage: string) {
    await send(planRequestsApi.update, { params: { id }, body: { alertMessage, version } });
    toastSuccess('Alert message saved');
  }
  return (
    <AlertForm draft={`request ${id}`} message={request.alertMessage} save={save} close={close} />
  );
}

export const openRequestForm = (block: BlockRow) =>
  openDialog('Request Treatment Plan', (close) => <NewRequest block={block} close={close} />);
export const openAlertForm = (request: PlanRequest) =>
  openDialog('Edit alert message', (close) => <EditAlert request={request} close={close} />);
