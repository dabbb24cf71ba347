import type { Activity } from '../../../contract/activities';
import type { DecisionInput } from '../../../contract/core/decision';
import {
  whyNotApprover,
  whyNotDecideActivity,
  whyNotMine,
  whyNotReopenActivity,
  whyNotResubmitActivity,
} from '../../../domain/rules/activities';
import { isOneOf } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import { enforce, forbid } from '../../records/refusal';
import type { Write } from '../../records/write';
import { changeActivity, holdActivity } from './operations';

export async function decideActivities(write: Write, input: DecisionInput): Promise<Activity[]> {
  const { actor, now } = write;
  forbid(whyNotApprover(actor));
  // All at once and in order, so that two approvers never wait for each other.
  const owners = await write.trx
    .selectFrom('activities')
    .select('userId')
    .where(
      isOneOf(
        'id',
        input.items.map(({ id }) => id),
      ),
    )
    .execute();
  await lockRows(
    write.trx,
    'users',
    owners.map(({ userId }) => userId),
  );
  const decided: Activity[] = [];
  for (const { id, version } of input.items) {
    const activity = await holdActivity(write, id, version);
    enforce(whyNotDecideActivity(actor, activity), activity.name);
    decided.push(
      await changeActivity(
        write,
        activity,
        input.decision === 'approved' ? 'approved' : 'sentBack',
        {
          status: input.decision,
          decidedAt: now,
          decidedBy: actor.id,
          decisionReason: input.reason,
        },
      ),
    );
  }
  return decided;
}

export async function reopenActivity(
  write: Write,
  id: number,
  { version, reason }: { version: number; reason: string },
): Promise<Activity> {
  forbid(whyNotApprover(write.actor));
  const activity = await holdActivity(write, id, version);
  enforce(whyNotReopenActivity(write.actor, activity));
  return changeActivity(write, activity, 'reopened', {
    status: 'pending',
    decidedAt: write.now,
    decidedBy: write.actor.id,
    decisionReason: reason,
  });
}

export async function resubmitActivity(write: Write, id: number, version: number) {
  const activity = await holdActivity(write, id, version);
  forbid(whyNotMine(write.actor, activity));
  enforce(whyNotResubmitActivity(write.actor, activity));
  return changeActivity(write, activity, 'resubmitted', {
    status: 'pending',
    decidedAt: null,
    decidedBy: null,
    decisionReason: '',
  });
}

/** Whoever approves an activity approves what is in it, so a change to that is a new version. */
export async function noteChangeWithin({ trx, changes }: Write, activity: Activity): Promise<void> {
  if (activity.status === 'running') return;
  await trx
    .updateTable('activities')
    .set({ version: activity.version + 1 })
    .where('id', '=', activity.id)
    .execute();
  changes.push({ entity: 'activity', entityId: activity.id });
}
