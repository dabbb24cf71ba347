import { Anchor } from '@mantine/core';
import { callDesktop } from '../../api/desktop';
import { toastError } from '../../ui/toasts';

export const ShowInFolder = ({ path }: { path: string }) => (
  <Anchor
    component="button"
    type="button"
    c="inherit"
    underline="always"
    onClick={() => void callDesktop('showInFolder', path).catch(toastError)}
  >
    Show in folder
  </Anchor>
);
