import { localDate } from '../time';
import { isOpenPlan, type PlanStatus } from './plans';
import type { Blocker } from './verdict';

export const ENTRY_KIND_LABELS = {
  apiary: 'Apiary',
  organicFarm: 'Organic farm',
  sensitiveResident: 'Sensitive resident',
  school: 'School',
  habitat: 'Habitat',
} as const;

export const ENTRY_STATUS_LABELS = {
  pending: 'To confirm',
  confirmed: 'Confirmed',
  declined: 'Declined',
  withdrawn: 'Withdrawn',
} as const;
export type EntryStatus = keyof typeof ENTRY_STATUS_LABELS;

export const NEXT_ENTRY_STATUSES: Record<EntryStatus, readonly EntryStatus[]> = {
  pending: ['confirmed', 'declined'],
  confirmed: ['withdrawn'],
  declined: ['confirmed'],
  withdrawn: ['confirmed'],
};

export function whyNotMoveEntry({ status }: { status: EntryStatus }, to: EntryStatus): Blocker {
  const label = (key: EntryStatus) => ENTRY_STATUS_LABELS[key].toLowerCase();
  return NEXT_ENTRY_STATUSES[status].includes(to)
    ? null
    : `An entry marked “${label(status)}” cannot be marked “${label(to)}”.`;
}

export const ASK_LABELS = {
  doNotSpray: 'Do not spray',
  notify: 'Notify',
  doNotEnter: 'Do not enter',
} as const;
type Ask = keyof typeof ASK_LABELS;

export const describeAsks = (entry: Record<Ask, boolean>) =>
  (Object.keys(ASK_LABELS) as Ask[])
    .filter((ask) => entry[ask])
    .map((ask) => ASK_LABELS[ask])
    .join(', ');

/** The days on which a treatment may happen. Without a last day, it may be any day from the first. */
export interface TreatmentDays {
  from: string;
  to: string | null;
}

export const onlyOn = (day: string): TreatmentDays => ({ from: day, to: day });

/** An open plan that is overdue may still be flown today, so today's entries count too. */
export function treatmentDays(
  plan: { status: PlanStatus; scheduledAt: string | null },
  now: string,
  timeZone: string,
): TreatmentDays {
  const today = localDate(now, timeZone);
  if (plan.scheduledAt === null) return { from: today, to: null };
  const day = localDate(plan.scheduledAt, timeZone);
  return { from: day, to: isOpenPlan(plan.status) && today > day ? today : day };
}
