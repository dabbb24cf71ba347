import { Text, Textarea } from '@mantine/core';
import type { z } from 'zod';
import { openDialog } from '../dialogs';
import { DialogForm } from './form';
import { useRecordForm } from './use-record-form';

interface Question {
  /** The button, and the title unless another is given. */
  verb: string;
  title?: string;
  /** What follows from it. */
  consequence?: string;
  schema: z.ZodType<{ reason: string }>;
  act: (reason: string) => Promise<unknown>;
}

function ReasonForm({ verb, consequence, schema, act, close }: Question & { close: () => void }) {
  const form = useRecordForm({
    initial: { reason: '' },
    schema,
    save: ({ reason }) => act(reason),
    onSaved: close,
  });
  return (
    <DialogForm form={form} submit={verb} onCancel={close}>
      {consequence && <Text>{consequence}</Text>}
      <Textarea
        label="Reason"
        withAsterisk
        autosize
        minRows={3}
        data-autofocus
        {...form.field('reason')}
      />
    </DialogForm>
  );
}

/** For a step that is only taken with a reason. */
export const askForReason = (question: Question) =>
  openDialog(question.title ?? question.verb, (close) => (
    <ReasonForm {...question} close={close} />
  ));
