import { Badge, Button, Group, Menu, Text } from '@mantine/core';
import { IconPhone } from '@tabler/icons-react';
import {
  type NoticeRecipient,
  type NoticeStanding,
  sprayNoticesApi as api,
} from '../../../contract/spray-notices';
import {
  CALL_OUTCOME_LABELS,
  type CallOutcome,
  RECIPIENT_STATE_LABELS,
} from '../../../domain/rules/spray-notices';
import { formatFeet } from '../../../domain/units';
import { useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { LinkTo } from '../../ui/link-to';
import { paths } from '../../ui/paths';
import { toastError } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';

const COLOURS = { due: 'red', toCall: 'orange', queued: 'yellow', late: 'red', told: 'green' };

/** What became of one person's mail and calls. */
export function Attempts({ sent: { mail, calls, email } }: { sent: NoticeRecipient }) {
  const { dateTime } = useDates();
  const ofMail =
    mail &&
    (mail.sentAt
      ? `Mailed to ${email}, ${dateTime(mail.sentAt)}`
      : `Mail to ${email} ${mail.status === 'failed' ? 'failed' : 'waits in the outbox'}${mail.lastError && `: ${mail.lastError}`}`);
  const ofCalls = calls.map(
    ({ outcome, createdAt, createdBy }) =>
      `${CALL_OUTCOME_LABELS[outcome]}: ${createdBy}, ${dateTime(createdAt)}`,
  );
  return [...(ofMail ? [ofMail] : []), ...ofCalls].map((line, index) => (
    <Text key={index} size="xs" c="dimmed">
      {line}
    </Text>
  ));
}

function TickOff({ sent }: { sent: NoticeRecipient }) {
  const send = useSend();
  const record = (outcome: CallOutcome) =>
    void send(api.recordCall, { params: sent, body: { outcome } }).catch(toastError);
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="default"
          flex="none"
          leftSection={<IconPhone size={15} />}
          aria-label={`Record call to ${sent.name}`}
        >
          Record call
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {(Object.keys(CALL_OUTCOME_LABELS) as CallOutcome[]).map((outcome) => (
          <Menu.Item key={outcome} onClick={() => record(outcome)}>
            {CALL_OUTCOME_LABELS[outcome]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function NeighbourRow({ person }: { person: NoticeStanding['neighbours'][number] }) {
  const [can, { dateTime }, { state, sent, deadline }] = [useCan(), useDates(), person];
  const feet = Math.round(person.distanceFeet);
  const facts = [
    person.contactName,
    person.phone,
    feet > 0 ? `${formatFeet(feet)} away` : 'in the blocks',
  ];
  return (
    <Group
      role="listitem"
      aria-label={person.name}
      justify="space-between"
      align="start"
      wrap="nowrap"
      py={6}
    >
      <div style={{ minWidth: 0 }}>
        <Group gap={8}>
          <LinkTo to={paths.noSprayEntry(person.entryId)}>{person.name}</LinkTo>
          <Badge color={COLOURS[state]}>{RECIPIENT_STATE_LABELS[state]}</Badge>
          {person.isSuspended && <Badge color="red">Opt-out suspended</Badge>}
        </Group>
        <Text size="xs">{facts.filter(Boolean).join(' · ')}</Text>
        {deadline && state !== 'told' && (
          <Text size="xs" c="dimmed">
            To be told by {dateTime(deadline)}
          </Text>
        )}
        {sent && <Attempts sent={sent} />}
      </div>
      {sent && !sent.toldAt && can(api.recordCall) && <TickOff sent={sent} />}
    </Group>
  );
}
