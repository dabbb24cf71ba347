import { readArea } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import './tables';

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
