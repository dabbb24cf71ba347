import { whyNotStartAt } from '../../../domain/rules/activities';
import { whyNotDuring } from '../../../domain/rules/operations';
import { formatDateTime } from '../../../domain/time';
import { compares } from '../../db/conditions';
import { invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { readSettings } from '../settings/queries';
import { selectActivities } from './queries';

interface Span {
  id?: number;
  userId: number;
  startedAt: string;
  endedAt: string | null;
}

/** Refuses times that are typed in, if they run backwards, lie ahead or overlap another activity. */
export async function checkSpan({ trx, now }: Write, span: Span): Promise<void> {
  const { startedAt, endedAt } = span;
  const early = whyNotStartAt(startedAt, now, null);
  if (early) throw invalidField('startedAt', early);
  if (endedAt && endedAt > now) throw invalidField('endedAt', 'The end may not be later than now.');
  if (endedAt && endedAt < startedAt)
    throw invalidField('endedAt', 'The end may not be before the start.');
  const other = await selectActivities(trx)
    .where('userId', '=', span.userId)
    .where('activities.id', '<>', span.id ?? 0)
    .where((eb) => eb.or([eb('endedAt', 'is', null), eb('endedAt', '>', startedAt)]))
    .where(compares('startedAt', '<', endedAt ?? undefined))
    .executeTakeFirst();
  if (!other) return;
  const began = formatDateTime(other.startedAt, await readSettings(trx));
  throw invalidField(
    other.startedAt <= startedAt ? 'startedAt' : 'endedAt',
    `This overlaps the activity ${other.actionType}, begun ${began}.`,
  );
}

/** An activity cannot be shortened so far that its operations fall outside it. */
export async function checkHoldsItsOperations(
  { trx, now }: Write,
  span: Required<Span>,
  field?: string,
): Promise<void> {
  const operations = await trx
    .selectFrom('operations')
    .select(['startedAt', 'endedAt'])
    .where('activityId', '=', span.id)
    .where('deletedAt', 'is', null)
    .execute();
  const outside = operations
    .flatMap(({ startedAt, endedAt }) => [startedAt, endedAt ?? startedAt])
    .find((instant) => whyNotDuring(instant, span, now));
  if (outside)
    throw invalidField(
      field ?? (outside < span.startedAt ? 'startedAt' : 'endedAt'),
      `The operation of ${formatDateTime(outside, await readSettings(trx))} would fall outside its activity.`,
    );
}
