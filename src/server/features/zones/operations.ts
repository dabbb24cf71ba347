import type { Zone } from '../../../domain/zones';
import { geometryColumns, nameColumns } from '../../db/columns';
import { audit } from '../../records/audit';
import type { Write } from '../../records/write';

export async function createZone(write: Write, zone: Omit<Zone, 'id'>): Promise<Zone> {
  const { id } = await write.trx
    .insertInto('zones')
    .values({
      ...nameColumns(zone.name),
      ...geometryColumns(zone.geometry),
      parentId: zone.parentId,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await audit(write, { entity: 'zone', id, version: 1, action: 'created', after: zone });
  return { ...zone, id };
}
