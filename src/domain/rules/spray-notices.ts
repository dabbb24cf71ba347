import { addMinutes } from '../time';
import { isOpenPlan, type PlanStatus } from './plans';
import type { Blocker } from './verdict';

export const CALL_OUTCOME_LABELS = {
  reached: 'Spoke to them',
  message: 'Left a message',
  inPerson: 'Told in person',
  noAnswer: 'No answer',
} as const;
export type CallOutcome = keyof typeof CALL_OUTCOME_LABELS;

export const RECIPIENT_STATE_LABELS = {
  due: 'Notice due',
  toCall: 'To call',
  queued: 'Mail waiting',
  late: 'Told late',
  told: 'Told',
} as const;
export type RecipientState = keyof typeof RECIPIENT_STATE_LABELS;

export const noticeDeadline = (scheduledAt: string, hours: number) =>
  addMinutes(scheduledAt, -hours * 60);

interface Attempts {
  mail: { status: string; sentAt: string | null } | null;
  calls: { outcome: CallOutcome; createdAt: string }[];
}

/** A mail counts once the mail server has taken it, and a call unless nobody answered. */
export function firstToldAt({ mail, calls }: Attempts): string | null {
  const answered = calls.filter(({ outcome }) => outcome !== 'noAnswer');
  return (
    [mail?.sentAt ?? [], ...answered.map(({ createdAt }) => createdAt)].flat().sort()[0] ?? null
  );
}

export function recipientState(
  sent: Attempts | undefined,
  deadline: string | null,
): RecipientState {
  if (!sent || !deadline) return 'due';
  const toldAt = firstToldAt(sent);
  if (toldAt) return toldAt <= deadline ? 'told' : 'late';
  return sent.mail?.status === 'queued' ? 'queued' : 'toCall';
}

interface Noticed {
  status: PlanStatus;
  scheduledAt: string | null;
  materialId: number | null;
}

export function whyNotSendNotice(plan: Noticed, dueCount: number, now: string): Blocker {
  if (!isOpenPlan(plan.status)) return 'This plan is closed.';
  if (!plan.scheduledAt) return 'Give this plan a scheduled time first.';
  if (plan.scheduledAt <= now) return 'Its time has passed. Give it a new one first.';
  if (plan.materialId === null) return 'Choose its product first, which the notice names.';
  return dueCount === 0 ? 'Nobody is waiting for a notice.' : null;
}
