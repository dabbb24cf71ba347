import { activitiesApi as api, activityList } from '../../../contract/activities';
import { DONE } from '../../../contract/core/fields';
import { whyNotMine } from '../../../domain/rules/activities';
import { isOnDates, isOneOf } from '../../db/conditions';
import { type Caller, handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readHistory } from '../../records/audit';
import { forbid } from '../../records/refusal';
import { decideActivities, reopenActivity, resubmitActivity } from './approval';
import { hoursEndpoints } from './hours';
import { closeActivity, deleteActivity, startActivity, updateActivity } from './operations';
import {
  isSeenBy,
  readActivity,
  readVehicleChoices,
  runningActivity,
  selectActivities,
  toActivity,
} from './queries';

async function readSeen({ db, actor }: Caller, id: number) {
  const activity = await readActivity(db, id);
  forbid(whyNotMine(actor, activity));
  return activity;
}

export const activityEndpoints = [
  ...listEndpoints(activityList, {
    table: 'activities',
    searchIn: 'users',
    isSmall: true,
    select: ({ db, actor }, filters, { TIME_ZONE }) =>
      selectActivities(db)
        .where(isSeenBy(actor))
        .where(isOneOf('userId', filters.userIds))
        .where(isOneOf('actionTypeId', filters.actionTypeIds))
        .where(isOneOf('status', filters.statuses))
        .where(isOneOf('hourType', filters.hourTypes))
        .where(isOneOf('vehicleId', filters.vehicleIds))
        .where(isOnDates('startedAt', [filters.from, filters.to], TIME_ZONE)),
    sortBy: {
      user: 'users.sortKey',
      hours: 'seconds',
      decidedBy: 'decider',
      notes: 'activities.notes',
    },
    filled: ['startedAt'],
    toRow: toActivity,
  }),
  ...hoursEndpoints,
  handle(api.current, ({ db, actor }) => runningActivity(db, actor.id)),
  handle(api.vehicles, ({ db, actor }) => readVehicleChoices(db, actor.id)),
  handle(api.get, (call) => readSeen(call, call.params.id)),
  handle(api.history, async (call) =>
    readHistory(call.db, 'activity', (await readSeen(call, call.params.id)).id),
  ),
  handle(api.start, ({ write, body }) => write((w) => startActivity(w, body))),
  handle(api.close, ({ write, params }) => write((w) => closeActivity(w, params.id))),
  handle(api.update, ({ write, params, body }) => write((w) => updateActivity(w, params.id, body))),
  handle(api.remove, ({ write, params, query }) =>
    write((w) => deleteActivity(w, params.id, query.version)).then(() => DONE),
  ),
  handle(api.decide, ({ write, body }) => write((w) => decideActivities(w, body))),
  handle(api.reopen, ({ write, params, body }) => write((w) => reopenActivity(w, params.id, body))),
  handle(api.resubmit, ({ write, params, body }) =>
    write((w) => resubmitActivity(w, params.id, body.version)),
  ),
];
