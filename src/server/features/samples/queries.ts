import { sql } from 'kysely';
import type { Sample, SampleFilters } from '../../../contract/samples';
import type { Position } from '../../../domain/geometry/types';
import type { SampleSource } from '../../../domain/rules/samples';
import { allOf, compares, isInPeriod, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { isAtSites } from '../sites/queries';

export function selectSamples(db: Db) {
  return db
    .selectFrom('samples')
    .leftJoin('sites', 'sites.id', 'samples.siteId')
    .selectAll('samples')
    .select([
      'sites.name as site',
      nameIn('zones', 'sites.zoneId').as('zone'),
      nameIn('species', 'samples.speciesId').as('species'),
      nameIn('testingLabs', 'samples.testingLabId').as('testingLab'),
      sql<string | null>`case when samples.status = 'positive' then (
        select string_agg(acronym, ', ' order by acronym) from sample_tests
        join pathogens on pathogens.id = pathogen_id
        where sample_tests.sample_id = samples.id and is_final and result = 'positive') end`.as(
        'positiveFor',
      ),
    ]);
}

type Taken = Record<'longitude' | 'latitude', number | null>;

export function withAnyPosition<Stored extends Taken>(stored: Stored) {
  const { longitude, latitude } = stored;
  const position: Position | null =
    longitude === null || latitude === null ? null : [longitude, latitude];
  return { ...stored, position };
}

/** For birds, blood and responses, which always have a place. */
export function withPosition<Stored extends Taken>(stored: Stored) {
  const { position } = withAnyPosition(stored);
  if (!position) throw new Error('A sample that must have a position has none.');
  return { ...stored, position };
}

export const SAMPLE_SORTS = {
  name: 'samples.sortKey',
  status: 'samples.status',
  collectedOn: 'samples.collectedOn',
  notes: 'samples.notes',
};

export const passesSampleFilters = (source: SampleSource, filters: SampleFilters, today: string) =>
  allOf(
    compares('samples.source', '=', source),
    isInPeriod('samples.collectedOn', filters, today),
    isAtSites('samples.siteId', filters),
    isOneOf('samples.status', filters.statuses),
    isOneOf('samples.speciesId', filters.speciesIds),
    isOneOf('samples.testingLabId', filters.testingLabIds),
  );

export async function readFindings(
  db: Db,
  id: number,
): Promise<Pick<Sample, 'tests' | 'responses'>> {
  return {
    tests: await db
      .selectFrom('sampleTests')
      .innerJoin('pathogens', 'pathogens.id', 'pathogenId')
      .select(['pathogenId', 'testingMethodId', 'testedOn', 'value', 'result', 'isFinal'])
      .select('acronym as pathogen')
      .select(nameIn<string>('testingMethods', 'testingMethodId').as('testingMethod'))
      .where('sampleId', '=', id)
      .orderBy('sampleTests.id')
      .execute(),
    responses: await db
      .selectFrom('positiveResponses')
      .innerJoin('pathogens', 'pathogens.id', 'pathogenId')
      .select(['positiveResponses.id', 'status', 'acronym as pathogen'])
      .where('sampleId', '=', id)
      .orderBy('positiveResponses.id')
      .execute(),
  };
}

export async function readSample(db: Db, id: number): Promise<Sample> {
  const stored = await selectSamples(db).where('samples.id', '=', id).executeTakeFirst();
  return { ...withAnyPosition(found(stored, 'sample', id)), ...(await readFindings(db, id)) };
}
