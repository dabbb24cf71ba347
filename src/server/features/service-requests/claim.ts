import type { Updateable } from 'kysely';
import type { ServiceRequest } from '../../../contract/service-requests';
import { formatPosition } from '../../../domain/coordinates';
import {
  LANGUAGE_LABELS,
  requestNumber,
  STAGE_LABELS,
} from '../../../domain/rules/service-requests';
import { PRIORITY_LABELS } from '../../../domain/site-kinds';
import { lockRows } from '../../db/dialect';
import type { Tables } from '../../db/tables';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import type { Write } from '../../records/write';
import { answerLines } from '../forms/queries';
import { positionOf } from './columns';
import { readRequest, type StoredRequest } from './queries';

export function snapshot(request: ServiceRequest) {
  const position = positionOf(request);
  return {
    name: `${requestNumber(request)}, ${request.name}`,
    state: request.status ?? STAGE_LABELS[request.stage],
    types: request.types.map(({ name }) => name),
    answers: answerLines(request),
    position: position && formatPosition(position),
    priority: PRIORITY_LABELS[request.priority],
    language: LANGUAGE_LABELS[request.language],
    mergedInto: request.mergedIntoId && requestNumber({ id: request.mergedIntoId }),
    ...pickFields(request, ['description', 'site', 'apn', 'mayEnter', 'hasDog', 'accessNotes']),
    ...pickFields(request, ['callerName', 'callerPhone', 'callerEmail', 'callerAddress']),
    ...pickFields(request, ['assignee', 'reviewer', 'dueOn', 'appointmentAt', 'reinspectOn']),
    ...pickFields(request, ['outcome', 'ignoredBecause', 'officeNotes']),
  };
}

export const audited = auditor<StoredRequest>('serviceRequest', readRequest, snapshot);

/** Locks a request that is about to change. */
export async function claimRequest({ trx }: Write<unknown>, id: number, version?: number) {
  await lockRows(trx, 'serviceRequests', [id]);
  const request = await readRequest(trx, id);
  const named = { ...request, name: requestNumber(request) };
  await checkVersion(trx, 'serviceRequest', named, version ?? request.version);
  return request;
}

export async function changeRequest(
  write: Write,
  before: StoredRequest,
  action: string,
  values: Updateable<Tables['serviceRequests']>,
): Promise<StoredRequest> {
  await write.trx
    .updateTable('serviceRequests')
    .set({ ...values, version: before.version + 1 })
    .where('id', '=', before.id)
    .execute();
  return audited(write, action, before);
}
