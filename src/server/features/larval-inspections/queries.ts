import { sql } from 'kysely';
import { STAGES } from '../../../domain/rules/inspections';
import type { Db } from '../../db/tables';
import { nameIn, userName } from '../../records/names';
import { selectOperations } from '../operations/queries';

const ITS_COUNTS = sql`from larval_counts where larval_counts.operation_id = operations.id`;
const ROW_TOTAL = sql.raw(STAGES.map((stage) => `coalesce(${stage}, 0)`).join(' + '));

export function selectInspections(db: Db) {
  return selectOperations(db)
    .innerJoin('larvalInspections', 'larvalInspections.operationId', 'operations.id')
    .select(['condition', 'dips', 'positiveDips', 'containers', 'positiveContainers', 'perDip'])
    .select(['actionTaken', 'sampleCode', 'sampleStatus'])
    .select([
      nameIn('breedingLevels', 'breedingLevelId').as('breedingLevel'),
      userName<string | null>('larvalInspections.identifiedBy').as('identifiedBy'),
      sql<number | null>`(select sum(${ROW_TOTAL}) ${ITS_COUNTS})`.as('total'),
      sql<string | null>`(select string_agg(short_name, ', ' order by short_name) from species
        where id in (select species_id ${ITS_COUNTS}))`.as('speciesNames'),
    ]);
}

export async function readInspectionDetails(db: Db, id: number) {
  const stored = await selectInspections(db)
    .where('operations.id', '=', id)
    .executeTakeFirstOrThrow();
  const counts = await db
    .selectFrom('larvalCounts')
    .select(['speciesId', ...STAGES, nameIn('species', 'speciesId').as('species')])
    .where('operationId', '=', id)
    .orderBy('id')
    .execute();
  return { ...stored, counts };
}

/** Where two levels share a bound, a figure on it takes the lower. */
export function breedingLevelAt(db: Db, perDip: number) {
  return db
    .selectFrom('breedingLevels')
    .select(['id', 'name'])
    .where('active', '=', true)
    .where('leastPerDip', '<=', perDip)
    .where((eb) => eb.or([eb('mostPerDip', 'is', null), eb('mostPerDip', '>=', perDip)]))
    .orderBy('leastPerDip')
    .orderBy('mostPerDip', (by) => by.asc().nullsLast())
    .executeTakeFirst();
}
