import { type RawBuilder, sql } from 'kysely';
import type { Desk } from '../../../contract/dispatch';
import { requestNumber, UNFINISHED_STAGES } from '../../../domain/rules/service-requests';
import { formatDateTime } from '../../../domain/time';
import type { Db } from '../../db/tables';
import type { AlertSource } from '../alerts/source';
import { isPastDue, selectRequests } from './queries';

const MOST_LISTED = 200;

export async function readDesk(db: Db, userId: number, today: string): Promise<Desk> {
  const tally = (test: RawBuilder<unknown>) => sql<number>`count(case when ${test} then 1 end)`;
  const isMine = sql<boolean>`stage = 'open' and assignee_id = ${userId}`;
  const counts = await db
    .selectFrom('serviceRequests')
    .select([
      tally(sql`stage = 'pending'`).as('pending'),
      tally(sql`stage = 'open' and assignee_id is null`).as('unassigned'),
      tally(sql`stage = 'open' and ${isPastDue(today)}`).as('overdue'),
      tally(sql`stage = 'review'`).as('review'),
      tally(sql`stage <> 'open' or assignee_id is null or ${isPastDue(today)}`).as('waiting'),
      tally(isMine).as('mine'),
    ])
    .where('stage', 'in', UNFINISHED_STAGES)
    .executeTakeFirstOrThrow();
  const some = selectRequests(db).orderBy('isUrgent', 'desc').limit(MOST_LISTED);
  return {
    counts,
    pending: await some
      .where('stage', '=', 'pending')
      .orderBy('receivedAt')
      .orderBy('id')
      .execute(),
    mine: await some.where(isMine).orderBy('dueOn').orderBy('id').execute(),
  };
}

/** A complaint of exposure stays among the alerts until it is finished. */
export const urgentRequests: AlertSource = async (db, _, settings) => {
  const urgent = await selectRequests(db)
    .where('stage', 'in', UNFINISHED_STAGES)
    .where('isUrgent', '=', true)
    .orderBy('id')
    .execute();
  return urgent.map((request) => ({
    kind: 'exposure',
    id: request.id,
    title: `${requestNumber(request)}: ${request.type}`,
    detail: `${request.name}, received ${formatDateTime(request.receivedAt, settings)}.`,
    isUrgent: true,
  }));
};
