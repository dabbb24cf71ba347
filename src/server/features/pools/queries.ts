import { sql } from 'kysely';
import type { Pool, PoolFilters } from '../../../contract/pools';
import { allOf, isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { nameIn } from '../../records/names';
import {
  passesSampleFilters,
  readFindings,
  selectSamples,
  withAnyPosition,
} from '../samples/queries';

export function selectPools(db: Db) {
  return selectSamples(db)
    .innerJoin('pools', 'pools.sampleId', 'samples.id')
    .select(['size', 'collectionId', 'trapTypeId', 'mmwrWeek'])
    .select(nameIn('trapTypes', 'pools.trapTypeId').as('trapType'));
}

export const isListedPool = (filters: PoolFilters, today: string) =>
  allOf(
    passesSampleFilters('mosquito', filters, today),
    filters.trapTypeIds &&
      sql`exists (select 1 from pools as own
        where own.sample_id = samples.id and ${isOneOf('own.trapTypeId', filters.trapTypeIds)})`,
  );

export async function readPool(db: Db, id: number): Promise<Pool> {
  const stored = await selectPools(db).where('samples.id', '=', id).executeTakeFirst();
  return { ...withAnyPosition(found(stored, 'pool', id)), ...(await readFindings(db, id)) };
}
