/** Dates as text. It needs no Temporal, which the public pages would otherwise have to fetch. */

/** The settings by which instants are shown. */
export interface Clock {
  TIME_ZONE: string;
  LOCALE: string;
}

function formatter(options: Intl.DateTimeFormatOptions) {
  const known = new Map<string, Intl.DateTimeFormat>();
  return (instant: string, { TIME_ZONE: timeZone, LOCALE }: Clock): string => {
    const format =
      known.get(timeZone + LOCALE) ?? new Intl.DateTimeFormat(LOCALE, { ...options, timeZone });
    known.set(timeZone + LOCALE, format);
    return format.format(new Date(instant));
  };
}

const DATE = { month: 'short', day: '2-digit', year: 'numeric' } as const;
const TIME = { hour: '2-digit', minute: '2-digit' } as const;

export const formatDate = formatter(DATE);
export const formatTime = formatter(TIME);
export const formatDateTime = formatter({ ...DATE, ...TIME });
/** A calendar date, which belongs to no time zone. */
export const formatDay = (date: string, { LOCALE }: Clock) =>
  formatDate(date, { TIME_ZONE: 'UTC', LOCALE });

const [longMonth, shortMonth] = [
  formatter({ month: 'long', year: 'numeric' }),
  formatter({ month: 'short' }),
];
/** Both take a calendar date, or a yyyy-MM. */
export const formatMonth = (date: string, { LOCALE }: Clock) =>
  longMonth(date, { TIME_ZONE: 'UTC', LOCALE });
export const formatMonthName = (date: string, { LOCALE }: Clock) =>
  shortMonth(date, { TIME_ZONE: 'UTC', LOCALE });

export const isDay = (text: string) =>
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !Number.isNaN(Date.parse(text)) &&
  new Date(text).toISOString().startsWith(text);
