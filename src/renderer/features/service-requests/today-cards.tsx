import { Badge } from '@mantine/core';
import { dispatchApi } from '../../../contract/dispatch';
import { useApi } from '../../api/hooks';
import { useSession } from '../../api/session';
import { RelatedRow } from '../../ui/facts';
import { paths } from '../../ui/paths';
import { TodayCard } from '../../ui/today-card';
import { useDates } from '../../ui/use-dates';
import { Due, RequestLink } from './request-status';

const MOST_SHOWN = 6;
const listOf = (query: string) => `${paths.serviceRequests}?${query}&sort=dueOn&order=asc`;

export function MyRequestsCard() {
  const [{ user }, { dateTime }] = [useSession(), useDates()];
  return (
    <TodayCard
      title="My service requests"
      query={useApi(dispatchApi.desk, {})}
      total={({ counts }) => counts.mine}
      empty="None is assigned to you."
      to={listOf(`stages=open&assigneeIds=${user.id}`)}
    >
      {({ mine }) =>
        mine.slice(0, MOST_SHOWN).map((request) => (
          <RequestLink key={request.id} request={request}>
            {request.isUrgent && <Badge color="red">Urgent</Badge>}
            {request.appointmentAt ? dateTime(request.appointmentAt) : <Due request={request} />}
          </RequestLink>
        ))
      }
    </TodayCard>
  );
}

const QUEUES = [
  ['pending', 'Pending from the public', paths.pendingRequests],
  ['unassigned', 'Not assigned', listOf('stages=open&isAssigned=false')],
  ['overdue', 'Overdue', listOf('stages=open&isOverdue=true')],
  ['review', 'Ready for review', listOf('stages=review')],
] as const;

export const DispatchCard = () => (
  <TodayCard
    title="Dispatch"
    query={useApi(dispatchApi.desk, {})}
    total={({ counts }) => counts.waiting}
    empty="Every request is assigned and on time."
  >
    {({ counts }) =>
      QUEUES.map(([key, name, to]) => (
        <RelatedRow key={key} name={name} to={to}>
          {counts[key]}
        </RelatedRow>
      ))
    }
  </TodayCard>
);

export function PendingCount() {
  const pending = useApi(dispatchApi.desk, {}).data?.counts.pending;
  return pending ? (
    <Badge ml="auto" variant="filled" radius="xl" px={7}>
      {pending}
    </Badge>
  ) : null;
}
