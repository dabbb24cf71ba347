import { Temporal } from 'temporal-polyfill';

export const REPEAT_LABELS = {
  once: 'Only this year',
  date: 'Every year on this date',
  observed: 'Every year on this date, or the nearest weekday',
  weekday: 'Every year on this weekday of the month',
  lastWeekday: 'Every year on the last such weekday of the month',
} as const;

export interface Holiday {
  name: string;
  /** Its first occurrence. */
  date: string;
  repeats: keyof typeof REPEAT_LABELS;
}

const SATURDAY = 6;
const SUNDAY = 7;

function occurrenceIn(year: number, { date, repeats }: Holiday): Temporal.PlainDate | null {
  const first = Temporal.PlainDate.from(date);
  if (year < first.year || (repeats === 'once' && year !== first.year)) return null;
  const same = first.with({ year });
  if (repeats === 'once' || repeats === 'date') return same;
  if (repeats === 'observed')
    return same.add({ days: { [SATURDAY]: -1, [SUNDAY]: 1 }[same.dayOfWeek] ?? 0 });
  const earliest = 1 + ((first.dayOfWeek - same.with({ day: 1 }).dayOfWeek + 7) % 7);
  const weeksInMonth = Math.floor((same.daysInMonth - earliest) / 7);
  const weeks =
    repeats === 'lastWeekday'
      ? weeksInMonth
      : Math.min(weeksInMonth, Math.floor((first.day - 1) / 7));
  return same.with({ day: earliest + 7 * weeks });
}

/** The day that is some working days later. With none, it is the first working day from then on. */
export function addWorkingDays(date: string, days: number, daysOff: ReadonlySet<string>): string {
  const day = new Date(date);
  const text = () => day.toISOString().slice(0, 10);
  const isWorked = () => day.getUTCDay() % SATURDAY !== 0 && !daysOff.has(text());
  for (let left = days; left > 0 || !isWorked();) {
    day.setUTCDate(day.getUTCDate() + 1);
    if (isWorked()) left--;
  }
  return text();
}

/** The days off from one date to another, both included, in order. */
export function holidaysBetween(holidays: readonly Holiday[], from: string, to: string) {
  const [firstYear, lastYear] = [Number(from.slice(0, 4)), Number(to.slice(0, 4))];
  // New Year's Day can be observed in the year before, and New Year's Eve in the year after.
  const years = Array.from(
    { length: lastYear - firstYear + 3 },
    (_, index) => firstYear - 1 + index,
  );
  return holidays
    .flatMap((holiday) =>
      years.map((year) => ({
        name: holiday.name,
        date: occurrenceIn(year, holiday)?.toString() ?? '',
      })),
    )
    .filter(({ date }) => date >= from && date <= to)
    .sort((a, b) => a.date.localeCompare(b.date));
}
