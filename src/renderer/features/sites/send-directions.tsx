import { Textarea } from '@mantine/core';
import { IconDirections } from '@tabler/icons-react';
import { directionsApi, directionsInput } from '../../../contract/directions';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { OptionsField } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastCentred, toastSuccess } from '../../ui/toasts';

function DirectionsDialog({ siteIds, close }: { siteIds: number[]; close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { siteIds, userIds: [] as number[], message: '' },
    schema: directionsInput,
    save: (body, options) => send(directionsApi.send, { body }, options),
    onSaved({ delivery }) {
      close();
      if (delivery === 'sending') return toastSuccess('Directions sent successfully');
      toastCentred(
        'The directions are queued, not sent',
        'No mail server is set yet. They will go once one is set in System settings.',
      );
    },
  });
  return (
    <DialogForm form={form} submit="Send" onCancel={close}>
      <OptionsField
        label="Users"
        withAsterisk
        placeholder="Select User ..."
        list="users"
        {...form.field('userIds')}
      />
      <Textarea label="Message" autosize minRows={2} {...form.field('message')} />
    </DialogForm>
  );
}

/** Opens the dialog that mails the way to one site or many, in the order given. */
export function SendDirections({ siteIds }: { siteIds: number[] }) {
  return (
    <ActionButton
      needs={directionsApi.send}
      icon={IconDirections}
      blocker={directionsInput.shape.siteIds.safeParse(siteIds).error?.issues[0]?.message}
      onClick={() =>
        openDialog(
          'Send Directions',
          (close) => <DirectionsDialog siteIds={siteIds} close={close} />,
          380,
        )
      }
    >
      Send Directions
    </ActionButton>
  );
}
