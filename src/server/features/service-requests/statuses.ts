import type { ServiceRequest } from '../../../contract/service-requests';
import { type AcceptedStage, STAGE_LABELS } from '../../../domain/rules/service-requests';
import type { Db } from '../../db/tables';
import { Refusal } from '../../records/refusal';

const inOrder = (db: Db) =>
  db.selectFrom('requestStatuses').selectAll().orderBy('position').orderBy('id');

export const listStatuses = (db: Db) => inOrder(db).where('active', '=', true).execute();

/** The columns that put a request in the first status of a stage. */
export async function firstIn(db: Db, stage: AcceptedStage) {
  const status = (await listStatuses(db)).find((each) => each.stage === stage);
  if (status) return { stage, statusId: status.id };
  throw new Refusal(
    'blocked',
    `No service request status has the stage “${STAGE_LABELS[stage]}”. Add one under Master data.`,
  );
}

/** The status of a request after something has happened to it. It never goes back. */
export async function statusAfter(
  db: Db,
  { stage, statusId }: Pick<ServiceRequest, 'stage' | 'statusId'>,
  event: 'assignment' | 'response',
): Promise<number | null> {
  const all = await inOrder(db).execute();
  const later = all.slice(all.findIndex(({ id }) => id === statusId) + 1);
  const next = later.find((one) => one.active && one.stage === stage && one.reachedBy === event);
  return stage === 'open' && next ? next.id : statusId;
}
