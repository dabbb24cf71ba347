import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Period } from '../../contract/core/period';
import type { Box } from '../../domain/geometry/types';
import { addDays, fromWallClock } from '../../domain/time';

/** Conditions for optional filters: each passes every row when its filter is not given. */

type Subject = string | Expression<unknown>;

const refer = (subject: Subject) => (typeof subject === 'string' ? sql.ref(subject) : subject);
const ALWAYS = sql<boolean>`true`;

export function isOneOf(
  subject: Subject,
  values: readonly unknown[] | undefined,
): RawBuilder<boolean> {
  if (!values) return ALWAYS;
  return values.length === 0 ? sql`false` : sql`${refer(subject)} in (${sql.join(values)})`;
}

export function compares(
  subject: Subject,
  operator: '=' | '>=' | '<=' | '<',
  value: unknown,
): RawBuilder<boolean> {
  return value === undefined ? ALWAYS : sql`(${refer(subject)}) ${sql.raw(operator)} ${value}`;
}

/** An instant that falls on or between two of the district's calendar dates. */
export function isOnDates(
  column: string,
  [from, to]: [string | undefined, string | undefined],
  timeZone: string,
): RawBuilder<boolean> {
  const start = from && fromWallClock(from, timeZone);
  const end = to && fromWallClock(addDays(to, 1), timeZone);
  return sql`${compares(column, '>=', start)} and ${compares(column, '<', end)}`;
}

/** For a small table with a box and no spatial index. */
export const overlapsBox = ([west, south, east, north]: Box) =>
  sql<boolean>`(west <= ${east} and east >= ${west} and south <= ${north} and north >= ${south})`;

export const allOf = (...conditions: (RawBuilder<unknown> | undefined | false | '')[]) =>
  sql<boolean>`(${sql.join(conditions.filter(Boolean), sql` and `)})`;

export function isInPeriod(column: string, period: Period, today: string): RawBuilder<boolean> {
  const from = period.from ?? (period.pastDays && addDays(today, -period.pastDays));
  return sql`(${compares(column, '>=', from)} and ${compares(column, '<=', period.to)})`;
}

/** The filters, with the past week in place of no dates at all. */
export const orPastWeek = <Filters extends Period>(filters: Filters): Filters =>
  (filters.from ?? filters.to ?? filters.pastDays) ? filters : { ...filters, pastDays: 7 };
