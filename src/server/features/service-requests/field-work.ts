import { requestNumber, whyNotWorkOn } from '../../../domain/rules/service-requests';
import { lockRows } from '../../db/dialect';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { changeRequest, claimRequest } from './claim';
import { statusAfter } from './statuses';

/** The request that an operation is for. An old one can be corrected after its request closed. */
export async function requestOfWork({ trx }: Write, id: number | null, isNew: boolean) {
  if (id === null) return null;
  await lockRows(trx, 'serviceRequests', [id]);
  const requests = trx.selectFrom('serviceRequests').select(['id', 'name', 'stage']);
  const request = await requests.where('id', '=', id).executeTakeFirst();
  if (!request) throw invalidField('serviceRequestId', `There is no service request ${id}`);
  if (isNew) enforce(whyNotWorkOn(request), requestNumber(request));
  return request;
}

/** Brings a request up to date with its operations, after one was added, corrected or deleted. */
export async function followWork(write: Write, id: number | null, reinspectOn: string | null) {
  if (id === null) return;
  const before = await claimRequest(write, id);
  const first = await write.trx
    .selectFrom('operations')
    .select('startedAt')
    .where('serviceRequestId', '=', id)
    .where('deletedAt', 'is', null)
    .orderBy('startedAt')
    .executeTakeFirst();
  await changeRequest(write, before, 'fieldWork', {
    firstResponseAt: first?.startedAt ?? null,
    reinspectOn: reinspectOn ?? before.reinspectOn,
    statusId: first ? await statusAfter(write.trx, before, 'response') : before.statusId,
  });
}
