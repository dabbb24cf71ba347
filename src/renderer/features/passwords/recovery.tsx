import { Alert, Anchor, TextInput } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import { useState } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { passwordsApi, RESET_MAIL_COMING } from '../../../contract/passwords';
import { useApi, useSend } from '../../api/hooks';
import { Doorway, DoorwayForm } from '../../ui/doorway';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Failure, Waiting } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { solveBotCheck } from './bot-check';
import { newPassword, NewPasswordFields, NO_PASSWORD } from './new-password';

const link = (to: string, label: string) => (
  <Anchor component={Link} to={to} ta="center">
    {label}
  </Anchor>
);

export function ForgotPassword() {
  const send = useSend();
  const [isSent, setSent] = useState(false);
  const form = useRecordForm({
    initial: { username: '' },
    schema: passwordsApi.forgot.body.pick({ username: true }),
    save: async (input) =>
      send(passwordsApi.forgot, { body: { ...input, botSolution: await solveBotCheck() } }),
    onSaved: () => setSent(true),
  });
  return (
    <Doorway title="Forgot your password?">
      {isSent ? (
        <Alert icon={<IconMail size={18} />} role="status">
          {RESET_MAIL_COMING}, if that account has an address. One is sent at most every hour. If
          none comes, ask an administrator.
        </Alert>
      ) : (
        <DoorwayForm form={form} submit="Send me a link">
          <TextInput
            label="Username"
            autoComplete="username"
            autoCapitalize="none"
            autoFocus
            {...form.field('username')}
          />
        </DoorwayForm>
      )}
      {link('/signin', 'Back to sign-in')}
    </Doorway>
  );
}

export function ResetPassword() {
  const [send, navigate, token] = [useSend(), useNavigate(), useLocation().hash.slice(1, 101)];
  const { current: account, error } = useApi(passwordsApi.checkLink, { body: { token } });
  const form = useRecordForm({
    initial: NO_PASSWORD,
    schema: newPassword,
    save: ({ password }) => send(passwordsApi.reset, { body: { token, password } }),
    onSaved() {
      toastSuccess('Your password is set. Sign in with it.', { stays: true });
      void navigate('/signin', { replace: true, state: { username: account?.username } });
    },
  });
  return (
    <Doorway title={account?.isInvited ? 'Choose your password' : 'Reset your password'}>
      {error && <Failure>{error.detail}</Failure>}
      {error && link('/forgotpassword', 'Ask for a new link')}
      {!account && !error && <Waiting />}
      {account && (
        <DoorwayForm form={form} submit="Set password">
          <TextInput label="Username" autoComplete="username" readOnly value={account.username} />
          <NewPasswordFields field={form.field} />
        </DoorwayForm>
      )}
    </Doorway>
  );
}
