import { IconSend } from '@tabler/icons-react';
import { planRequestList } from '../../../contract/plan-requests';
import { REQUEST_STATUS_LABELS } from '../../../domain/rules/plan-requests';
import { useLookups } from '../../api/session';
import { optionsOf } from '../../ui/form/fields';
import { labelFilter } from '../../ui/list/common-filters';
import type { FiltersOf } from '../../ui/list/filter';
import { RecordList } from '../../ui/list/record-list';
import { ShowOnMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { RequestBadge } from '../../ui/status';
import { RequestActions } from './request-actions';

export function useRequestFilters(): FiltersOf<typeof planRequestList> {
  return [
    labelFilter('statuses', 'Status', REQUEST_STATUS_LABELS),
    { key: 'zoneIds', label: 'Zone', type: 'choices', options: optionsOf(useLookups().zones) },
    { key: 'requestedFrom', label: 'Requested from', type: 'date' },
    { key: 'requestedTo', label: 'Requested to', type: 'date' },
  ];
}

export function RequestList() {
  return (
    <RecordList
      list={planRequestList}
      filters={useRequestFilters()}
      cells={{
        blockName: { width: 210, linkTo: ({ id }) => paths.request(id) },
        status: { width: 105, render: ({ status }) => <RequestBadge status={status} /> },
        requestedBy: { width: 140 },
      }}
      bulk={(rows, clear) => (
        <>
          <RequestActions requests={rows} onDecided={clear} />
          <ShowOnMap mode="tp_request_selected" ids={rows.map(({ id }) => id)} />
        </>
      )}
      empty={{
        icon: IconSend,
        title: 'No requests yet',
        hint: 'Open an approved block and choose Request treatment.',
      }}
    />
  );
}
