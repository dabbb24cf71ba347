import { activityInput } from '../contract/activities';
import { decideActivities } from '../server/features/activities/approval';
import { startActivity } from '../server/features/activities/operations';
import { selectActivities, toActivity } from '../server/features/activities/queries';
import type { Stage } from './stage';
import type { Username } from './staff';

const SHIFTS = {
  day: { from: '06:00', to: '15:30', nights: 0, hourType: 'regular' },
  night: { from: '20:00', to: '00:30', nights: 1, hourType: 'overtime' },
};
const UNAPPROVED_DAYS = 3;

/** Someone's shift on a past day, which is entered if they have none yet. */
export async function shiftOf(
  { as, time, user, idOf }: Stage,
  username: Username,
  daysAgo: number,
  actionType: string,
  shift: keyof typeof SHIFTS = 'day',
): Promise<number> {
  const { from, to, nights, hourType } = SHIFTS[shift];
  const [startedAt, endedAt] = [time(daysAgo, from), time(daysAgo - nights, to)];
  const write = as(username, daysAgo - nights, to);
  const known = await write.trx
    .selectFrom('activities')
    .select('id')
    .where('userId', '=', user(username).id)
    .where('startedAt', '<', endedAt)
    .where('endedAt', '>', startedAt)
    .executeTakeFirst();
  if (known) return known.id;
  const input = activityInput.parse({
    actionTypeId: await idOf('actionTypes', actionType),
    vehicleId: username === 'technician' ? await idOf('vehicles', 'Truck 2') : null,
    hourType,
    startedAt,
    endedAt,
  });
  return (await startActivity(write, input)).id;
}

/** It comes last, since approval locks an activity. The past few days are left waiting. */
export async function approveOldActivities({ as, time, day, user }: Stage): Promise<void> {
  const stored = await selectActivities(as('supervisor', 0).trx)
    .where('status', '=', 'pending')
    .where('startedAt', '<', time(UNAPPROVED_DAYS, '00:00'))
    .execute();
  for (const activity of stored.map(toActivity)) {
    const daysAgo = Math.floor((Date.parse(day(0)) - Date.parse(activity.startedAt)) / 86_400_000);
    const approver = activity.userId === user('supervisor').id ? 'administrator' : 'supervisor';
    await decideActivities(as(approver, Math.max(1, daysAgo - 1), '16:30'), {
      items: [activity],
      decision: 'approved',
      reason: '',
    });
  }
}
