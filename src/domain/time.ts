import { Temporal } from 'temporal-polyfill';

export * from './time-text';

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

const zoned = (instant: string, timeZone: string) =>
  Temporal.Instant.from(instant).toZonedDateTimeISO(timeZone);

/** The calendar date, as yyyy-MM-dd, that an instant falls on in a time zone. */
export function localDate(instant: string, timeZone: string): string {
  return zoned(instant, timeZone).toPlainDate().toString();
}

/** An instant as a clock in the time zone shows it: yyyy-MM-dd HH:mm:ss. */
export function toWallClock(instant: string, timeZone: string): string {
  const clock = zoned(instant, timeZone).toPlainDateTime();
  return clock.toString({ smallestUnit: 'second' }).replace('T', ' ');
}

/** The instant at which a clock in the time zone shows a date, or a date and time. */
export function fromWallClock(clock: string, timeZone: string): string {
  const moment = Temporal.PlainDateTime.from(clock).toZonedDateTime(timeZone);
  return new Date(moment.epochMilliseconds).toISOString();
}

export function addDays(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

export const daysBetween = (from: string, to: string) =>
  (Date.parse(to) - Date.parse(from)) / 86_400_000;

export function addMinutes(instant: string, minutes: number): string {
  return new Date(Date.parse(instant) + minutes * 60_000).toISOString();
}

/** How long ago an instant was, in the largest unit of which there are two. */
export function describeAge(instant: string, now: string): string {
  const minutes = Math.floor((Date.parse(now) - Date.parse(instant)) / 60_000);
  if (minutes < 2) return 'a moment ago';
  if (minutes < 120) return `${minutes} minutes ago`;
  return minutes < 2880
    ? `${Math.floor(minutes / 60)} hours ago`
    : `${Math.floor(minutes / 1440)} days ago`;
}
