import { at } from '../../../domain/arrays';
import { insertMany } from '../../db/insert-many';
import type { Write } from '../../records/write';
import { type EarlierSample, insertEarlierSamples, replaceEarlierSample } from '../samples/earlier';
import { weekColumns } from '../traps/operations';

/** It has no collection, since its catch is not known, and so never counts toward abundance. */
type EarlierPool = EarlierSample & { size: number; trapTypeId: number | null };

const columnsOf = ({ size, trapTypeId, collectedOn }: EarlierPool) => ({
  size,
  trapTypeId,
  ...weekColumns(collectedOn),
});

export async function insertEarlierPools(write: Write, pools: EarlierPool[]): Promise<number[]> {
  const ids = await insertEarlierSamples(write, 'mosquito', pools);
  await insertMany(
    write.trx,
    'pools',
    pools.map((pool, index) => ({ ...columnsOf(pool), sampleId: at(ids, index) })),
  );
  return ids;
}

export async function replaceEarlierPool(
  write: Write,
  id: number,
  pool: EarlierPool,
): Promise<void> {
  await replaceEarlierSample(write, id, pool);
  await write.trx.updateTable('pools').set(columnsOf(pool)).where('sampleId', '=', id).execute();
}
