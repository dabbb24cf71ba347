import { UNFINISHED_STAGES } from '../../../domain/rules/service-requests';
import { zonePlacer } from '../../../domain/zones';
import { lockRows } from '../../db/dialect';
import type { Write } from '../../records/write';
import { readZoneShapes } from '../zones/queries';
import { positionOf } from './columns';

/** After zones change. A finished request keeps the zone that it was worked in. */
export async function rezoneRequests({ trx, changes }: Write<null>): Promise<void> {
  const place = zonePlacer(await readZoneShapes(trx));
  const unfinished = trx
    .selectFrom('serviceRequests')
    .select(['id', 'longitude', 'latitude', 'zoneId', 'subZoneId'])
    .where('stage', 'in', UNFINISHED_STAGES);
  // Locked first, so that one that is being moved does not get the zone of where it was.
  await lockRows(
    trx,
    'serviceRequests',
    (await unfinished.execute()).map(({ id }) => id),
  );
  for (const { id, ...request } of await unfinished.execute()) {
    const coordinates = positionOf(request);
    const placement = coordinates && place({ type: 'Point', coordinates });
    const is = { zoneId: placement?.zone?.id ?? null, subZoneId: placement?.subZone?.id ?? null };
    if (is.zoneId === request.zoneId && is.subZoneId === request.subZoneId) continue;
    await trx.updateTable('serviceRequests').set(is).where('id', '=', id).execute();
    changes.push({ entity: 'serviceRequest', entityId: id });
  }
}
