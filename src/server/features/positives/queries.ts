import { sql } from 'kysely';
import type { Alert } from '../../../contract/alerts';
import type { PositiveResponse, ResponseFilters } from '../../../contract/positives';
import type { Settings } from '../../../contract/settings';
import { formatPosition } from '../../../domain/coordinates';
import type { RequestStatus } from '../../../domain/rules/plan-requests';
import { formatDay } from '../../../domain/time';
import { allOf, isInPeriod, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { withPosition } from '../samples/queries';
import { isInZones } from '../sites/queries';

const ofLatestRequest = <Value>(
  column: string,
) => sql<Value | null>`(select ${sql.ref(`own.${column}`)}
  from plan_requests as own where response_id = positive_responses.id order by own.id desc limit 1)`;

export function selectResponses(db: Db) {
  return db
    .selectFrom('positiveResponses')
    .innerJoin('samples', 'samples.id', 'positiveResponses.sampleId')
    .innerJoin('pathogens', 'pathogens.id', 'pathogenId')
    .leftJoin('sites', 'sites.id', 'samples.siteId')
    .leftJoin('pools', 'pools.sampleId', 'samples.id')
    .leftJoin('sentinelSamples', 'sentinelSamples.sampleId', 'samples.id')
    .leftJoin('deadBirds', 'deadBirds.sampleId', 'samples.id')
    .selectAll('positiveResponses')
    .select(['samples.name as sample', 'source', 'collectedOn', 'siteId', 'longitude', 'latitude'])
    .select(['acronym as pathogen', 'sites.zoneId', 'sites.subZoneId', 'size as poolSize'])
    .select(['collectionId', 'flockId', 'band', 'submissionCode', 'serviceRequestId'])
    .select('samples.notes as sampleNotes')
    .select([
      sql<string | null>`coalesce(nullif(dead_birds.address, ''), sites.name)`.as('place'),
      nameIn('zones', 'sites.zoneId').as('zone'),
      nameIn('species', 'speciesId').as('species'),
      nameIn('users', 'assigneeId').as('assignee'),
      nameIn('testingLabs', 'testingLabId').as('testingLab'),
      nameIn('surroundings', 'surroundingId').as('surrounding'),
      nameIn<string>('testingMethods', 'testingMethodId').as('testingMethod'),
      ofLatestRequest<number>('id').as('planRequestId'),
      ofLatestRequest<RequestStatus>('status').as('planRequestStatus'),
    ]);
}

type Stored = Awaited<ReturnType<ReturnType<typeof selectResponses>['executeTakeFirstOrThrow']>>;

export function toResponse(stored: Stored) {
  const row = withPosition(stored);
  const place = row.place ?? formatPosition(row.position);
  return { ...row, place, name: `${row.pathogen} at ${place}` };
}

export const isListedResponse = (filters: ResponseFilters, today: string) =>
  allOf(
    isInPeriod('testedOn', filters, today),
    isOneOf('positiveResponses.status', filters.statuses),
    isOneOf('source', filters.sources),
    isOneOf('pathogenId', filters.pathogenIds),
    isOneOf('speciesId', filters.speciesIds),
    isInZones(filters.zoneIds),
  );

export async function readResponse(db: Db, id: number): Promise<PositiveResponse> {
  const stored = await selectResponses(db)
    .where('positiveResponses.id', '=', id)
    .executeTakeFirst();
  return toResponse(found(stored, 'positive result', id));
}

/** Open responses that nobody has yet acted on. */
export async function unansweredPositives(db: Db, _: string, settings: Settings): Promise<Alert[]> {
  const open = await selectResponses(db)
    .where('positiveResponses.status', '=', 'open')
    .where('adultResponse', 'is', null)
    .orderBy('testedOn', 'desc')
    .execute();
  return open
    .filter(
      ({ planRequestStatus }) => planRequestStatus === null || planRequestStatus === 'rejected',
    )
    .map(toResponse)
    .map(({ id, name, sample, testedOn }) => ({
      kind: 'positive',
      id,
      title: `Positive for ${name}`,
      detail: `${sample}, tested ${formatDay(testedOn, settings)}. It has no response yet.`,
      isUrgent: true,
    }));
}
