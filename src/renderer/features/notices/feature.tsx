import { IconMailExclamation } from '@tabler/icons-react';
import { noticeList } from '../../../contract/notices';
import { NOTICE_LABELS } from '../../../domain/rules/notices';
import type { Feature } from '../../shell/feature';
import { labelFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { useOperationFilters, WHEN_CELL } from '../operations/operation-lists';
import { operationScreens } from '../operations/operation-screens';
import { noticeForm } from './notice-form';

const NoticeList = () => (
  <RecordList
    list={noticeList}
    filters={[
      labelFilter('noticeKinds', 'Notice', NOTICE_LABELS),
      { key: 'complyBefore', label: 'To comply before', type: 'date' },
      ...useOperationFilters(),
    ]}
    cells={{ ...WHEN_CELL, noticeKind: { width: 100 }, serviceRequestId: { width: 70 } }}
    empty={{
      icon: IconMailExclamation,
      title: 'No notices yet',
      hint: 'A supervisor generates one from a service request, an inspected parcel or a site.',
    }}
  />
);

const { access } = noticeList.page;

export const notices: Feature = {
  screens: [
    { path: 'sr/viewnotices', access, Component: NoticeList },
    // The address goes on to name the notice, but the server decides which one is next.
    ...operationScreens(noticeForm).map((screen) => ({
      ...screen,
      path: screen.path.replace(':requestId?', ':requestId/:notice?/:pipId?'),
    })),
  ],
  lists: [{ list: noticeList }],
  menu: [
    {
      label: 'Notices',
      icon: IconMailExclamation,
      to: paths.notices,
      section: 'Residents',
      access,
    },
  ],
};
