import { sql } from 'kysely';
import { REGISTRY_NAME } from '../../../contract/treatment-area';
import { jobNumberAfter } from '../../../domain/file-formats';
import { OPEN_PLAN_STATUSES } from '../../../domain/rules/plans';
import { toAcres } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';

export function selectExports(db: Db) {
  return db.selectFrom('exports').select([
    'id',
    'format',
    'fileName',
    'subject',
    'sha256',
    'byteCount',
    'bufferFeet',
    'squareMetres',
    'isUnchecked',
    'createdAt',
    userName('exports.createdBy').as('createdBy'),
    sql<number>`(select count(*) from export_exclusions where export_id = exports.id)
        + (select count(*) from export_no_spray_entries where export_id = exports.id)`.as(
      'exclusionCount',
    ),
  ]);
}

export function toExportRow<Stored extends { squareMetres: number }>(stored: Stored) {
  return { ...stored, acres: toAcres(stored.squareMetres) };
}

export async function readExport(db: Db, id: number) {
  const stored = await selectExports(db)
    .select(['kind', 'method', 'jobNumber', 'treatmentOn', 'warnings', 'basis', 'draftAsOf'])
    .where('id', '=', id)
    .executeTakeFirst();
  const row = toExportRow(found(stored, 'export', id));
  const plans = db
    .selectFrom('exportPlans')
    .innerJoin('plans', 'plans.id', 'planId')
    .select(['id', 'name', 'checkId']);
  const blocks = db
    .selectFrom('exportSites')
    .innerJoin('sites', 'sites.id', 'siteId')
    .select(['id', 'name'])
    .where('kind', '=', 'block');
  const exclusions = db
    .selectFrom('exportExclusions')
    .innerJoin('overlayFeatures as shapes', 'shapes.id', 'overlayFeatureId')
    .innerJoin('overlays', 'overlays.id', 'shapes.overlayId')
    .select([
      'shapes.id',
      'shapes.name',
      'overlayId',
      'overlays.name as overlayName',
      'exportExclusions.bufferFeet',
    ]);
  const entries = await db
    .selectFrom('exportNoSprayEntries as cut')
    .innerJoin('noSprayEntries', 'noSprayEntries.id', 'entryId')
    .select(['id', 'name', 'cut.bufferFeet'])
    .where('exportId', '=', id)
    .orderBy('id')
    .execute();
  return {
    ...row,
    warnings: JSON.parse(row.warnings) as string[],
    plans: await plans.where('exportId', '=', id).orderBy('sortKey').execute(),
    blocks: await blocks.where('exportId', '=', id).orderBy('sortKey').execute(),
    exclusions: [
      ...(await exclusions.where('exportId', '=', id).orderBy('shapes.id').execute()),
      ...entries.map((entry) => ({ ...entry, overlayId: null, overlayName: REGISTRY_NAME })),
    ],
  };
}

export async function nextJobNumber(db: Db): Promise<number> {
  const last = await db
    .selectFrom('exports')
    .select('jobNumber')
    .where('jobNumber', 'is not', null)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return jobNumberAfter(last?.jobNumber ?? 0);
}

/** The marks that still stand. A DRAFT clears none, since the pilot would keep the older file. */
export function selectStaleMarks(db: Db) {
  return db
    .selectFrom('staleMarks')
    .innerJoin('plans', 'plans.id', 'staleMarks.planId')
    .where('plans.status', 'in', OPEN_PLAN_STATUSES)
    .where(
      sql<boolean>`not exists (select 1 from export_plans as later
        join exports as newer on newer.id = later.export_id
        where later.plan_id = stale_marks.plan_id and later.export_id > stale_marks.export_id
          and newer.draft_as_of is null and not newer.is_unchecked)`,
    );
}
