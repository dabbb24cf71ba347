import {
  ActionIcon,
  Badge,
  ColorSwatch,
  Group,
  Indicator,
  Popover,
  Stack,
  Text,
} from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconBell } from '@tabler/icons-react';
import { useState } from 'react';
import { type Inbox, inboxApi } from '../../../contract/inbox';
import { useApi, useSend } from '../../api/hooks';
import { RelatedRow } from '../../ui/facts';
import { Section } from '../../ui/page';
import { toastError } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';

function Contents({ notifications, announcements, holidays, today }: Inbox) {
  const { day } = useDates();
  const message = (text: string) => (
    <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{text}</Text>
  );
  return (
    <Stack p="md" mah="min(560px, 80dvh)" style={{ overflow: 'auto' }} tabIndex={0}>
      <Section title="Notifications" empty="There are none for you.">
        {notifications.map((item) => (
          <Stack key={item.id} gap={2} py={8}>
            <Group gap={8} wrap="nowrap" justify="space-between">
              <Text fw={600}>{item.name}</Text>
              {!item.isRead && <Badge flex="none">New</Badge>}
            </Group>
            {message(item.message)}
            <Group gap={6} c="dimmed" fz="xs">
              {item.colour && <ColorSwatch size={9} color={item.colour} />}
              {item.type} · {day(item.startsOn)}
            </Group>
          </Stack>
        ))}
      </Section>
      <Section title="Announcements">
        {announcements.map((item) => (
          <Stack key={item.id} gap={2} py={8}>
            <Text fw={600}>{item.name}</Text>
            {message(item.message)}
          </Stack>
        ))}
      </Section>
      <Section title="Coming holidays">
        {holidays.map(({ name, date }) => (
          <RelatedRow key={name + date} name={name}>
            {date === today ? 'Today' : day(date)}
          </RelatedRow>
        ))}
      </Section>
    </Stack>
  );
}

/** What was new counts as read once the panel has been opened and closed. */
export function Bell() {
  const send = useSend();
  const inbox = useApi(inboxApi.get, {}).data;
  const notificationIds =
    inbox?.notifications.filter(({ isRead }) => !isRead).map(({ id }) => id) ?? [];
  const unread = notificationIds.length;
  const [isOpen, setOpen] = useState(false);
  // The panel hears Escape only once it has the focus, which on a busy page comes late.
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && setOpen(false));
  return (
    <Popover
      opened={isOpen}
      onChange={setOpen}
      position="bottom-end"
      width={360}
      shadow="md"
      trapFocus
      returnFocus
      onClose={() =>
        unread > 0 && void send(inboxApi.markRead, { body: { notificationIds } }).catch(toastError)
      }
    >
      <Indicator label={unread} disabled={unread === 0} size={15} offset={1} display="flex">
        <Popover.Target>
          <ActionIcon
            onClick={() => setOpen(!isOpen)}
            variant="subtle"
            color="gray"
            aria-label={unread > 0 ? `Notifications, ${unread} new` : 'Notifications'}
          >
            <IconBell size={18} stroke={1.7} />
          </ActionIcon>
        </Popover.Target>
      </Indicator>
      <Popover.Dropdown p={0}>{inbox && <Contents {...inbox} />}</Popover.Dropdown>
    </Popover>
  );
}
