import { sql } from 'kysely';
import type { RequestChanges, RequestInput } from '../../../contract/service-requests';
import type { User } from '../../../contract/users';
import type { FieldValues } from '../../../domain/forms/fields';
import {
  requestFaults,
  requestNumber,
  type Source,
  whyNotDeleteRequest,
  whyNotEditRequest,
  whyNotWorkOn,
} from '../../../domain/rules/service-requests';
import { lockSection } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import { audit, pickFields } from '../../records/audit';
import { enforce, invalidField, invalidFields } from '../../records/refusal';
import { usesOf } from '../../records/uses';
import type { Write } from '../../records/write';
import { setRequestAddress } from '../addresses/operations';
import { positionOnFile } from '../addresses/queries';
import { selectDocuments } from '../documents/queries';
import { answersToStore } from '../forms/queries';
import { checkPicked } from '../../records/options';
import { districtDay } from '../settings/queries';
import { audited, changeRequest, claimRequest, snapshot } from './claim';
import {
  columnMaker,
  type Fields,
  type NewRequest,
  newToken,
  PLAIN_FIELDS,
  positionOf,
  technicianOf,
} from './columns';
import type { Mailing } from './mailing';
import { formsOf, readRequest, type StoredRequest } from './queries';
import { mailResident } from './resident-mail';
import { alertSupervisors, mailAssignee } from './staff-mail';
import { firstIn, statusAfter } from './statuses';
import { parcelsAt } from '../parcels/queries';

const typeIdsOf = (request?: StoredRequest) => request?.types.map(({ id }) => id) ?? [];

async function checkedColumns(
  trx: Db,
  given: Fields & { answers?: FieldValues | undefined; receivedAt: string },
  before?: StoredRequest,
) {
  const faults = requestFaults(given);
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  await checkPicked(trx, 'requestTypes', 'typeIds', given.typeIds, typeIdsOf(before));
  await checkPicked(trx, 'sites', 'siteId', [given.siteId], [before?.siteId]);
  await checkPicked(trx, 'users', 'assigneeId', [given.assigneeId], [before?.assigneeId]);
  const day = await districtDay(trx, given.receivedAt);
  const forms = formsOf(given.typeIds);
  const former =
    before &&
    (await trx
      .selectFrom('serviceRequests')
      .select('formerNumber')
      .where('id', '=', before.id)
      .executeTakeFirst());
  return {
    ...(await columnMaker(trx, day))(
      { ...given, apn: await apnOf(trx, given) },
      day,
      former?.formerNumber,
    ),
    answers: await answersToStore(trx, forms, given.answers, before?.storedAnswers),
  };
}

/** The APN that was typed, or else that of the parcel under the pin. */
async function apnOf(db: Db, given: Pick<RequestInput, 'apn' | 'longitude' | 'latitude'>) {
  const position = given.apn ? null : positionOf(given);
  return (position && (await parcelsAt(db, position))[0]?.apn) ?? given.apn;
}

async function setTypes(trx: Db, serviceRequestId: number, typeIds: number[]): Promise<void> {
  await trx
    .deleteFrom('serviceRequestTypes')
    .where('serviceRequestId', '=', serviceRequestId)
    .execute();
  const rows = typeIds.map((requestTypeId) => ({ serviceRequestId, requestTypeId }));
  await insertMany(trx, 'serviceRequestTypes', rows);
}

/** The request that an earlier try with this key made. A simultaneous twin waits here. */
export async function findByIntakeKey(trx: Db, key: string | undefined) {
  if (!key) return undefined;
  await lockSection(trx, key);
  const query = trx.selectFrom('serviceRequests').select('id').where('intakeKey', '=', key);
  const row = await query.executeTakeFirst();
  return row && readRequest(trx, row.id);
}

export type Arrival = Omit<RequestInput, 'source' | 'receivedAt'> & {
  source: Source;
  receivedAt: string;
};

/** Stores a request. One from the public page is pending, and any other is open at once. */
export async function receiveRequest(write: Mailing<User | null>, given: Arrival) {
  const { trx, now, actor } = write;
  const columns = await checkedColumns(trx, given);
  const byZone = given.assignByZone ? await technicianOf(trx, columns) : null;
  const assigneeId = given.assigneeId ?? byZone?.id ?? null;
  const state = actor ? await firstIn(trx, 'open') : { stage: 'pending' as const, statusId: null };
  const { id } = await trx
    .insertInto('serviceRequests')
    .values({
      ...columns,
      ...state,
      ...pickFields(given, ['source', 'receivedAt']),
      ...(assigneeId && { assigneeId, statusId: await statusAfter(trx, state, 'assignment') }),
      ...(columns.isUrgent && { priority: 'high' as const }),
      statusToken: newToken(),
      intakeKey: given.intakeKey ?? null,
      createdAt: now,
      createdBy: actor?.id ?? null,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await setTypes(trx, id, given.typeIds);
  const request = await audited(write, 'received', id);
  await mailResident(write, request, 'received');
  if (request.isUrgent) await alertSupervisors(write, request);
  return request;
}

/** Does what follows from a change of place, assignee or appointment. */
export async function followUp(write: Mailing, after: StoredRequest, before?: StoredRequest) {
  if (after.stage !== 'pending')
    await setRequestAddress(write, after.id, after.address, positionOf(after));
  if (after.assigneeId && after.assigneeId !== before?.assigneeId)
    await mailAssignee(write, after.assigneeId, [after]);
  if (after.appointmentAt && after.appointmentAt !== before?.appointmentAt)
    await mailResident(write, after, 'appointment');
  return after;
}

export async function createRequest(write: Mailing, input: RequestInput): Promise<StoredRequest> {
  const earlier = await findByIntakeKey(write.trx, input.intakeKey);
  if (earlier) return earlier;
  const receivedAt = input.receivedAt ?? write.now;
  // A console's clock may run fast, and its request must not be refused for that.
  const arrival = { ...input, receivedAt: receivedAt > write.now ? write.now : receivedAt };
  const onFile = !positionOf(input) && (await positionOnFile(write.trx, input.address));
  return followUp(write, await receiveRequest(write, { ...arrival, ...onFile }));
}

export async function updateRequest(write: Mailing, id: number, changes: RequestChanges) {
  const { trx } = write;
  const before = await claimRequest(write, id, changes.version);
  enforce(whyNotEditRequest(before));
  const typeIds = changes.typeIds ?? typeIdsOf(before);
  const kept = pickFields(before, [...PLAIN_FIELDS, 'receivedAt']);
  const columns = await checkedColumns(trx, { ...kept, ...changes, typeIds }, before);
  const isAssigned = columns.assigneeId !== null && columns.assigneeId !== before.assigneeId;
  if (isAssigned) enforce(whyNotWorkOn(before));
  const hasSameTypes = typeIds.toSorted().join() === typeIdsOf(before).sort().join();
  const dueOn = changes.dueOn ?? (hasSameTypes ? before.dueOn : columns.dueOn);
  if (dueOn < (await districtDay(trx, before.receivedAt)))
    throw invalidField('dueOn', 'This may not be before the request came');
  await setTypes(trx, id, typeIds);
  const after = await changeRequest(write, before, 'edited', {
    ...columns,
    isUrgent: columns.isUrgent || before.merged.some(({ isUrgent }) => isUrgent),
    dueOn,
    statusId: isAssigned ? await statusAfter(trx, before, 'assignment') : before.statusId,
  });
  if (after.isUrgent && !before.isUrgent) await alertSupervisors(write, after);
  return followUp(write, after, before);
}

export const asOwner = (request: { id: number }) => ({
  table: 'serviceRequests' as const,
  entity: 'serviceRequest' as const,
  id: request.id,
  name: requestNumber(request),
});

export async function deleteRequest(write: Write, id: number, version: number): Promise<void> {
  const { trx } = write;
  const request = await claimRequest(write, id, version);
  enforce(whyNotDeleteRequest(request));
  const [use] = await usesOf(trx, 'serviceRequests', id);
  enforce(use ? `This request is used by ${use}. Close it instead.` : null);
  const document = await selectDocuments(trx, asOwner(request)).executeTakeFirst();
  enforce(document ? 'Documents are kept with this request. Remove them first.' : null);
  await trx.deleteFrom('serviceRequests').where('id', '=', id).execute();
  await audit(write, {
    entity: 'serviceRequest',
    id,
    action: 'deleted',
    before: snapshot(request),
  });
}

/** Brings in earlier requests of one type each, without mail or an audit entry apiece. */
export async function insertRequests({ trx, changes }: Write, rows: NewRequest[]): Promise<void> {
  await insertMany(trx, 'serviceRequests', rows);
  await sql`insert into service_request_types (service_request_id, request_type_id)
    select id, primary_type_id from service_requests
    where id not in (select service_request_id from service_request_types)`.execute(trx);
  changes.push({ entity: 'serviceRequest', entityId: null });
}
