import { addDays } from '../time';
import { formatNumber } from '../units';

export const MAINTENANCE_STATUS_LABELS = {
  overdue: 'Overdue',
  dueSoon: 'Due soon',
  upcoming: 'Upcoming',
  done: 'Done',
} as const;

export const CALIBRATION_STATUS_LABELS = {
  expired: 'Expired',
  expiring: 'Running out',
  valid: 'Valid',
  superseded: 'Superseded',
} as const;

export interface Due {
  dueOn: string | null;
  dueMiles: number | null;
  dueHours: number | null;
}

export interface Interval {
  everyDays: number | null;
  everyMiles: number | null;
  everyHours: number | null;
}

/** When a job that was just done falls due again, or null if it does not. */
export function nextDue(
  { everyDays, everyMiles, everyHours }: Interval,
  done: { doneOn: string; odometerMiles: number | null; hours: number | null },
): Due | null {
  const after = (reading: number | null, every: number | null) =>
    reading === null || every === null ? null : reading + every;
  const due = {
    dueOn: everyDays === null ? null : addDays(done.doneOn, everyDays),
    dueMiles: after(done.odometerMiles, everyMiles),
    dueHours: after(done.hours, everyHours),
  };
  return Object.values(due).some((figure) => figure !== null) ? due : null;
}

export const formatMiles = (miles: number) => `${formatNumber(miles)} mi`;
export const formatHours = (hours: number) => `${formatNumber(hours, hours % 1 ? 1 : 0)} h`;

/** "Jul 04, 2031 or 65,000 mi": whichever comes first. */
export function describeDue({ dueOn, dueMiles, dueHours }: Due, day: (date: string) => string) {
  return [
    dueOn && day(dueOn),
    dueMiles !== null && formatMiles(dueMiles),
    dueHours !== null && formatHours(dueHours),
  ]
    .filter(Boolean)
    .join(' or ');
}
