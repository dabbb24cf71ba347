import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';
import { randomKey } from '../api/request';

/** A click beside a dialog does not close it, since that would lose what was typed. */
export function openDialog(
  title: string,
  render: (close: () => void) => ReactNode,
  size = 450,
): void {
  const modalId = randomKey();
  modals.open({
    modalId,
    title,
    size,
    closeOnClickOutside: false,
    children: render(() => modals.close(modalId)),
  });
}

/** Whether a key press is meant for a field or a dialog, rather than for a screen's shortcuts. */
export function isBusyTyping({ target }: KeyboardEvent): boolean {
  const inField =
    target instanceof Element && target.matches('textarea, select, input:not([type=checkbox])');
  return inField || document.querySelector('[role=dialog], [role=menu]') !== null;
}
