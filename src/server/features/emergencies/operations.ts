import type { Emergency, EmergencyInput } from '../../../contract/emergencies';
import { boxOf } from '../../../domain/geometry/box';
import { union } from '../../../domain/geometry/clip';
import { multiPolygon } from '../../../domain/geometry/parts';
import { nameSome } from '../../../domain/text';
import { geometryColumns, nameColumns, readArea } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { allFound, enforce, invalidField } from '../../records/refusal';
import { validShape } from '../../records/valid-shape';
import type { Write } from '../../records/write';
import { markStalePlans } from '../exports/stale';
import { readEmergency } from './queries';

const TERMS = ['authority', 'startsOn', 'expiresOn', 'noticeHours', 'suspendsOptOuts'] as const;

const audited = auditor('healthEmergency', readEmergency, (emergency) =>
  pickFields(emergency, ['name', 'areaName', 'endedAt', ...TERMS]),
);

/** The zones' outline is copied, so that redrawing a zone does not move a declaration. */
async function areaOf(db: Db, { zoneIds, geometry }: EmergencyInput) {
  if (zoneIds.length > 0 === (geometry !== null))
    throw invalidField('zoneIds', 'Please either choose zones or draw the area');
  if (geometry) return { areaName: 'As drawn', area: validShape(geometry, 'emergency') };
  const zones = await db
    .selectFrom('zones')
    .select(['id', 'name', 'geometry'])
    .where(isOneOf('id', zoneIds))
    .orderBy('sortKey')
    .execute();
  allFound(zones, zoneIds, 'zoneIds', 'zone');
  const polygons = zones.flatMap((zone) => readArea(zone.geometry).coordinates);
  return {
    areaName: nameSome(zones.map(({ name }) => name)),
    area: multiPolygon(union(polygons, [])),
  };
}

export async function declareEmergency(write: Write, input: EmergencyInput): Promise<Emergency> {
  if (input.expiresOn < input.startsOn)
    throw invalidField('expiresOn', 'It cannot expire before it starts');
  const { areaName, area } = await areaOf(write.trx, input);
  const { id } = await write.trx
    .insertInto('healthEmergencies')
    .values({
      ...nameColumns(input.name),
      ...pickFields(input, TERMS),
      ...geometryColumns(area),
      areaName,
      createdAt: write.now,
      createdBy: write.actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return audited(write, 'created', id);
}

export async function endEmergency(write: Write, id: number, version: number): Promise<Emergency> {
  const { trx, now } = write;
  await lockRows(trx, 'healthEmergencies', [id]);
  const before = await readEmergency(trx, id);
  await checkVersion(trx, 'healthEmergency', before, version);
  enforce(before.endedAt ? 'This emergency has already been ended.' : null);
  await trx
    .updateTable('healthEmergencies')
    .set({ endedAt: now, version: version + 1 })
    .where('id', '=', id)
    .execute();
  if (before.suspendsOptOuts) await markStalePlans(write, { near: boxOf(before.geometry) });
  return audited(write, 'ended', before);
}
