import { Anchor, Badge, Group, Paper, Stack, Text } from '@mantine/core';
import { IconMail, IconRefresh } from '@tabler/icons-react';
import { MAIL_STATUS_LABELS, mailApi, mailList, type MailStatus } from '../../../contract/mail';
import { useSend } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { Facts } from '../../ui/facts';
import { labelFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';

const COLOURS: Record<MailStatus, string> = { queued: 'yellow', sent: 'green', failed: 'red' };

const MailBadge = ({ status }: { status: MailStatus }) => (
  <Badge color={COLOURS[status]}>{MAIL_STATUS_LABELS[status]}</Badge>
);

function RetryButton({ mails }: { mails: { id: number; status: MailStatus }[] }) {
  const send = useSend();
  const unsent = mails.filter(({ status }) => status !== 'sent');
  async function retry() {
    for (const { id } of unsent) await send(mailApi.retry, { params: { id } });
    toastSuccess('Queued to be tried again');
  }
  return unsent.length === 0 ? null : (
    <ActionButton needs={mailApi.retry} icon={IconRefresh} onClick={retry}>
      Try again now
    </ActionButton>
  );
}

function Letter({ id }: { id: number }) {
  const { dateTime } = useDates();
  return (
    <WithRecord route={mailApi.get} id={id}>
      {(mail) => (
        <Stack>
          <Facts
            items={{
              To: mail.recipient,
              Status: <MailBadge status={mail.status} />,
              Written: dateTime(mail.createdAt),
              Sent: mail.sentAt && dateTime(mail.sentAt),
              Attempts: mail.attempts,
              'Last error': mail.lastError,
            }}
          />
          <Paper withBorder p="sm" bg="var(--dipper-sunken)">
            <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{mail.text}</Text>
          </Paper>
          <Group>
            <RetryButton mails={[mail]} />
          </Group>
        </Stack>
      )}
    </WithRecord>
  );
}

const Outbox = () => (
  <RecordList
    list={mailList}
    filters={[
      labelFilter('statuses', 'Status', MAIL_STATUS_LABELS),
      { key: 'createdFrom', label: 'Written from', type: 'date' },
      { key: 'createdTo', label: 'Written to', type: 'date' },
    ]}
    cells={{
      subject: {
        render: ({ id, subject }) => (
          <Anchor
            component="button"
            fw={500}
            onClick={() => openDialog(subject, () => <Letter id={id} />, 600)}
          >
            {subject}
          </Anchor>
        ),
      },
      status: { width: 100, render: ({ status }) => <MailBadge status={status} /> },
    }}
    bulk={(rows) => <RetryButton mails={rows} />}
    empty={{
      icon: IconMail,
      title: 'No mail yet',
      hint: 'Invitations, password links and notifications are listed here, sent or not.',
    }}
  />
);

const { access } = mailApi.get;

export const mail: Feature = {
  screens: [{ path: 'settings/mailoutbox', access, Component: Outbox }],
  menu: [
    { label: 'Mail outbox', icon: IconMail, to: paths.mail, section: 'Administration', access },
  ],
  lists: [{ list: mailList }],
};
