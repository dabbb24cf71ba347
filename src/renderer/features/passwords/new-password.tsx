import { PasswordInput } from '@mantine/core';
import { z } from 'zod';
import { password } from '../../../contract/users';
import type { RecordForm } from '../../ui/form/use-record-form';

export const NO_PASSWORD = { password: '', confirmation: '' };

export const newPassword = z
  .object({ password, confirmation: z.string() })
  .refine((typed) => typed.password === typed.confirmation, {
    path: ['confirmation'],
    error: 'The two passwords are not the same',
  });

export function NewPasswordFields({ field }: Pick<RecordForm<typeof NO_PASSWORD>, 'field'>) {
  return (
    <>
      <PasswordInput
        label="New password"
        description="8 to 128 characters. A few words together are best."
        autoComplete="new-password"
        {...field('password')}
      />
      <PasswordInput
        label="Confirm password"
        autoComplete="new-password"
        {...field('confirmation')}
      />
    </>
  );
}
