import type { Write } from '../../records/write';
import { checkCollectedOn } from '../samples/checks';
import { auditedSample, holdSample, updateSample } from '../samples/operations';
import type { PoolOrigin } from './tables';

/** A correction to a collection's date or trap type is one to its pools too. */
export async function followCollection(
  write: Write,
  pools: { id: number }[],
  { collectedOn, ...origin }: PoolOrigin & { collectedOn: string },
): Promise<void> {
  for (const { id } of pools) {
    const before = await holdSample(write, id);
    await checkCollectedOn(write.trx, id, collectedOn);
    await updateSample(write, id, { collectedOn });
    await write.trx.updateTable('pools').set(origin).where('sampleId', '=', id).execute();
    await auditedSample(write, 'corrected', before);
  }
}
