import { Badge } from '@mantine/core';
import { type Approval, APPROVAL_LABELS } from '../../domain/rules/blocks';
import { REQUEST_STATUS_LABELS, type RequestStatus } from '../../domain/rules/plan-requests';
import { PLAN_STATUS_LABELS, type PlanStatus } from '../../domain/rules/plans';

const COLOURS: Record<Approval | RequestStatus | PlanStatus, string> = {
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
};

function badgeFor<Status extends keyof typeof COLOURS>(labels: Record<Status, string>) {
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
