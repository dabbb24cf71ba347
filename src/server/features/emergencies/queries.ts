import type { Emergency } from '../../../contract/emergencies';
import type { Parts } from '../../../domain/geometry/parts';
import { covers } from '../../../domain/geometry/rings';
import { reachesBeyond } from '../../../domain/rules/blocks';
import type { TreatmentDays } from '../../../domain/rules/no-spray';
import { readArea } from '../../db/columns';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';

export function selectEmergencies(db: Db) {
  return db
    .selectFrom('healthEmergencies')
    .select(['id', 'version', 'name', 'authority', 'areaName', 'startsOn', 'expiresOn'])
    .select(['noticeHours', 'suspendsOptOuts', 'endedAt', 'createdAt'])
    .select(userName('healthEmergencies.createdBy').as('createdBy'));
}

export async function readEmergency(db: Db, id: number): Promise<Emergency> {
  const query = selectEmergencies(db).select('geometry').where('id', '=', id);
  const stored = found(await query.executeTakeFirst(), 'emergency', id);
  return { ...stored, geometry: readArea(stored.geometry) };
}

/** Those that hold on every one of the days, the shortest notice first. */
export async function emergenciesOver(db: Db, { from, to }: TreatmentDays): Promise<Emergency[]> {
  if (to === null) return [];
  const rows = await selectEmergencies(db)
    .select('geometry')
    .where('endedAt', 'is', null)
    .where('startsOn', '<=', from)
    .where('expiresOn', '>=', to)
    .orderBy('noticeHours')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, geometry: readArea(row.geometry) }));
}

/** An emergency changes nothing for a shape that lies even partly outside its area. */
export function liesWithin({ points, lines, polygons }: Parts, { geometry }: Emergency): boolean {
  return (
    [...points, ...lines.flat()].every((point) => covers(geometry.coordinates, point)) &&
    !reachesBeyond(polygons, geometry.coordinates)
  );
}
