import { type RawBuilder, sql } from 'kysely';
import type { Settings } from '../../../contract/settings';
import { type SiteSearch, siteSearch } from '../../../contract/site-records';
import { at } from '../../../domain/arrays';
import { priorityRank } from '../../../domain/site-kinds';
import { allOf, compares, isOneOf } from '../../db/conditions';
import { holdsWords } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { invalidField } from '../../records/refusal';
import { isPublished } from '../imports/queries';
import { isOfKind, passesSiteFilters } from './queries';

/** Who looks after a site: its own technician, or else its sub zone's or zone's. */
export const technicianOfSite = sql<number | null>`coalesce(sites.technician_id,
  (select technician_id from zones as own where own.id = sites.sub_zone_id),
  (select technician_id from zones as own where own.id = sites.zone_id))`;

export function isNamedBy(given: string[], { SITE_SEGMENTS }: Settings): RawBuilder<boolean> {
  const parts = given.filter(Boolean);
  const xrefs = SITE_SEGMENTS ? parts.filter((part) => !/^\d/.test(part)) : [];
  const ids = parts.filter((part) => !xrefs.includes(part));
  if (ids.some((id) => !/^\d{1,9}$/.test(id))) throw invalidField('siteIds', 'Invalid SiteId');
  const byXref = isOneOf(
    'sites.xref',
    xrefs.map((xref) => xref.toUpperCase()),
  );
  return sql`sites.id in (select id from sites where ${isOneOf('id', ids.map(Number))}
    union all select id from sites where ${byXref})`;
}

/**
 * The point sites and lines that a search finds, as a condition on `sites` alone.
 * A code or segment that is switched off finds nothing.
 */
export function matchesSiteSearch(
  db: Db,
  search: SiteSearch,
  settings: Settings,
): RawBuilder<boolean> {
  const { SITE_SEGMENTS, EXTERNAL_SURVEILLANCE } = settings;
  const { kind, siteIds, name, xref, vectorSurvCode, isObstruction, segmentIds, flagIds } = search;
  const conditions = [
    // In the very words of the index that holds points and lines together.
    kind ? isOfKind(db, kind) : sql`sites.kind not in ('block', 'route')`,
    isPublished('sites'),
    // Kept off its index: a type can hold half the sites, and they would all have to be sorted.
    isOneOf(sql`sites.site_type_id + 0`, search.siteTypeIds),
    passesSiteFilters({ ...search, siteTypeIds: undefined }, settings.TIME_ZONE),
    siteIds && isNamedBy(siteIds, settings),
    name && holdsWords(db, 'sites', name),
    xref && isOneOf('sites.xref', SITE_SEGMENTS ? [xref] : []),
    vectorSurvCode &&
      isOneOf('sites.vectorSurvCode', EXTERNAL_SURVEILLANCE ? [vectorSurvCode] : []),
    isObstruction !== undefined &&
      sql`sites.site_type_id ${sql.raw(isObstruction ? 'in' : 'not in')} (select id from site_types where is_obstruction)`,
    segmentIds &&
      sql`sites.zone_id in (select id from zones where ${isOneOf('segmentId', SITE_SEGMENTS ? segmentIds : [])})`,
    flagIds &&
      sql`sites.id in (select site_id from flagged_sites where ${isOneOf('siteFlagId', flagIds)})`,
    isOneOf('sites.siteSubTypeId', search.siteSubTypeIds),
    isOneOf('sites.priorityRank', search.priorities?.map(priorityRank)),
    isOneOf(technicianOfSite, search.technicianIds),
    isOneOf('sites.habitatId', search.habitatIds),
    isOneOf('sites.customerId', search.customerIds),
    compares('sites.billable', '=', search.billable),
    compares('sites.isWatersOfUs', '=', search.isWatersOfUs),
    compares('sites.nextDueOn', '>=', search.dueFrom),
    compares('sites.nextDueOn', '<=', search.dueTo),
  ];
  return allOf(...conditions);
}

const FILTERS = Object.keys(siteSearch) as (keyof SiteSearch)[];
/** The filters that `site_counts` has the columns for. */
const COUNTED: typeof FILTERS = ['kind', 'active', 'siteTypeIds', 'isObstruction'];

export async function countSites(db: Db, search: SiteSearch, settings: Settings): Promise<number> {
  const isCounted = FILTERS.every((key) => search[key] === undefined || COUNTED.includes(key));
  const source = isCounted
    ? sql`coalesce(sum(total), 0) as total from site_counts as sites`
    : sql`count(*) as total from sites`;
  const query = sql<{
    total: number;
  }>`select ${source} where ${matchesSiteSearch(db, search, settings)}`;
  return at((await query.execute(db)).rows, 0).total;
}
