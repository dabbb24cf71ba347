import { IconSend } from '@tabler/icons-react';
import { mailApi } from '../../../contract/mail';
import { useSend } from '../../api/hooks';
import { useSession } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { FilteredInput } from '../../ui/form/filtered-input';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastSuccess } from '../../ui/toasts';
import { SAVE_FIRST } from '../../ui/unsaved';

function TestMailForm({ close }: { close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { to: useSession().user.email },
    schema: mailApi.test.body,
    save: (body) => send(mailApi.test, { body }),
    onSaved() {
      toastSuccess('The mail server took the test mail');
      close();
    },
  });
  return (
    <DialogForm form={form} submit="Send" onCancel={close}>
      <FilteredInput
        label="Send it to"
        validator="email"
        withAsterisk
        data-autofocus
        {...form.field('to')}
      />
    </DialogForm>
  );
}

export const TestMail = ({ isSaved }: { isSaved: boolean }) => (
  <ActionButton
    needs={mailApi.test}
    icon={IconSend}
    w="fit-content"
    blocker={isSaved ? null : SAVE_FIRST}
    onClick={() => openDialog('Send test mail', (close) => <TestMailForm close={close} />)}
  >
    Send test mail
  </ActionButton>
);
