import { Button, FileButton, Group, Input } from '@mantine/core';
import { useRef } from 'react';
import { logoApi } from '../../../contract/settings';
import { useSend } from '../../api/hooks';
import { useSession } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { DistrictLogo } from '../../ui/logo';
import { toastError, toastSuccess } from '../../ui/toasts';

export function LogoField() {
  const [send, { logo }] = [useSend(), useSession()];
  const reset = useRef<() => void>(null);
  function set(body: File | null) {
    if (body) void send(logoApi.set, { body }).then(() => toastSuccess('Logo saved'), toastError);
    reset.current?.();
  }
  return (
    <Input.Wrapper
      label="Logo"
      labelElement="div"
      description="A PNG or JPEG of up to 1 MB, for the header, the sign-in page and PDFs. It is saved at once."
    >
      <Group gap={8} my={6}>
        {logo && <DistrictLogo checksum={logo} height={48} />}
        <FileButton resetRef={reset} accept="image/png,image/jpeg" onChange={set}>
          {(props) => (
            <Button variant="default" {...props}>
              Choose file
            </Button>
          )}
        </FileButton>
        {logo && <ActionButton onClick={() => send(logoApi.remove, {})}>Remove logo</ActionButton>}
      </Group>
    </Input.Wrapper>
  );
}
