import { sql } from 'kysely';
import type { AsApplied, MissionFile } from '../../../contract/missions';
import { round, toAcres } from '../../../domain/units';
import { readArea } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import './tables';

/** A log whose treatment was deleted is without one again, and can be recorded anew. */
async function readFiles(
  db: Db,
  column: 'missionFiles.id' | 'planId',
  id: number,
): Promise<MissionFile[]> {
  const rows = await db
    .selectFrom('missionFiles')
    .innerJoin('uploads', 'uploads.id', 'uploadId')
    .leftJoin('operations', (join) =>
      join.onRef('operations.id', '=', 'treatmentId').on('deletedAt', 'is', null),
    )
    .select(['missionFiles.id', 'missionFiles.name', 'planId', 'source', 'swathFeet', 'sha256'])
    .select(['operations.id as treatmentId', 'squareMetres', 'missionFiles.summary'])
    .select(['missionFiles.createdAt', userName('missionFiles.createdBy').as('createdBy')])
    .where(column, '=', id)
    .orderBy('missionFiles.id')
    .execute();
  return rows.map(({ summary, squareMetres, ...file }) => ({
    ...(JSON.parse(summary) as Pick<MissionFile, 'log' | 'notes' | 'breaches'>),
    ...file,
    acres: round(toAcres(squareMetres), 3),
  }));
}

export const readMissionFiles = (db: Db, planId: number) => readFiles(db, 'planId', planId);

export const readMissionFile = async (db: Db, id: number) =>
  found((await readFiles(db, 'missionFiles.id', id))[0], 'mission file', id);

export function readPlanTreatments(db: Db, planId: number): Promise<AsApplied['treatments']> {
  return db
    .selectFrom('treatments')
    .innerJoin('operations', 'operations.id', 'operationId')
    .select(['id', 'startedAt', 'endedAt', 'summary', 'applicator', 'acres'])
    .select(
      sql<
        number | null
      >`(select sum(cost_cents) from treatment_products where operation_id = operations.id)`.as(
        'costCents',
      ),
    )
    .where('planId', '=', planId)
    .where('deletedAt', 'is', null)
    .orderBy('startedAt')
    .execute();
}

export async function readFollowUps(db: Db, id: number) {
  const related = (theirs: 'planId' | 'followUpId', ours: 'planId' | 'followUpId') =>
    db
      .selectFrom('planFollowUps')
      .innerJoin('plans', 'plans.id', theirs)
      .select(['id', 'name', 'status'])
      .where(ours, '=', id)
      .orderBy('id')
      .execute();
  const [follows = null] = await related('planId', 'followUpId');
  return { followUps: await related('followUpId', 'planId'), follows };
}

/**
 * The ground that each log of these plans shows as sprayed, with the treatment record that it
 * belongs to if it has one yet. A treatment may have several logs. Drift files are left out.
 */
export async function loggedCoverage(db: Db, planIds: readonly number[]) {
  const rows = await db
    .selectFrom('missionFiles')
    .leftJoin('operations', (join) =>
      join.onRef('operations.id', '=', 'treatmentId').on('deletedAt', 'is', null),
    )
    .select(['missionFiles.id as fileId', 'planId', 'operations.id as treatmentId'])
    .select(['missionFiles.startedAt', 'squareMetres', 'geometry'])
    .where(isOneOf('planId', planIds))
    .where('source', '<>', 'drift')
    .where('squareMetres', '>', 0)
    .orderBy('missionFiles.id')
    .execute();
  return rows.map((row) => ({ ...row, geometry: readArea(row.geometry) }));
}
