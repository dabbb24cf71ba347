import { addDays } from '../time';
import type { Blocker } from './verdict';

export const MOST_STOPS = 500;

export const WORKFLOW_REPEAT_LABELS = { once: 'Once', weekly: 'Weekly' } as const;
export type WorkflowRepeat = keyof typeof WORKFLOW_REPEAT_LABELS;

export const WORKFLOW_STATUS_LABELS = {
  overdue: 'Overdue',
  underWay: 'Open',
  upcoming: 'Upcoming',
  completed: 'Completed',
  closed: 'Closed',
} as const;
export type WorkflowStatus = keyof typeof WORKFLOW_STATUS_LABELS;

interface Schedule {
  repeats: WorkflowRepeat;
  occurrences: number | null;
}

export function scheduleFaults(
  plan: Schedule & { startsOn: string | null; dueOn: string | null },
): Record<string, string> {
  if (plan.repeats === 'weekly')
    return plan.occurrences === null ? { occurrences: 'Please select occurrence' } : {};
  return plan.dueOn && plan.startsOn && plan.dueOn < plan.startsOn
    ? { dueOn: 'This may not be before the start' }
    : {};
}

/** One round a week. The last has no end, so that late visits still finish it. */
export function roundsOf(startsOn: string, occurrences: number) {
  return Array.from({ length: occurrences }, (_, index) => ({
    number: index + 1,
    startsOn: addDays(startsOn, 7 * index),
    endsOn: index < occurrences - 1 ? addDays(startsOn, 7 * index + 6) : null,
  }));
}

export const describeRound = ({ occurrences, round }: Schedule & { round: number }) =>
  occurrences === null ? 'Once' : `Week ${round} of ${occurrences}`;

interface Visitable {
  active: boolean;
  visit: { at: string } | null;
}

/** The stop visited last, and those still to visit from there on. One that was skipped comes last. */
export function wayAhead<Stop extends Visitable>(stops: Stop[]) {
  const last = stops
    .filter(({ visit }) => visit)
    .sort((a, b) => (a.visit?.at ?? '').localeCompare(b.visit?.at ?? ''))
    .at(-1);
  const from = last ? stops.indexOf(last) : 0;
  const onward = [...stops.slice(from), ...stops.slice(0, from)];
  return { last, ahead: onward.filter(({ active, visit }) => active && !visit) };
}

interface Owned {
  userId: number;
  createdById: number;
  status: WorkflowStatus;
}

export function whyNotManageWorkflow(user: { id: number; isAdmin: boolean }, own: Owned): Blocker {
  return user.isAdmin || user.id === own.userId || user.id === own.createdById
    ? null
    : 'Only its user, whoever made it, or a supervisor may change this workflow.';
}

export const whyNotEditWorkflow = ({ status }: Owned): Blocker =>
  status === 'closed' ? 'This workflow is closed. Reopen it to change it.' : null;
