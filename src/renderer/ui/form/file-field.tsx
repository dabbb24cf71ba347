import { Anchor, Button, FileButton, Group, Input, Text } from '@mantine/core';
import { type ReactNode, useContext, useRef, useState } from 'react';
import type { FileRoutes } from '../../../contract/core/uploads';
import { download } from '../../api/download';
import { useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { toastError } from '../toasts';
import { HoldContext } from './form';

interface Props {
  routes: FileRoutes;
  label: string;
  value?: number | null;
  /** The document that the saved record has. */
  saved: { id: number; uploadId: unknown; name: unknown } | undefined;
  error?: ReactNode;
  onChange: (uploadId: number | null) => void;
}

export function FileField({ routes, label, value = null, saved, error, onChange }: Props) {
  const [send, can] = [useSend(), useCan()];
  const [chosen, setChosen] = useState({ name: 'A new file', isSending: false });
  const [hold, reset] = [useContext(HoldContext), useRef<() => void>(null)];
  async function attach(file: File | null) {
    if (!file) return;
    setChosen({ ...chosen, isSending: true });
    hold('Please wait until the file has been sent.');
    try {
      onChange((await send(routes.upload, { query: { name: file.name }, body: file })).id);
      setChosen({ name: file.name, isSending: false });
    } catch (failure) {
      setChosen({ ...chosen, isSending: false });
      toastError(failure);
    }
    hold(null);
    reset.current?.();
  }
  // A link, since the buttons of a form that may only be read are all disabled.
  const name =
    saved && value !== null && value === saved.uploadId ? (
      <Anchor
        href="#download"
        truncate
        onClick={(event) => {
          event.preventDefault();
          download(routes.download, { params: { id: saved.id, uploadId: value } }).catch(
            toastError,
          );
        }}
      >
        {saved.name as string}
      </Anchor>
    ) : (
      <Text c={value ? undefined : 'dimmed'} truncate>
        {value ? chosen.name : 'None attached'}
      </Text>
    );
  return (
    <Input.Wrapper label={label} labelElement="div" error={error} role="group" aria-label={label}>
      <Group gap={8} wrap="nowrap" mih={36}>
        {can(routes.upload) && (
          <FileButton resetRef={reset} onChange={(file) => void attach(file)}>
            {(props) => (
              <Button variant="default" flex="none" loading={chosen.isSending} {...props}>
                {value ? 'Replace' : 'Attach'}
              </Button>
            )}
          </FileButton>
        )}
        {name}
        {value !== null && (
          <Button variant="subtle" color="gray" flex="none" onClick={() => onChange(null)}>
            Remove
          </Button>
        )}
      </Group>
    </Input.Wrapper>
  );
}
