import type { PositionInput } from '../../../contract/tracking';
import { whyNotUseLocation } from '../../../domain/rules/tracking';
import { localDate } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { enforce } from '../../records/refusal';
import type { Write } from '../../records/write';
import { readSettings } from '../settings/queries';
import { keptSince } from './queries';
import type { PositionRow } from './tables';

/** It is not audited: the log would keep for good what is meant to expire. */
export async function sharePosition(
  { trx, actor, now }: Write,
  position: PositionInput,
): Promise<void> {
  const settings = await readSettings(trx);
  enforce(whyNotUseLocation(actor, settings));
  const row: PositionRow = {
    userId: actor.id,
    day: localDate(now, settings.TIME_ZONE),
    at: now,
    ...position,
  };
  await trx
    .insertInto('positions')
    .values(row)
    .onConflict((conflict) => conflict.columns(['userId', 'day']).doUpdateSet(row))
    .execute();
}

export async function removeExpiredPositions(trx: Db, now: string): Promise<void> {
  await trx
    .deleteFrom('positions')
    .where('at', '<=', await keptSince(trx, now))
    .execute();
}
