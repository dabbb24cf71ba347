import { Alert, Text } from '@mantine/core';
import { IconAlertTriangle, IconSpeakerphone } from '@tabler/icons-react';
import { inboxApi } from '../../../contract/inbox';
import { useApi, useSend } from '../../api/hooks';
import { toastError } from '../../ui/toasts';

/** One at a time, the urgent first, so that they never crowd out the screen. */
export function Announcements() {
  const send = useSend();
  const next = useApi(inboxApi.get, {}).data?.announcements.find(({ isRead }) => !isRead);
  if (!next) return null;
  const { id, name, message, isUrgent } = next;
  const Icon = isUrgent ? IconAlertTriangle : IconSpeakerphone;
  return (
    <Alert
      color={isUrgent ? 'red' : 'gray'}
      icon={<Icon size={17} />}
      radius={0}
      px={20}
      py={7}
      flex="none"
      role="region"
      aria-label="Announcement"
      withCloseButton
      closeButtonLabel="Dismiss the announcement"
      onClose={() =>
        void send(inboxApi.markRead, { body: { announcementIds: [id] } }).catch(toastError)
      }
    >
      <Text lineClamp={4}>
        <b>{name}</b>&ensp;{message}
      </Text>
    </Alert>
  );
}
