import { Badge, Group } from '@mantine/core';
import { IconPhoneIncoming, IconPlus } from '@tabler/icons-react';
import { serviceRequestList } from '../../../contract/service-request-list';
import { serviceRequestsApi } from '../../../contract/service-requests';
import { labelOptions } from '../../../domain/forms/fields';
import {
  isUnfinished,
  PERIOD_LABELS,
  SOURCE_LABELS,
  STAGE_LABELS,
} from '../../../domain/rules/service-requests';
import { PRIORITY_LABELS } from '../../../domain/site-kinds';
import { useLookups, useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import type { FiltersOf } from '../../ui/list/filter';
import { RecordList } from '../../ui/list/record-list';
import { ShowOnMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { SendDirections } from '../sites/send-directions';
import { AssignButton } from './assign';
import { Due, StatusBadge } from './request-status';

type Filters = FiltersOf<typeof serviceRequestList>;

const choices = (
  key: Filters[number]['key'],
  label: string,
  options: { value: string; label: string }[],
  advanced = true,
): Filters[number] => ({ key, label, type: 'choices', options, advanced });

/** The search of requests, in their list and on the map. */
export function useRequestSearch(): Filters {
  const { zones, segments } = useLookups();
  return [
    choices('stages', 'Stage', labelOptions(STAGE_LABELS), false),
    choices('statusIds', 'Status', optionsOf(useOptions('requestStatuses'))),
    choices('typeIds', 'Type', optionsOf(useOptions('requestTypes')), false),
    choices('primaryTypeIds', 'Main type', optionsOf(useOptions('requestTypes'))),
    choices('zoneIds', 'Zone', optionsOf(zones), false),
    ...(useSettings().SITE_SEGMENTS ? [choices('segmentIds', 'Segment', optionsOf(segments))] : []),
    choices('assigneeIds', 'Assigned to', optionsOf(useOptions('users'))),
    choices('periods', 'Received in', labelOptions(PERIOD_LABELS)),
    { key: 'receivedFrom', label: 'Received from', type: 'date' },
    { key: 'receivedTo', label: 'Received to', type: 'date' },
    { key: 'isAssigned', label: 'Assigned', type: 'flag' },
    { key: 'isOverdue', label: 'Overdue', type: 'flag' },
    { key: 'appointmentFrom', label: 'Appointment from', type: 'date' },
    { key: 'appointmentTo', label: 'Appointment to', type: 'date' },
    { key: 'reinspectBy', label: 'Reinspection by', type: 'date' },
    choices('priorities', 'Priority', labelOptions(PRIORITY_LABELS)),
    choices('sources', 'Source', labelOptions(SOURCE_LABELS)),
    choices('outcomeIds', 'Outcome', optionsOf(useOptions('requestOutcomes'))),
    { key: 'siteIds', label: 'Site IDs', type: 'text' },
    { key: 'apn', label: 'APN', type: 'text' },
  ];
}

export const RequestList = () => (
  <RecordList
    list={serviceRequestList}
    filters={useRequestSearch()}
    cells={{
      name: { linkTo: ({ id }) => paths.serviceRequest(id) },
      type: { width: 150 },
      status: {
        width: 170,
        render: (request) => (
          <Group gap={4} wrap="nowrap">
            <StatusBadge request={request} />
            {isUnfinished(request) && request.isUrgent && (
              <Badge color="red" flex="none">
                Urgent
              </Badge>
            )}
          </Group>
        ),
      },
      receivedAt: { width: 110 },
      dueOn: { width: 140, render: (request) => <Due request={request} /> },
      assignee: { width: 130 },
      callerName: { width: 140 },
    }}
    actions={
      <ActionButton
        primary
        needs={serviceRequestsApi.create}
        icon={IconPlus}
        to={paths.addServiceRequest}
      >
        Add service request
      </ActionButton>
    }
    bulk={(rows, clear) => (
      <>
        <AssignButton requests={rows} onDone={clear} />
        <SendDirections requestIds={rows.map(({ id }) => id)} />
        <ShowOnMap mode="sr_selected" ids={rows.map(({ id }) => id)} />
      </>
    )}
    empty={{
      icon: IconPhoneIncoming,
      title: 'No service requests yet',
      hint: 'Add one when a resident calls, or give residents the address /public/servicerequest.',
    }}
  />
);
