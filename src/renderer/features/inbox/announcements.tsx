import { IconAlertTriangle, IconSpeakerphone } from '@tabler/icons-react';
import { inboxApi } from '../../../contract/inbox';
import { useApi, useSend } from '../../api/hooks';
import { Banner } from '../../ui/banner';
import { toastError } from '../../ui/toasts';

/** One at a time, the urgent first, so that they never crowd out the screen. */
export function Announcements() {
  const send = useSend();
  const next = useApi(inboxApi.get, {}).data?.announcements.find(({ isRead }) => !isRead);
  if (!next) return null;
  const { id, name, message, isUrgent } = next;
  const dismiss = () =>
    void send(inboxApi.markRead, { body: { announcementIds: [id] } }).catch(toastError);
  return (
    <Banner
      label="Announcement"
      icon={isUrgent ? IconAlertTriangle : IconSpeakerphone}
      color={isUrgent ? 'red' : 'gray'}
      onDismiss={dismiss}
    >
      <b>{name}</b>&ensp;{message}
    </Banner>
  );
}
