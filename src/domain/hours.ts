import { addDays, fromWallClock, localDate } from './time';

/** Hours are time that really passed: a night on which the clocks go back is an hour longer. */
export const hoursBetween = (from: string, to: string) =>
  Math.max(0, Date.parse(to) - Date.parse(from)) / 3_600_000;

/** A span's hours on each of the district's dates that it touches. */
export function hoursByDay(from: string, to: string, timeZone: string) {
  const days: { day: string; hours: number }[] = [];
  for (let [start, day] = [from, localDate(from, timeZone)]; start < to; day = addDays(day, 1)) {
    const midnight = fromWallClock(addDays(day, 1), timeZone);
    const end = midnight < to ? midnight : to;
    days.push({ day, hours: hoursBetween(start, end) });
    start = end;
  }
  return days;
}

export function formatHours(hours: number): string {
  const minutes = Math.round(hours * 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
