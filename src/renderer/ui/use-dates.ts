import { formatDate, formatDateTime, formatTime } from '../../domain/time';
import { useSettings } from '../api/session';

/** Instants as the district's clocks show them, wherever the reader is. */
export function useDates() {
  const { TIME_ZONE } = useSettings();
  return {
    date: (instant: string) => formatDate(instant, TIME_ZONE),
    time: (instant: string) => formatTime(instant, TIME_ZONE),
    dateTime: (instant: string) => formatDateTime(instant, TIME_ZONE),
  };
}
