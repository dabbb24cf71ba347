import { type RawBuilder, sql } from 'kysely';
import type { Period } from '../../../contract/core/period';
import { addDays, localDate } from '../../../domain/time';
import { compares, isOneOf } from '../../db/conditions';
import { isInZones } from '../sites/queries';

/** Conditions that every search of surveillance shares. */

export const todayOf = ({ now }: { now: string }, settings: { TIME_ZONE: string }) =>
  localDate(now, settings.TIME_ZONE);

export function isInPeriod(column: string, period: Period, today: string): RawBuilder<boolean> {
  const from = period.from ?? (period.pastDays && addDays(today, -period.pastDays));
  return sql`(${compares(column, '>=', from)} and ${compares(column, '<=', period.to)})`;
}

/** The filters, with the past week in place of no dates at all. */
export const orPastWeek = <Filters extends Period>(filters: Filters): Filters =>
  (filters.from ?? filters.to ?? filters.pastDays) ? filters : { ...filters, pastDays: 7 };

/** It needs no join to the sites, so a large table can be counted by itself. */
export function isAtSites(
  column: string,
  { siteIds, zoneIds }: { siteIds?: number[] | undefined; zoneIds?: number[] | undefined },
): RawBuilder<boolean> {
  if (!zoneIds) return isOneOf(column, siteIds);
  return sql`${isOneOf(column, siteIds)} and exists (select 1 from sites
    where sites.id = ${sql.ref(column)} and ${isInZones(zoneIds)})`;
}

export const allOf = (...conditions: (RawBuilder<boolean> | undefined)[]): RawBuilder<boolean> =>
  sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
