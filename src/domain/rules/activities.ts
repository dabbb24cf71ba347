import type { Blocker } from './verdict';

export const HOUR_TYPE_LABELS = {
  regular: 'Regular',
  overtime: 'Overtime',
  holiday: 'Holiday',
} as const;
export type HourType = keyof typeof HOUR_TYPE_LABELS;

export const ACTIVITY_STATUS_LABELS = {
  running: 'Running',
  pending: 'Awaiting approval',
  rejected: 'Sent back',
  approved: 'Approved',
} as const;
export type ActivityStatus = keyof typeof ACTIVITY_STATUS_LABELS;

/** A longer activity was most likely left running by mistake. */
export const LONG_ACTIVITY_HOURS = 16;

export interface Worker {
  id: number;
  isAdmin: boolean;
  isSuperAdmin: boolean;
  approvesActivities: boolean;
}

interface Worked {
  userId: number;
  status: ActivityStatus;
}

/** Hours are paid, so one person's activities never overlap or lie in the future. */
export function whyNotStartAt(startedAt: string, now: string, busyUntil: string | null): Blocker {
  if (startedAt > now) return 'The start time may not be later than now.';
  return busyUntil && startedAt < busyUntil
    ? 'The start time falls before your previous activity.'
    : null;
}

export const overseesWork = (user: Worker) => user.isAdmin || user.approvesActivities;

export const whyNotMine = (user: Worker, { userId }: { userId: number }): Blocker =>
  user.id === userId || overseesWork(user) ? null : "This is someone else's work.";

export const whyLocked = (status: ActivityStatus | null): Blocker =>
  status === 'approved' ? 'The activity is approved, and locked until it is reopened.' : null;

export const whyNotEditActivity = (user: Worker, activity: Worked): Blocker =>
  whyNotMine(user, activity) ?? whyLocked(activity.status);

export const whyNotApprover = (user: Worker): Blocker =>
  user.approvesActivities ? null : 'Your access group does not approve activities.';

export function whyNotDecideActivity(user: Worker, { userId, status }: Worked): Blocker {
  if (status === 'running') return 'It is still running.';
  if (status !== 'pending') return `It is already ${ACTIVITY_STATUS_LABELS[status].toLowerCase()}.`;
  const isOwn = user.id === userId && !user.isSuperAdmin;
  return whyNotApprover(user) ?? (isOwn ? 'Someone else must approve your own hours.' : null);
}

export const whyNotReopenActivity = (user: Worker, { status }: Worked): Blocker =>
  status === 'approved' ? whyNotApprover(user) : 'Only an approved activity can be reopened.';

export const whyNotResubmitActivity = (user: Worker, activity: Worked): Blocker =>
  activity.status === 'rejected' ? whyNotMine(user, activity) : 'It was not sent back.';

export function whyNotDeleteActivity(
  user: Worker,
  activity: Worked & { operationCount: number },
): Blocker {
  return (
    whyNotEditActivity(user, activity) ??
    (activity.operationCount > 0 ? 'Operations were recorded in it, so it must be kept.' : null)
  );
}
