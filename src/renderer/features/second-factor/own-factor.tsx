import { PasswordInput, Text } from '@mantine/core';
import { IconDeviceMobile } from '@tabler/icons-react';
import { useState } from 'react';
import type { Enrolment } from '../../../contract/core/problem';
import { secondFactorApi } from '../../../contract/second-factor';
import { useApi, useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastSuccess } from '../../ui/toasts';
import { CodeField } from './code-field';

function Confirm({ enrolment, close }: { enrolment: Enrolment; close: () => void }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { code: '' },
    schema: secondFactorApi.confirm.body,
    save: (body) => send(secondFactorApi.confirm, { body }),
    onSaved() {
      toastSuccess('Signing in now asks for a code');
      close();
    },
  });
  return (
    <DialogForm form={form} submit="Switch it on" onCancel={close}>
      <CodeField enrolment={enrolment} {...form.field('code')} />
    </DialogForm>
  );
}

function Change({ isOn, close }: { isOn: boolean; close: () => void }) {
  const [send, [enrolment, setEnrolment]] = [useSend(), useState<Enrolment>()];
  const form = useRecordForm({
    initial: { password: '' },
    schema: secondFactorApi.begin.body,
    async save(body) {
      if (!isOn) return setEnrolment(await send(secondFactorApi.begin, { body }));
      await send(secondFactorApi.remove, { body });
      toastSuccess('Signing in no longer asks for a code');
      close();
    },
  });
  if (enrolment) return <Confirm enrolment={enrolment} close={close} />;
  return (
    <DialogForm form={form} submit={isOn ? 'Switch it off' : 'Next'} onCancel={close}>
      <Text>
        With a second factor, signing in takes your password and a code from an app on your phone.
      </Text>
      <PasswordInput
        label="Present password"
        autoComplete="current-password"
        data-autofocus
        {...form.field('password')}
      />
    </DialogForm>
  );
}

export function OwnFactorButton() {
  const { data } = useApi(secondFactorApi.get, {});
  if (!data) return null;
  return (
    <ActionButton
      icon={IconDeviceMobile}
      blocker={data.isOn && data.isRequired ? 'Your access group requires it.' : null}
      onClick={() => openDialog('Second factor', (close) => <Change {...data} close={close} />)}
    >
      {data.isOn ? 'Remove second factor' : 'Add second factor'}
    </ActionButton>
  );
}
