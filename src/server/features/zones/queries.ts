import type { Zone } from '../../../domain/zones';
import { readArea } from '../../db/columns';
import type { Db } from '../../db/tables';

const activeZones = (db: Db) =>
  db
    .selectFrom('zones')
    .select(['id', 'name', 'parentId'])
    .where('active', '=', true)
    .orderBy('sortKey')
    .orderBy('id');

export const listZones = (db: Db) => activeZones(db).execute();

export async function readZoneShapes(db: Db): Promise<Zone[]> {
  const rows = await activeZones(db).select('geometry').execute();
  return rows.map((row) => ({ ...row, geometry: readArea(row.geometry) }));
}
