import { sql } from 'kysely';
import { jobNumberAfter } from '../../../domain/file-formats';
import { toAcres } from '../../../domain/units';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/user-name';

export function selectExports(db: Db) {
  return db
    .selectFrom('exports')
    .select([
      'id',
      'format',
      'fileName',
      'subject',
      'sha256',
      'byteLength',
      'bufferFeet',
      'squareMetres',
      'createdAt',
      userName('exports.createdBy').as('createdBy'),
      sql<number>`(select count(*) from export_exclusions where export_id = exports.id)`.as(
        'exclusionCount',
      ),
    ]);
}

export function toExportRow<Stored extends { squareMetres: number }>(stored: Stored) {
  return { ...stored, acres: toAcres(stored.squareMetres) };
}

export async function readExport(db: Db, id: number) {
  const stored = await selectExports(db)
    .select(['kind', 'method', 'jobNumber', 'warnings', 'basis', 'draftAsOf'])
    .where('id', '=', id)
    .executeTakeFirst();
  const row = toExportRow(found(stored, 'export', id));
  const plans = db
    .selectFrom('exportPlans')
    .innerJoin('plans', 'plans.id', 'planId')
    .select(['id', 'name']);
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
  return {
    ...row,
    warnings: JSON.parse(row.warnings) as string[],
    plans: await plans.where('exportId', '=', id).orderBy('sortKey').execute(),
    blocks: await blocks.where('exportId', '=', id).orderBy('sortKey').execute(),
    exclusions: await exclusions.where('exportId', '=', id).orderBy('shapes.id').execute(),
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
