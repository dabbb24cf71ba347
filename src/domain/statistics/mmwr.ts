import { daysBetween } from '../time';

/** CDC's epidemiological weeks: Sunday to Saturday, in the year that their Wednesday falls in. */

export interface MmwrWeek {
  year: number;
  week: number;
}

const DAY_MILLISECONDS = 86_400_000;
const WEDNESDAY = 3;

/** Plain arithmetic, since a season's chart places thousands of dates. */
const dayNumber = (date: string) => Date.parse(date) / DAY_MILLISECONDS;
const dateOf = (day: number) => new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);
const sundayOf = (day: number) => day - new Date(day * DAY_MILLISECONDS).getUTCDay();

export function mmwrWeekOf(date: string): MmwrWeek {
  const wednesday = dateOf(sundayOf(dayNumber(date)) + WEDNESDAY);
  const year = wednesday.slice(0, 4);
  return { year: Number(year), week: Math.floor(daysBetween(`${year}-01-01`, wednesday) / 7) + 1 };
}

export function datesOfWeek({ year, week }: MmwrWeek): { from: string; to: string } {
  const sunday = sundayOf(dayNumber(`${year}-01-04`)) + 7 * (week - 1);
  return { from: dateOf(sunday), to: dateOf(sunday + 6) };
}

export const weeksInYear = (year: number) =>
  daysBetween(datesOfWeek({ year, week: 1 }).from, datesOfWeek({ year: year + 1, week: 1 }).from) /
  7;

export const datesOfYear = (year: number) => ({
  from: datesOfWeek({ year, week: 1 }).from,
  to: datesOfWeek({ year, week: weeksInYear(year) }).to,
});
