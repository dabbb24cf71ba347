import { formatDate, formatDateTime, formatDay, formatTime, localDate } from '../../domain/time';
import { useSettings } from '../api/session';

/** Instants as the district's clocks show them, wherever the reader is. */
export function useDates() {
  const clock = useSettings();
  return {
    date: (instant: string) => formatDate(instant, clock),
    time: (instant: string) => formatTime(instant, clock),
    dateTime: (instant: string) => formatDateTime(instant, clock),
    dayOf: (instant: string) => localDate(instant, clock.TIME_ZONE),
    today: () => localDate(new Date().toISOString(), clock.TIME_ZONE),
    day: (date: string) => formatDay(date, clock),
  };
}
