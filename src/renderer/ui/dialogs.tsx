import { Stack, Text } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';
import { randomKey } from '../api/request';
import { Message } from './use-messages';

interface Question {
  title?: string;
  message?: string;
  /** Shown under the message, such as the map layer that it is about. */
  content?: ReactNode;
  /** Names a destructive action, in place of Yes and No. */
  destroy?: string;
}

export function confirm({
  title = 'Alert',
  message = 'Are you sure you want to leave this page?',
  content,
  destroy,
}: Question = {}): Promise<boolean> {
  return new Promise((resolve) => {
    modals.openConfirmModal({
      title,
      size: 380,
      children: (
        <Stack mih={56} gap="sm">
          <Text>
            <Message>{message}</Message>
          </Text>
          {content}
        </Stack>
      ),
      labels: destroy ? { confirm: destroy, cancel: 'Close' } : { confirm: 'Yes', cancel: 'No' },
      confirmProps: destroy ? { color: 'red.9' } : {},
      cancelProps: { 'data-autofocus': true },
      onConfirm: () => resolve(true),
      onClose: () => resolve(false),
    });
  });
}

/** For a form's `save`. On No it fails, so the form keeps what was typed. */
export async function confirmSave(message: string): Promise<void> {
  if (!(await confirm({ message }))) throw new Error('The change was not saved.');
}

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
