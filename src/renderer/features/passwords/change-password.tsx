import { PasswordInput } from '@mantine/core';
import { passwordsApi } from '../../../contract/passwords';
import { useSend } from '../../api/hooks';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastSuccess } from '../../ui/toasts';
import { newPassword, NewPasswordFields, NO_PASSWORD } from './new-password';

const { currentPassword } = passwordsApi.change.body.shape;

function ChangePassword({ close }: { close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { currentPassword: '', ...NO_PASSWORD },
    schema: newPassword.safeExtend({ currentPassword }),
    save: ({ confirmation: _, ...body }) => send(passwordsApi.change, { body }),
    onSaved() {
      toastSuccess('Password changed. Your other sign-ins have ended.');
      close();
    },
  });
  return (
    <DialogForm form={form} submit="Change password" onCancel={close}>
      <PasswordInput
        label="Present password"
        autoComplete="current-password"
        data-autofocus
        {...form.field('currentPassword')}
      />
      <NewPasswordFields field={form.field} />
    </DialogForm>
  );
}

export const openChangePassword = () =>
  openDialog('Change password', (close) => <ChangePassword close={close} />);
