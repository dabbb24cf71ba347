import { sql } from 'kysely';
import type { Zone } from '../../../domain/zones';
import { readArea } from '../../db/columns';
import type { Db } from '../../db/tables';
import { readSettings } from '../settings/queries';

const selectZones = (db: Db) =>
  db
    .selectFrom('zones')
    .select(['id', 'name', 'parentId', 'segmentId'])
    .orderBy('sortKey')
    .orderBy('id');

async function isInUse(db: Db) {
  const subZonesCount = (await readSettings(db)).SUB_ZONES;
  return sql<boolean>`active and (parent_id is null or
    (${sql.lit(subZonesCount)} and parent_id in (select id from zones where active)))`;
}

export const listZones = async (db: Db) =>
  selectZones(db)
    .where(await isInUse(db))
    .execute();

/** The zones that sites are placed in, or one zone whatever its state. */
export async function readZoneShapes(db: Db, id?: number): Promise<Zone[]> {
  const rows = await selectZones(db)
    .select('geometry')
    .where(id ? sql<boolean>`id = ${id}` : await isInUse(db))
    .execute();
  return rows.map((row) => ({ ...row, geometry: readArea(row.geometry) }));
}
