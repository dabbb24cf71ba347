import type { Blocker } from './verdict';

export const HOUR_TYPE_LABELS = {
  regular: 'Regular',
  overtime: 'Overtime',
  holiday: 'Holiday',
} as const;
export type HourType = keyof typeof HOUR_TYPE_LABELS;

/** Hours are paid, so one person's activities never overlap or lie in the future. */
export function whyNotStartAt(startedAt: string, now: string, busyUntil: string | null): Blocker {
  if (startedAt > now) return 'The start time may not be later than now.';
  return busyUntil && startedAt < busyUntil
    ? 'The start time falls before your previous activity.'
    : null;
}
