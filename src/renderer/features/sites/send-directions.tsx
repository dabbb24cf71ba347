import { Textarea } from '@mantine/core';
import { IconDirections } from '@tabler/icons-react';
import { directionsApi, directionsInput } from '../../../contract/directions';
import { dispatchApi, requestDirectionsInput } from '../../../contract/dispatch';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { OptionsField } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastCentred, toastSuccess } from '../../ui/toasts';

type Places = { siteIds: number[] } | { requestIds: number[] };

function DirectionsDialog({ places, close }: { places: Places; close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { userIds: [] as number[], message: '' },
    schema: directionsInput.omit({ siteIds: true }),
    save: (given, options) =>
      'siteIds' in places
        ? send(directionsApi.send, { body: { ...given, ...places } }, options)
        : send(dispatchApi.sendDirections, { body: { ...given, ...places } }, options),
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

/** Opens the dialog that mails the way to sites or to service requests, in the order given. */
export function SendDirections(places: Places) {
  const [route, { error }] =
    'siteIds' in places
      ? [directionsApi.send, directionsInput.shape.siteIds.safeParse(places.siteIds)]
      : [
          dispatchApi.sendDirections,
          requestDirectionsInput.shape.requestIds.safeParse(places.requestIds),
        ];
  return (
    <ActionButton
      needs={route}
      icon={IconDirections}
      blocker={error?.issues[0]?.message}
      onClick={() =>
        openDialog(
          'Send Directions',
          (close) => <DirectionsDialog places={places} close={close} />,
          380,
        )
      }
    >
      Send Directions
    </ActionButton>
  );
}
