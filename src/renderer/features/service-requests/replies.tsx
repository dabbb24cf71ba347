import { Paper, Text, Textarea } from '@mantine/core';
import { dispatchApi, replyInput } from '../../../contract/dispatch';
import type { ServiceRequest } from '../../../contract/service-requests';
import { whyNotReply } from '../../../domain/rules/service-requests';
import { useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Scroll } from '../../ui/page';
import { useDates } from '../../ui/use-dates';

interface Props {
  request: ServiceRequest;
}

export const whoReads = ({ callerEmail, language }: ServiceRequest) =>
  (callerEmail
    ? `It is mailed to ${callerEmail}, and shown on their status page.`
    : 'They gave no e-mail address, so it shows only on their status page.') +
  (language === 'es' ? ' They read Spanish.' : '');

function ReplyForm({ request }: Props) {
  const send = useSend();
  const form = useRecordForm({
    draft: `reply ${request.id}`,
    initial: { text: '' },
    schema: replyInput,
    save: (body, options) => send(dispatchApi.reply, { params: request, body }, options),
  });
  return (
    <DialogForm form={form} submit="Send reply" blocker={whyNotReply(request)}>
      <Textarea
        label="Reply to the resident"
        description={whoReads(request)}
        autosize
        minRows={3}
        {...form.field('text')}
      />
    </DialogForm>
  );
}

export function Replies({ request }: Props) {
  const [{ dateTime }, can] = [useDates(), useCan()];
  const own = request.replies.length;
  return (
    <Scroll>
      {own === 0 && <Text c="dimmed">Nobody has replied yet.</Text>}
      {request.replies.map(({ id, text, mailedTo, createdAt, createdBy }) => (
        <Paper key={id} withBorder p="xs" flex="none">
          <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{text}</Text>
          <Text size="xs" c="dimmed" mt={4}>
            {createdBy}, {dateTime(createdAt)}
            {mailedTo && ` · to ${mailedTo}`}
          </Text>
        </Paper>
      ))}
      {can(dispatchApi.reply) && <ReplyForm key={own} request={request} />}
    </Scroll>
  );
}
