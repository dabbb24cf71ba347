import { Badge } from '@mantine/core';
import { APPROVAL_LABELS } from '../../domain/rules/blocks';
import { REQUEST_STATUS_LABELS } from '../../domain/rules/plan-requests';
import { PLAN_STATUS_LABELS } from '../../domain/rules/plans';

const COLOURS = {
  pending: 'yellow',
  approved: 'green',
  rejected: 'red',
  planned: 'blue',
  treated: 'gray',
  draft: 'violet',
  scheduled: 'blue',
  postponed: 'yellow',
  partlyTreated: 'orange',
  completed: 'green',
  cancelled: 'gray',
  counting: 'violet',
  out: 'red',
  low: 'yellow',
  enough: 'green',
  overdue: 'red',
  dueSoon: 'yellow',
  upcoming: 'blue',
  done: 'gray',
  expired: 'red',
  uncollected: 'blue',
  awaiting: 'yellow',
  identified: 'gray',
  unsent: 'violet',
  inconclusive: 'orange',
  negative: 'green',
  positive: 'red',
  open: 'orange',
  withdrawn: 'gray',
  expiring: 'yellow',
  valid: 'green',
  underWay: 'blue',
  closed: 'gray',
  requested: 'yellow',
  stocked: 'blue',
  followedUp: 'green',
  issued: 'blue',
  paid: 'green',
  void: 'gray',
  superseded: 'gray',
  notVisited: 'gray',
  toReturn: 'yellow',
  noAccess: 'red',
  inspected: 'green',
  running: 'blue',
};

export function badgeFor<Status extends keyof typeof COLOURS>(labels: Record<Status, string>) {
  return function StatusBadge({ status }: { status: Status }) {
    return (
      <Badge color={COLOURS[status]} flex="none">
        {labels[status]}
      </Badge>
    );
  };
}

export const ApprovalBadge = badgeFor(APPROVAL_LABELS);
export const RequestBadge = badgeFor(REQUEST_STATUS_LABELS);
export const PlanBadge = badgeFor(PLAN_STATUS_LABELS);
export const InactiveBadge = () => (
  <Badge color="gray" flex="none">
    Inactive
  </Badge>
);
