import { sql } from 'kysely';
import type { Period } from '../../../contract/core/period';
import { COUNT_KEYS, type CountKey } from '../../../domain/rules/traps';
import type { TestResult } from '../../../domain/rules/samples';
import type { Cell } from '../../../formats/tables/table';
import { isInPeriod } from '../../db/conditions';
import type { Db } from '../../db/tables';

/** Rows under the names and words of VectorSurv's read API. */

type Rows = Record<string, Cell>[];

const SEX_TYPES: Record<CountKey, string> = {
  males: 'Males',
  mixed: 'Females - Mixed',
  unfed: 'Females - Unfed',
  bloodFed: 'Females - Bloodfed',
  gravid: 'Females - Gravid',
};
const STATUSES: Record<TestResult, string> = {
  positive: 'Confirmed',
  negative: 'Negative',
  pending: 'Pending',
  inconclusive: 'Inconclusive',
};

/** A row for each species and sex. A trap that caught nothing has one, with a count of 0. */
async function collectionRows(db: Db, period: Period, today: string): Promise<Rows> {
  const lines = await db
    .selectFrom('trapCollections')
    .innerJoin('sites', 'sites.id', 'siteId')
    .innerJoin('trapTypes', 'trapTypes.id', 'trapTypeId')
    .leftJoin('trapCounts', 'collectionId', 'trapCollections.id')
    .leftJoin('species', 'species.id', 'speciesId')
    .select(['trapCollections.id', 'collectedOn', 'vectorSurvCode', 'sites.name', 'acronym'])
    .select(['traps', 'nights', 'isMalfunction', 'shortName', 'trapCounts.males'])
    .select(['mixed', 'unfed', 'bloodFed', 'gravid'])
    .where('status', '=', 'identified')
    .where('sendsToVectorSurv', '=', true)
    .where(isInPeriod('collectedOn', period, today))
    .orderBy('collectedOn')
    .orderBy('trapCollections.id')
    .orderBy('species.sortKey')
    .execute();
  return lines.flatMap((line) => {
    const counted = COUNT_KEYS.filter((key) => line[key] !== null);
    return (counted.length > 0 ? counted : [null]).map((key) => ({
      collection_id: line.id,
      collection_date: line.collectedOn,
      site_code: line.vectorSurvCode,
      site_name: line.name,
      trap_acronym: line.acronym,
      num_trap: line.traps,
      trap_nights: line.nights,
      trap_problem_bit: Number(line.isMalfunction),
      species_display_name: line.shortName,
      sex_type: key && SEX_TYPES[key],
      num_count: key ? line[key] : 0,
    }));
  });
}

/** A row for each pool and target: its final result, or else its last test. */
async function poolRows(db: Db, period: Period, today: string): Promise<Rows> {
  const lines = await db
    .selectFrom('pools')
    .innerJoin('samples', 'samples.id', 'pools.sampleId')
    .innerJoin('sites', 'sites.id', 'samples.siteId')
    .leftJoin('trapCollections', 'trapCollections.id', 'collectionId')
    .leftJoin('species', 'species.id', 'speciesId')
    .leftJoin('trapTypes', 'trapTypes.id', 'pools.trapTypeId')
    .leftJoin('sampleTests', 'sampleTests.sampleId', 'samples.id')
    .leftJoin('pathogens', 'pathogens.id', 'pathogenId')
    .select([
      'samples.id',
      'number',
      'year',
      'samples.collectedOn',
      'collectionId',
      'size',
      'shortName',
    ])
    .select(['vectorSurvCode', 'sites.name', 'trapTypes.acronym', 'pathogens.acronym as target'])
    .select(['result', 'testedOn'])
    .where(sql<boolean>`coalesce(sends_to_vector_surv, true)`)
    .where(isInPeriod('samples.collectedOn', period, today))
    .orderBy('samples.sortKey')
    .orderBy('isFinal')
    .orderBy('testedOn')
    .execute();
  const decisive = new Map(lines.map((line) => [`${line.id} ${line.target}`, line]));
  return [...decisive.values()].map((line) => ({
    pool_num: line.number,
    surv_year: line.year,
    collection_id: line.collectionId,
    collection_date: line.collectedOn,
    site_code: line.vectorSurvCode,
    site_name: line.name,
    trap_acronym: line.acronym,
    species_display_name: line.shortName,
    num_count: line.size,
    test_target_acronym: line.target,
    test_status_name: line.result && STATUSES[line.result],
    test_date: line.testedOn,
  }));
}

const SHARED = 'collection_id collection_date site_code site_name trap_acronym';

export const VECTORSURV_ROWS = {
  collections: {
    read: collectionRows,
    headers:
      `${SHARED} num_trap trap_nights trap_problem_bit species_display_name sex_type num_count`.split(
        ' ',
      ),
  },
  pools: {
    read: poolRows,
    headers:
      `pool_num surv_year ${SHARED} species_display_name num_count test_target_acronym test_status_name test_date`.split(
        ' ',
      ),
  },
};
