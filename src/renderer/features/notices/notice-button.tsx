import { IconMailExclamation } from '@tabler/icons-react';
import { noticeLettersApi } from '../../../contract/notices';
import { NOTICE_LABELS, type NoticeKind } from '../../../domain/rules/notices';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { paths } from '../../ui/paths';

interface Origin {
  siteId: number | null;
  serviceRequestId?: number | null;
  inspectionParcelId?: number | null;
}

export function useNoticeStart({ siteId, serviceRequestId, inspectionParcelId }: Origin) {
  const query = {
    siteId: String(siteId ?? ''),
    serviceRequestId: String(serviceRequestId ?? ''),
    inspectionParcelId: String(inspectionParcelId ?? ''),
  };
  const can = useCan()(noticeLettersApi.start);
  return useApi(
    noticeLettersApi.start,
    can && (siteId ?? serviceRequestId ?? inspectionParcelId) ? { query } : null,
  ).current;
}

const IN_ADDRESS = { first: '1stNotice', second: '2ndNotice', special: 'SPNotice' };

export const noticePath = (
  kind: NoticeKind,
  { siteId, serviceRequestId, inspectionParcelId }: Origin,
) =>
  `${paths.addOperation('notice', siteId ?? 0, 0, serviceRequestId ?? 0)}/${IN_ADDRESS[kind]}/${inspectionParcelId ?? 0}`;

/** Offers admins the one notice that can come next. */
export function NoticeButton(origin: Origin) {
  const next = useNoticeStart(origin)?.next;
  if (!next) return null;
  return (
    <ActionButton icon={IconMailExclamation} to={noticePath(next, origin)}>
      {`Generate ${NOTICE_LABELS[next]}`}
    </ActionButton>
  );
}
