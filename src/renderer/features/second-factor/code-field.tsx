import { Code, Stack, Text, TextInput, type TextInputProps } from '@mantine/core';
import type { Enrolment } from '../../../contract/core/problem';

/** With an enrolment, it first shows the key that the app needs. */
export function CodeField({ enrolment, ...props }: TextInputProps & { enrolment?: Enrolment }) {
  return (
    <>
      {enrolment && (
        <Stack gap={6} align="center">
          <Text>
            Scan this with an authenticator app on your phone, or type the key into it. Then enter
            the code that it shows.
          </Text>
          <img
            alt="The key as a QR code"
            width={180}
            src={`data:image/svg+xml,${encodeURIComponent(enrolment.qrCode)}`}
          />
          <Code>{enrolment.secret.replace(/.{4}(?=.)/g, '$& ')}</Code>
        </Stack>
      )}
      <TextInput
        label="Code from your authenticator app"
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
        {...props}
      />
    </>
  );
}
