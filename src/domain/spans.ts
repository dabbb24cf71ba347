import { Temporal } from 'temporal-polyfill';

/** Some calendar days, with both ends included. */
export interface Span {
  from: string;
  to: string;
}

/** The month that a date, or a yyyy-MM, lies in, or one some months later. */
export function monthOf(date: string, later = 0): Span {
  const first = Temporal.PlainDate.from(`${date.slice(0, 7)}-01`).add({ months: later });
  return { from: first.toString(), to: first.with({ day: first.daysInMonth }).toString() };
}

export const yearOf = (year: number | string): Span => ({
  from: `${year}-01-01`,
  to: `${year}-12-31`,
});

export const monthsOf = (year: number) =>
  Array.from({ length: 12 }, (_, month) => monthOf(`${year}-01`, month));

/** The same dates some years before. A span that ends with its month still does. */
export function yearsEarlier({ from, to }: Span, years: number): Span {
  const back = (date: string) => Temporal.PlainDate.from(date).subtract({ years }).toString();
  return { from: back(from), to: to === monthOf(to).to ? monthOf(back(to)).to : back(to) };
}

export const isWithin = (day: string, { from, to }: Span) => day >= from && day <= to;
