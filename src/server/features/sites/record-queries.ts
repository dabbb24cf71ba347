import { type InferResult, type RawBuilder, sql } from 'kysely';
import type { Settings } from '../../../contract/settings';
import type { Site, SiteSearch } from '../../../contract/site-records';
import { at } from '../../../domain/arrays';
import { growBox } from '../../../domain/geometry/box';
import { distanceMetres } from '../../../domain/geometry/measure';
import { startOf } from '../../../domain/geometry/parts';
import type { Position } from '../../../domain/geometry/types';
import { fromWkb } from '../../../domain/geometry/wkb';
import { PRIORITIES } from '../../../domain/site-kinds';
import { toFeet } from '../../../domain/units';
import { readLines, withBox } from '../../db/columns';
import { touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { readSettings } from '../settings/queries';
import { selectAnySites, siteAnswers, sitesOfKind } from './queries';
import { matchesSiteSearch, technicianOfSite } from './search';

export function selectSiteRecords(db: Db, search: SiteSearch, settings: Settings) {
  return selectAnySites(db)
    .where(matchesSiteSearch(db, search, settings))
    .select([
      'sites.kind',
      'sites.xref',
      'sites.vectorSurvCode',
      'sites.address',
      'sites.priorityRank',
      'sites.nextDueOn',
      'sites.acres',
      'sites.lengthMetres',
      'sites.heightFeet',
      'siteTypes.isObstruction',
      nameIn('segments', 'zones.segmentId').as('segment'),
      nameIn('customers', 'sites.customerId').as('customer'),
      sql<string | null>`(select name from users where users.id = ${technicianOfSite})`.as(
        'technician',
      ),
      sql<
        string | null
      >`(select string_agg(site_flags.name, ', ' order by is_hazard desc, site_flags.sort_key)
        from flagged_sites join site_flags on site_flags.id = site_flag_id
        where site_id = sites.id)`.as('flagNames'),
    ])
    .$narrowType<{ kind: 'point' | 'line' }>();
}

export function toSiteRow<Stored extends InferResult<ReturnType<typeof selectSiteRecords>>[number]>(
  stored: Stored,
  { SITE_SEGMENTS, EXTERNAL_SURVEILLANCE }: Settings,
) {
  const { xref, vectorSurvCode, segment, flagNames, ...rest } = stored;
  return {
    ...withBox(rest),
    xref: (SITE_SEGMENTS && xref) || '',
    segment: SITE_SEGMENTS ? segment : null,
    vectorSurvCode: (EXTERNAL_SURVEILLANCE && vectorSurvCode) || '',
    flagNames: flagNames ?? '',
    priority: at(PRIORITIES, stored.priorityRank - 1),
    feet: stored.kind === 'line' ? toFeet(stored.lengthMetres) : null,
  };
}

/** Hazards come first. */
export function flagsOf(db: Db, siteId: number) {
  return db
    .selectFrom('flaggedSites')
    .innerJoin('siteFlags', 'siteFlags.id', 'siteFlagId')
    .select(['id', 'name', 'isHazard', 'advice'])
    .where('siteId', '=', siteId)
    .orderBy('isHazard', 'desc')
    .orderBy('name')
    .execute();
}

export async function readSite(db: Db, id: number): Promise<Site> {
  const settings = await readSettings(db);
  const stored = await selectSiteRecords(db, {}, settings)
    .select([
      'sites.geometry',
      'sites.habitatId',
      'sites.landUseId',
      'sites.waterOriginId',
      'sites.populationId',
      'sites.waterId',
      'sites.isWatersOfUs',
      'sites.accessNotes',
      'sites.gateCode',
      'sites.inspectionDays',
      'sites.technicianId',
      'sites.billable',
      'sites.customerId',
      nameIn('siteProperties', 'sites.habitatId').as('habitat'),
      nameIn('siteProperties', 'sites.landUseId').as('landUse'),
      nameIn('siteProperties', 'sites.waterOriginId').as('waterOrigin'),
      nameIn('populations', 'sites.populationId').as('population'),
      nameIn('waters', 'sites.waterId').as('water'),
      sql<number | null>`coalesce(site_sub_types.inspection_days, site_types.inspection_days)`.as(
        'usualInspectionDays',
      ),
      sql<boolean | number>`exists (select 1 from segments
        where segments.id = zones.segment_id and not shows_site_details)`.as('isWithheld'),
    ])
    .where('sites.id', '=', id)
    .executeTakeFirst();
  const row = found(stored, 'site', id);
  const geometry = row.kind === 'line' ? readLines(row.geometry) : fromWkb(row.geometry);
  return {
    ...toSiteRow(row, settings),
    ...(await siteAnswers(db, row)),
    geometry,
    position: startOf(geometry),
    showsDetails: !(settings.SITE_SEGMENTS && row.isWithheld),
    flags: await flagsOf(db, id),
  };
}

export async function readLineShapes(db: Db, where: RawBuilder<boolean>) {
  const rows = await sitesOfKind(db, 'line')
    .innerJoin('siteTypes', 'siteTypes.id', 'sites.siteTypeId')
    .select(['sites.id', 'sites.name', 'siteTypeId', 'geometry', 'lengthMetres'])
    .select(['siteTypes.name as siteType', 'colour', 'isObstruction'])
    .select(['siteSubTypeId', 'zoneId', 'subZoneId'])
    .where(where)
    .orderBy('sites.id')
    .execute();
  return rows.map(({ id, geometry, lengthMetres, ...rest }) => ({
    id,
    geometry: readLines(geometry),
    properties: { ...rest, feet: toFeet(lengthMetres) },
  }));
}

/** About what a tablet's position is good to. */
const SAME_SPOT_METRES = 5;

export async function sitesOnSpot(db: Db, position: Position) {
  const near = await db
    .selectFrom('sites')
    .select(['id', 'name', 'kind', 'west', 'south'])
    .where(touchesBox(db, 'sites', growBox([...position, ...position], SAME_SPOT_METRES)))
    .where('active', '=', true)
    .execute();
  return near.filter(
    ({ kind, west, south }) =>
      kind === 'point' && distanceMetres(position, [west, south]) <= SAME_SPOT_METRES,
  );
}
