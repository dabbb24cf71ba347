import { type RawBuilder, sql } from 'kysely';
import type { z } from 'zod';
import type { FormOwner } from '../../../contract/forms';
import type { siteFilters, SiteKind, SiteRow } from '../../../contract/sites';
import { boxOf } from '../../../domain/geometry/box';
import { covers } from '../../../domain/geometry/rings';
import type { MultiPolygon, Position } from '../../../domain/geometry/types';
import { allOf, compares, isOnDates, isOneOf } from '../../db/conditions';
import { mostly, touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { userName } from '../../records/names';
import { answersOf } from '../forms/queries';
import { isPublished } from '../imports/queries';

export function isOfKind(db: Db, kind: SiteKind): RawBuilder<boolean> {
  const condition = compares('sites.kind', '=', kind);
  return kind === 'point' ? mostly(db, condition) : condition;
}

/** Leaves out an import that is still being written. */
export function sitesOfKind(db: Db, kind: SiteKind) {
  return db.selectFrom('sites').where(isOfKind(db, kind)).where(isPublished('sites'));
}

export function selectSites(db: Db, kind: SiteKind) {
  return selectAnySites(db).where('sites.kind', '=', kind);
}

/** The fields that every kind of site has. */
export function selectAnySites(db: Db) {
  return db
    .selectFrom('sites')
    .where(isPublished('sites'))
    .innerJoin('siteTypes', 'siteTypes.id', 'sites.siteTypeId')
    .leftJoin('siteSubTypes', 'siteSubTypes.id', 'sites.siteSubTypeId')
    .leftJoin('zones', 'zones.id', 'sites.zoneId')
    .leftJoin('zones as subZones', 'subZones.id', 'sites.subZoneId')
    .select([
      'sites.id',
      'sites.version',
      'sites.name',
      'sites.siteTypeId',
      'sites.siteSubTypeId',
      'sites.comments',
      'sites.active',
      'sites.createdAt',
      'sites.west',
      'sites.south',
      'sites.east',
      'sites.north',
      'siteTypes.name as siteType',
      'siteSubTypes.name as siteSubType',
      'zones.name as zone',
      'subZones.name as subZone',
      userName('sites.createdBy').as('createdBy'),
    ]);
}

export const SITE_SORTS = {
  name: 'sites.sortKey',
  zone: 'zones.sortKey',
  subZone: 'subZones.sortKey',
  active: 'sites.active',
  createdAt: 'sites.createdAt',
};

export function isInZones(zoneIds: number[] | undefined): RawBuilder<boolean> {
  return sql`(${isOneOf('sites.zoneId', zoneIds)} or ${isOneOf('sites.subZoneId', zoneIds)})`;
}

export function passesSiteFilters(
  filters: z.output<z.ZodObject<typeof siteFilters>>,
  timeZone: string,
): RawBuilder<boolean> {
  const conditions = [
    compares('sites.active', '=', filters.active),
    isOneOf('sites.siteTypeId', filters.siteTypeIds),
    isInZones(filters.zoneIds),
    isOnDates('sites.createdAt', [filters.createdFrom, filters.createdTo], timeZone),
  ];
  return allOf(...conditions);
}

export function findSite(db: Db, id: number) {
  return db
    .selectFrom('sites')
    .select(['kind', 'name', 'importBatchId'])
    .where('id', '=', id)
    .where(isPublished('sites'))
    .executeTakeFirst();
}

export async function pointSitesInside(db: Db, area: MultiPolygon) {
  const candidates = await sitesOfKind(db, 'point')
    .innerJoin('siteTypes', 'siteTypes.id', 'sites.siteTypeId')
    .select(['sites.id', 'sites.name', 'siteTypes.name as siteType', 'west', 'south'])
    .where('sites.active', '=', true)
    .where(touchesBox(db, 'sites', boxOf(area)))
    .orderBy('sites.sortKey')
    .execute();
  return candidates
    .map(({ west, south, ...site }) => ({ ...site, position: [west, south] as Position }))
    .filter((site) => covers(area.coordinates, site.position));
}

export async function listSiteTypes(db: Db) {
  const types = await db
    .selectFrom('siteTypes')
    .select(['id', 'name', 'kind', 'colour', 'icon', 'isAlert', 'isObstruction'])
    .where('active', '=', true)
    .orderBy('name')
    .execute();
  const subTypes = await db
    .selectFrom('siteSubTypes')
    .select(['id', 'name', 'siteTypeId'])
    .where('active', '=', true)
    .orderBy('name')
    .execute();
  return types.map((type) => ({
    ...type,
    subTypes: subTypes.filter((subType) => subType.siteTypeId === type.id),
  }));
}

type Typed = Pick<SiteRow, 'siteTypeId' | 'siteSubTypeId'>;

export async function usualInspectionDays(db: Db, site: Typed): Promise<number | null> {
  const daysOf = (table: 'siteTypes' | 'siteSubTypes', id: number | null) =>
    db
      .selectFrom(table)
      .select('inspectionDays')
      .where('id', '=', id ?? 0)
      .executeTakeFirst();
  return (
    (await daysOf('siteSubTypes', site.siteSubTypeId))?.inspectionDays ??
    (await daysOf('siteTypes', site.siteTypeId))?.inspectionDays ??
    null
  );
}

/** A site is asked its type's questions, and then its sub type's. */
export const formsOf = ({ siteTypeId, siteSubTypeId }: Typed): FormOwner[] => [
  { source: 'siteTypes', owner: String(siteTypeId) },
  ...(siteSubTypeId ? [{ source: 'siteSubTypes' as const, owner: String(siteSubTypeId) }] : []),
];

export async function storedAnswers(db: Db, id: number): Promise<string> {
  return (
    await db.selectFrom('sites').select('answers').where('id', '=', id).executeTakeFirstOrThrow()
  ).answers;
}

export const siteAnswers = async (db: Db, site: Typed & { id: number }) =>
  answersOf(db, formsOf(site), await storedAnswers(db, site.id));

/** It needs no join to the sites, so a large table can be counted by itself. */
export function isAtSites(
  column: string,
  { siteIds, zoneIds }: { siteIds?: number[] | undefined; zoneIds?: number[] | undefined },
): RawBuilder<boolean> {
  if (!zoneIds) return isOneOf(column, siteIds);
  return sql`${isOneOf(column, siteIds)} and exists (select 1 from sites
    where sites.id = ${sql.ref(column)} and ${isInZones(zoneIds)})`;
}
