import { Text } from '@mantine/core';
import type { Activity } from '../../../contract/activities';
import { operationList } from '../../../contract/operations';
import { treatmentList } from '../../../contract/treatments';
import { formatHours, hoursBetween, hoursByDay } from '../../../domain/hours';
import {
  ACTIVITY_STATUS_LABELS,
  HOUR_TYPE_LABELS,
  LONG_ACTIVITY_HOURS,
} from '../../../domain/rules/activities';
import { OPERATION_LABELS } from '../../../domain/rules/operations';
import { useApi } from '../../api/hooks';
import { useCan, useSettings } from '../../api/session';
import { Facts, Figures } from '../../ui/facts';
import { LinkTo } from '../../ui/link-to';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Loaded, Warnings } from '../../ui/states';
import { badgeFor } from '../../ui/status';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';

export const ActivityBadge = badgeFor(ACTIVITY_STATUS_LABELS);

const queryOf = ({ id }: Activity) => ({
  query: { activityId: String(id), order: 'asc', pageSize: '2000' },
});

function useActivityWarnings(activity: Activity): string[] {
  const { startedAt, endedAt, status, decidedBy, decisionReason } = activity;
  const canSee = useCan()(treatmentList.page);
  const treatments = useApi(treatmentList.page, canSee ? queryOf(activity) : null).current?.items;
  const hours = hoursBetween(startedAt, endedAt ?? new Date().toISOString());
  const verb = status === 'rejected' ? 'Sent back' : 'Reopened';
  return [
    ...(decisionReason && status !== 'approved'
      ? [`${verb} by ${decidedBy}: ${decisionReason}`]
      : []),
    ...(hours > LONG_ACTIVITY_HOURS && status !== 'approved'
      ? [`It ${endedAt ? 'ran' : 'has run'} for ${formatHours(hours)}. Was it left running?`]
      : []),
    ...(endedAt && activity.billableMinutes > Math.ceil(hours * 60)
      ? [
          `Its billable time, ${formatHours(activity.billableMinutes / 60)}, is more than it lasted.`,
        ]
      : []),
    ...new Set(
      treatments?.flatMap(({ site, plan, warnings }) =>
        warnings.map((warning) => `${site ?? plan}: ${warning}`),
      ),
    ),
  ];
}

function Operations({ activity }: { activity: Activity }) {
  const [{ time }, words] = [useDates(), useWords()];
  return (
    <Loaded query={useApi(operationList.page, queryOf(activity))}>
      {({ items }) =>
        items.length === 0 ? (
          <Text c="dimmed">Nothing was recorded in this activity.</Text>
        ) : (
          <SmallTable
            label="Operations"
            rows={items}
            columns={[
              { label: 'Time', cell: (one) => time(one.startedAt), width: 84 },
              {
                label: 'Operation',
                cell: (one) => (
                  <LinkTo to={paths.operation(one)}>{words(OPERATION_LABELS[one.kind])}</LinkTo>
                ),
                width: 150,
              },
              { label: words('Site'), cell: (one) => one.site },
              { label: 'What', cell: (one) => one.summary },
              {
                label: 'Billable',
                cell: (one) => one.billableMinutes !== null && `${one.billableMinutes} min`,
                isFigure: true,
              },
            ]}
          />
        )
      }
    </Loaded>
  );
}

/** An activity's hours and all that was done in them: what its approver looks at. */
export function ActivityEvidence({ activity }: { activity: Activity }) {
  const [{ dateTime, day }, { TIME_ZONE }, can] = [useDates(), useSettings(), useCan()];
  const { startedAt, endedAt, hours, decidedAt } = activity;
  const days = endedAt ? hoursByDay(startedAt, endedAt, TIME_ZONE) : [];
  return (
    <>
      <Warnings items={useActivityWarnings(activity)} />
      <Figures
        items={{
          Started: dateTime(startedAt),
          Ended: endedAt ? dateTime(endedAt) : 'Still running',
          ...(hours !== null && { Hours: formatHours(hours) }),
        }}
      />
      <Facts
        items={{
          'Hour type': HOUR_TYPE_LABELS[activity.hourType],
          'By day':
            days.length > 1 &&
            days.map((one) => `${day(one.day)}: ${formatHours(one.hours)}`).join('\n'),
          Vehicle: activity.vehicle,
          Notes: activity.notes,
          Approved:
            activity.status === 'approved' &&
            decidedAt &&
            `${activity.decidedBy}, ${dateTime(decidedAt)}`,
        }}
      />
      {can(operationList.page) && (
        <Section title="Operations">
          <Operations activity={activity} />
        </Section>
      )}
    </>
  );
}
