import type { Blocker, Decision } from './verdict';

export const REQUEST_STATUS_LABELS = {
  pending: 'Pending',
  approved: 'Approved',
  rejected: 'Rejected',
  planned: 'Planned',
  treated: 'Treated',
} as const;
export type RequestStatus = keyof typeof REQUEST_STATUS_LABELS;

export const OPEN_REQUEST_STATUSES = ['pending', 'approved', 'planned'] as const;

export function whyNotWithoutActivity(hasRunningActivity: boolean): Blocker {
  return hasRunningActivity ? null : 'Please start Activity';
}

/** `blockBlocker` is why the block itself may not be treated, if so. */
export function whyNotDecideRequest(
  status: RequestStatus,
  decision: Decision,
  blockBlocker: Blocker,
): Blocker {
  if (status !== 'pending') return `This request is already ${status}.`;
  return decision === 'approved' ? blockBlocker : null;
}

export function whyNotEditAlert(status: RequestStatus): Blocker {
  const open = OPEN_REQUEST_STATUSES.some((candidate) => candidate === status);
  return open ? null : `This request is ${status}, so its alert message is final.`;
}

/** Where a request that was approved stands, given the plans that hold its block. */
export function statusFromPlans(block: { treated: boolean; inOpenPlan: boolean }): RequestStatus {
  if (block.treated) return 'treated';
  return block.inOpenPlan ? 'planned' : 'approved';
}

export function whyNotPlanRequest(status: RequestStatus): Blocker {
  return status === 'approved'
    ? null
    : `This request is ${status}, and only an approved one is planned.`;
}
