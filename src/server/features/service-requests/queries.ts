import { type RawBuilder, sql } from 'kysely';
import type { z } from 'zod';
import type { serviceRequestList } from '../../../contract/service-request-list';
import { requestRow, type ServiceRequest } from '../../../contract/service-requests';
import { ACCEPTED_STAGES, PERIOD_DAYS } from '../../../domain/rules/service-requests';
import { addDays, localDate } from '../../../domain/time';
import { compares, isOnDates, isOneOf } from '../../db/conditions';
import { isSqlite } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { answersOf } from '../forms/queries';

const JOINED = { status: true, statusColour: true, type: true, outcome: true } as const;
const OWN = requestRow.omit({ ...JOINED, assignee: true, zone: true }).keyof().options;

const of = <Value = string | null>(table: string, key: string, column = 'name') =>
  sql<Value>`(select other.${sql.ref(column)} from ${sql.table(table)} as other
    where other.id = ${sql.ref(`serviceRequests.${key}`)})`;

export function selectRequests(db: Db) {
  return db
    .selectFrom('serviceRequests')
    .select(OWN)
    .select([
      of('requestStatuses', 'statusId').as('status'),
      of('requestStatuses', 'statusId', 'colour').as('statusColour'),
      of<string>('requestTypes', 'primaryTypeId').as('type'),
      of('requestOutcomes', 'outcomeId').as('outcome'),
      of('users', 'assigneeId').as('assignee'),
      of('zones', 'zoneId').as('zone'),
    ]);
}

export const isPastDue = (today: string) =>
  sql<boolean>`stage in ('pending', 'open') and due_on < ${today}`;

type Search = z.output<z.ZodObject<typeof serviceRequestList.filters>> & {
  ids?: unknown;
  search?: string;
};

export function searchRequests(db: Db, given: Search, now: string, timeZone: string) {
  const today = localDate(now, timeZone);
  const { typeIds, zoneIds, segmentIds, periods } = given;
  const since = periods && addDays(today, -Math.max(...periods.map((one) => PERIOD_DAYS[one])));
  const stages = given.stages ?? (given.ids || given.search ? undefined : ACCEPTED_STAGES);
  const has = (filter: unknown, test: unknown) => compares(sql`${test}`, '=', filter && true);
  const ofTypes = sql`id in (select service_request_id from service_request_types
    where ${isOneOf('requestTypeId', typeIds)})`;
  const inZones = sql`${isOneOf('zoneId', zoneIds)} or ${isOneOf('subZoneId', zoneIds)}`;
  return (
    selectRequests(db)
      // As an expression, the default that nearly all rows pass is not taken to SQLite's index of stages.
      .where(isOneOf(given.stages || !isSqlite(db) ? 'stage' : sql`stage || ''`, stages))
      .where(isOneOf('primaryTypeId', given.primaryTypeIds))
      .where(isOneOf('statusId', given.statusIds))
      .where(isOneOf('assigneeId', given.assigneeIds))
      .where(isOneOf('outcomeId', given.outcomeIds))
      .where(isOneOf('siteId', given.siteIds))
      .where(isOneOf('priority', given.priorities))
      .where(isOneOf('source', given.sources))
      .where(isOneOf(of('zones', 'zoneId', 'segmentId'), segmentIds))
      .where(has(typeIds, ofTypes))
      .where(has(zoneIds, inZones))
      .where(
        compares(
          sql`replace(replace(apn, '-', ''), ' ', '')`,
          '=',
          given.apn?.replace(/[- ]/g, ''),
        ),
      )
      .where(compares(sql`assignee_id is not null`, '=', given.isAssigned))
      .where(compares(isPastDue(today), '=', given.isOverdue))
      .where(compares('reinspectOn', '<=', given.reinspectBy))
      .where(isOnDates('receivedAt', [since, undefined], timeZone))
      .where(isOnDates('receivedAt', [given.receivedFrom, given.receivedTo], timeZone))
      .where(isOnDates('appointmentAt', [given.appointmentFrom, given.appointmentTo], timeZone))
  );
}

export const formsOf = (typeIds: readonly number[]) =>
  typeIds.map((id) => ({ source: 'requestTypes' as const, owner: String(id) }));

export function typesOf(db: Db, request: { id: number; primaryTypeId: number }) {
  return db
    .selectFrom('serviceRequestTypes')
    .innerJoin('requestTypes', 'requestTypes.id', 'requestTypeId')
    .select(['id', 'name', 'spanishName'])
    .where('serviceRequestId', '=', request.id)
    .orderBy(sql`id = ${request.primaryTypeId}`, 'desc')
    .orderBy('id')
    .execute();
}

export function repliesTo(db: Db, id: number) {
  return db
    .selectFrom('requestReplies')
    .select(['id', 'text', 'mailedTo', 'createdAt'])
    .select(userName('requestReplies.createdBy').as('createdBy'))
    .where('serviceRequestId', '=', id)
    .orderBy('id')
    .execute();
}

/** A request's photos, with those of the requests that were merged into it. */
export function selectPhotos(db: Db, id: number) {
  return db
    .selectFrom('requestPhotos')
    .selectAll()
    .where(
      sql<boolean>`service_request_id in
        (select id from service_requests where id = ${id} or merged_into_id = ${id})`,
    )
    .orderBy('id');
}

const workCount = (test: RawBuilder<unknown>) => sql<number>`(select count(*) from operations
  where service_request_id = service_requests.id and deleted_at is null and ${test})`;

/** With the columns that only the server sees. The route's schema leaves them out. */
export type StoredRequest = ServiceRequest & { statusToken: string; storedAnswers: string };

export async function readRequest(db: Db, id: number): Promise<StoredRequest> {
  const query = selectRequests(db)
    .select(['address', 'zoneId', 'subZoneId', 'hasDog', 'accessNotes', 'callerAddress'])
    .select(['language', 'officeNotes', 'ignoredBecause', 'mergedIntoId', 'primaryTypeId'])
    .select([
      'statusToken',
      'answers as storedAnswers',
      of('zones', 'subZoneId').as('subZone'),
      of('sites', 'siteId').as('site'),
      of('users', 'reviewerId').as('reviewer'),
      of('users', 'createdBy').as('createdBy'),
      workCount(sql`true`).as('operationCount'),
      workCount(sql`kind = 'homeInspection'`).as('inspectionCount'),
    ])
    .where('id', '=', id);
  const row = found(await query.executeTakeFirst(), 'service request', id);
  const types = await typesOf(db, row);
  return {
    ...row,
    ...(await answersOf(db, formsOf(types.map((type) => type.id)), row.storedAnswers)),
    types,
    hasHomeInspection: row.inspectionCount > 0,
    merged: await selectRequests(db).where('mergedIntoId', '=', id).orderBy('id').execute(),
    photoIds: (await selectPhotos(db, id).execute()).map((photo) => photo.id),
    replies: await repliesTo(db, id),
  };
}
