import { groupBy } from '../../../domain/arrays';
import { fromWkb } from '../../../domain/geometry/wkb';
import { zonePlacer } from '../../../domain/zones';
import { lockRows } from '../../db/dialect';
import { runWrite, type Write } from '../../records/write';
import { giveWay } from '../../services/give-way';
import type { Services } from '../../services/services';
import { rezoneRequests } from '../service-requests/rezone';
import { setRezoningPlace } from '../settings/operations';
import { readDistrict } from '../settings/queries';
import { readZoneShapes } from '../zones/queries';

const SITES_A_STEP = 1000;

/** Gives true while there is more to do. */
async function rezoneSome(write: Write<null>): Promise<boolean> {
  const { trx } = write;
  await lockRows(trx, 'district', [1]);
  const after = (await readDistrict(trx))?.rezoneAfterId ?? null;
  if (after === null) return false;
  const place = zonePlacer(await readZoneShapes(trx));
  const next = trx
    .selectFrom('sites')
    .select(['id', 'geometry', 'zoneId', 'subZoneId'])
    .where('id', '>', after)
    .orderBy('id')
    .limit(SITES_A_STEP);
  // Locked first, so that one that is being moved does not get the zone of where it was.
  const ids = await next.clearSelect().select('id').execute();
  await lockRows(
    trx,
    'sites',
    ids.map(({ id }) => id),
  );
  const sites = await next.execute();
  const moved = sites.flatMap(({ id, geometry, ...was }) => {
    const { zone, subZone } = place(fromWkb(geometry));
    const is = { zoneId: zone?.id ?? null, subZoneId: subZone?.id ?? null };
    return is.zoneId === was.zoneId && is.subZoneId === was.subZoneId ? [] : [{ id, is }];
  });
  for (const [first, ...rest] of groupBy(
    moved,
    ({ is }) => `${is.zoneId} ${is.subZoneId}`,
  ).values()) {
    if (first)
      await trx
        .updateTable('sites')
        .set(first.is)
        .where(
          'id',
          'in',
          [first, ...rest].map(({ id }) => id),
        )
        .execute();
  }
  const last = sites.at(-1)?.id ?? null;
  await setRezoningPlace(write, last);
  if (last === null) await rezoneRequests(write);
  if (last === null)
    write.changes.push(
      ...(['site', 'siteLine', 'block', 'route'] as const).map((entity) => ({
        entity,
        entityId: null,
      })),
    );
  return last !== null;
}

/**
 * After zones change, gives every site and unfinished request its zone again. It goes in short steps and keeps its place
 * in the database, so other saves get through and a crash only delays it.
 */
export async function rezone({
  database,
  now,
  closing,
}: Pick<Services, 'database' | 'now' | 'closing'>): Promise<void> {
  if (typeof (await readDistrict(database.read))?.rezoneAfterId !== 'number') return;
  while (!closing.aborted && (await runWrite(database, { actor: null, now: now() }, rezoneSome)))
    await giveWay();
}
