import { todayApi } from '../../../contract/today';
import type { Position } from '../../../domain/geometry/types';
import { addDays, localDate } from '../../../domain/time';
import { handle } from '../../http/endpoint';
import { districtDay, readSettings } from '../settings/queries';
import { lastKnownPlace, readDueSites, readEndingResiduals, readOverdue } from './queries';

export const todayEndpoints = [
  handle(todayApi.dueSites, async ({ db, actor, now, query: { longitude, latitude, most } }) => {
    const settings = await readSettings(db);
    const { position, from } =
      longitude === undefined || latitude === undefined
        ? await lastKnownPlace(db, actor.id, settings)
        : { position: [longitude, latitude] as Position, from: 'position' as const };
    const today = localDate(now, settings.TIME_ZONE);
    return { ...(await readDueSites(db, { userId: actor.id, today, most }, position)), from };
  }),
  handle(todayApi.overdue, async ({ db, now }) =>
    readOverdue(db, addDays(await districtDay(db, now), -1)),
  ),
  handle(todayApi.endingResiduals, async ({ db, now }) => {
    const { TIME_ZONE, RESIDUAL_WARNING_DAYS } = await readSettings(db);
    const today = localDate(now, TIME_ZONE);
    return readEndingResiduals(db, today, addDays(today, RESIDUAL_WARNING_DAYS));
  }),
];
