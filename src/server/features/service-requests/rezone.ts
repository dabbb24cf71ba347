import { UNFINISHED_STAGES } from '../../../domain/rules/service-requests';
import { zonePlacer } from '../../../domain/zones';
import { runWrite } from '../../records/write';
import type { Services } from '../../services/services';
import { readZoneShapes } from '../zones/queries';
import { positionOf } from './columns';

/** After zones change. A finished request keeps the zone that it was worked in. */
export function rezoneRequests({
  database,
  now,
}: Pick<Services, 'database' | 'now'>): Promise<void> {
  return runWrite(database, { actor: null, now: now() }, async ({ trx, changes }) => {
    const place = zonePlacer(await readZoneShapes(trx));
    const requests = await trx
      .selectFrom('serviceRequests')
      .select(['id', 'longitude', 'latitude', 'zoneId', 'subZoneId'])
      .where('stage', 'in', UNFINISHED_STAGES)
      .execute();
    for (const request of requests) {
      const coordinates = positionOf(request);
      const placement = coordinates && place({ type: 'Point', coordinates });
      const is = { zoneId: placement?.zone?.id ?? null, subZoneId: placement?.subZone?.id ?? null };
      if (is.zoneId === request.zoneId && is.subZoneId === request.subZoneId) continue;
      await trx.updateTable('serviceRequests').set(is).where('id', '=', request.id).execute();
      changes.push({ entity: 'serviceRequest', entityId: request.id });
    }
  });
}
