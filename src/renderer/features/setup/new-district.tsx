import { Divider, PasswordInput, TextInput } from '@mantine/core';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import { newDistrict, setupApi } from '../../../contract/setup';
import { round } from '../../../domain/units';
import { useSend } from '../../api/hooks';
import { useForget } from '../../api/use-forget';
import { Doorway } from '../../ui/doorway';
import { TimeZoneField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { paths } from '../../ui/paths';
import { CountyField } from './county-field';

export const CODE_FIELD = {
  label: 'Setup code',
  withAsterisk: true,
  description: 'The server printed it when it started.',
};

const schema = newDistrict
  .extend({ again: z.string() })
  .refine((values) => values.again === values.administrator.password, {
    path: ['again'],
    error: 'The passwords differ',
  });

/** The code is null at the server's own machine, where none is needed. */
export function NewDistrict({ code, onBack }: { code: string | null; onBack: () => void }) {
  const [send, navigate, forget] = [useSend(), useNavigate(), useForget()];
  const form = useRecordForm({
    initial: {
      code: code ?? '',
      name: '',
      timeZone: 'America/New_York',
      latitude: null as number | null,
      longitude: null as number | null,
      administrator: { firstName: '', lastName: '', username: '', password: '' },
      again: '',
    },
    schema,
    save: (body) => send(setupApi.district, { body }),
    onSaved() {
      forget();
      void navigate(paths.map);
    },
  });
  return (
    <Doorway
      title="Set up your district"
      subtitle="The name, time zone and centre can be changed later"
      width={520}
    >
      <DialogForm form={form} submit="Create district" onCancel={onBack}>
        {code !== null && <TextInput {...CODE_FIELD} {...form.field('code')} />}
        <TextInput label="District name" withAsterisk autoFocus {...form.field('name')} />
        <TimeZoneField label="Time zone" withAsterisk {...form.field('timeZone')} />
        <CountyField
          onPick={([x, y]) => form.set({ latitude: round(y, 4), longitude: round(x, 4) })}
        />
        <Pair>
          <NumberField
            label="Map centre latitude"
            withAsterisk
            allowNegative
            unit="°"
            description="Such as 26.4"
            {...form.field('latitude')}
          />
          <NumberField
            label="Map centre longitude"
            withAsterisk
            allowNegative
            unit="°"
            description="West is negative, such as -81.4"
            {...form.field('longitude')}
          />
        </Pair>
        <Divider label="First administrator" labelPosition="left" mt={4} />
        <Pair>
          <TextInput label="First name" withAsterisk {...form.field('administrator.firstName')} />
          <TextInput label="Last name" {...form.field('administrator.lastName')} />
        </Pair>
        <TextInput
          label="Username"
          withAsterisk
          autoComplete="username"
          {...form.field('administrator.username')}
        />
        <Pair>
          <PasswordInput
            label="Password"
            withAsterisk
            autoComplete="new-password"
            description="8 characters or more"
            {...form.field('administrator.password')}
          />
          <PasswordInput
            label="Password again"
            withAsterisk
            autoComplete="new-password"
            {...form.field('again')}
          />
        </Pair>
      </DialogForm>
    </Doorway>
  );
}
