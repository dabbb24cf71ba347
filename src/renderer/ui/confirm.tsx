import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { ModalsProvider } from '@mantine/modals';
import { createContext, type ReactNode, useEffect, useState } from 'react';
import { Message } from './use-messages';

interface Question {
  title?: string;
  message?: string;
  /** Shown under the message, such as the map layer that it is about. */
  content?: ReactNode;
  /** Names a destructive action, in place of Yes and No. */
  destroy?: string;
}
type Asked = Question & { answer: (isYes: boolean) => void };

let ask = (asked: Asked) => asked.answer(false);

export const confirm = (question: Question = {}) =>
  new Promise<boolean>((answer) => ask({ ...question, answer }));

/** For a form's `save`. On No it fails, so the form keeps what was typed. */
export async function confirmSave(message: string): Promise<void> {
  if (!(await confirm({ message }))) throw new Error('The change was not saved.');
}

/** A dialog's form tells whether it holds typing, which Escape must not throw away. */
export const ReportTypingContext = createContext<(hasTyping: boolean) => void>(() => undefined);

const ABOVE_DIALOGS = 250;

/**
 * Shows dialogs, and a question over them. The library shows only its topmost dialog, so a question
 * that went through it would wipe the form that had asked.
 */
export function Dialogs({ children }: { children: ReactNode }) {
  const [asked, setAsked] = useState<Asked | null>(null);
  const [isOpen, setOpen] = useState(false);
  const [hasTyping, setTyping] = useState(false);
  useEffect(() => {
    ask = (next) => {
      asked?.answer(false);
      setAsked(next);
      setOpen(true);
    };
  }, [asked]);
  const answer = (isYes: boolean) => {
    setOpen(false);
    asked?.answer(isYes);
  };
  const { title = 'Alert', message = 'Are you sure you want to leave this page?' } = asked ?? {};
  return (
    <ReportTypingContext value={setTyping}>
      <ModalsProvider modalProps={{ closeOnEscape: !isOpen && !hasTyping, trapFocus: !isOpen }}>
        {children}
      </ModalsProvider>
      <Modal
        opened={isOpen}
        onClose={() => answer(false)}
        title={title}
        size={380}
        zIndex={ABOVE_DIALOGS}
      >
        <Stack mih={56} gap="sm" mb="md">
          <Text>
            <Message>{message}</Message>
          </Text>
          {asked?.content}
        </Stack>
        <Group justify="end" gap={8}>
          <Button variant="default" data-autofocus onClick={() => answer(false)}>
            {asked?.destroy ? 'Close' : 'No'}
          </Button>
          <Button {...(asked?.destroy && { color: 'red.9' })} onClick={() => answer(true)}>
            {asked?.destroy ?? 'Yes'}
          </Button>
        </Group>
      </Modal>
    </ReportTypingContext>
  );
}
