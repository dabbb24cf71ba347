import { chunk } from '../../domain/arrays';
import { InputError } from '../../domain/input-error';
import type { Db } from '../db/tables';
import { openBatch, removeBatches, touchBatch } from '../features/imports/operations';
import type { ImportKind } from '../features/imports/tables';
import { removeOverlaysOfBatches } from '../features/overlays/operations';
import { retireRollsOfBatches } from '../features/parcels/operations';
import { removeSitesOfBatches } from '../features/sites/operations';
import type { Caller } from '../http/endpoint';
import { runWrite, type Write } from '../records/write';
import { ROWS_A_CHUNK, type Staged } from '../services/staging';

interface BatchedImport<Row, Result> {
  kind: ImportKind;
  uploadId: number;
  rows: Row[] | Staged<Row>;
  /** Makes the record that the rows hang from, if it is not the batch itself. */
  begin?: (write: Write, batchId: number) => Promise<number>;
  insert: (write: Write, ownerId: number, rows: Row[]) => Promise<void>;
  finish: (write: Write, ownerId: number) => Promise<Result>;
}

export async function discardBatches(trx: Db, ids: number[]): Promise<void> {
  await removeSitesOfBatches(trx, ids);
  await removeOverlaysOfBatches(trx, ids);
  await retireRollsOfBatches(trx, ids);
  await removeBatches(trx, ids);
}

/**
 * Writes rows in short transactions, so that other people's saves get through, under a batch that
 * readers ignore until one last write publishes it. Anything short of that leaves nothing.
 */
export async function importInBatch<Row, Result>(
  caller: Caller,
  job: BatchedImport<Row, Result>,
): Promise<Result> {
  const { services, actor, signal, report } = caller;
  const step = <T>(work: (write: Write) => Promise<T>) =>
    runWrite(services.database, { actor, now: services.now() }, work);
  const batchId = await step((write) => openBatch(write, job.kind, job.uploadId));
  try {
    const ownerId = await step(async (write) => (await job.begin?.(write, batchId)) ?? batchId);
    const { count, chunks } = Array.isArray(job.rows)
      ? { count: job.rows.length, chunks: chunk(job.rows, ROWS_A_CHUNK) }
      : job.rows;
    let saved = 0;
    for await (const rows of chunks) {
      report({ stage: 'Saving', fraction: 0.5 + saved / count / 2 });
      saved += rows.length;
      await step(async (write) => {
        await touchBatch(write, batchId);
        await job.insert(write, ownerId, rows);
      });
      await new Promise(setImmediate);
      if (signal.aborted) throw new InputError('The import was cancelled.');
    }
    return await caller.write(async (write) => {
      await touchBatch(write, batchId, { publish: true });
      return job.finish(write, ownerId);
    });
  } finally {
    // Also reached when a twin with the same Idempotency-Key got there first.
    await step(async ({ trx }) => {
      const batch = await trx
        .selectFrom('importBatches')
        .select('publishedAt')
        .where('id', '=', batchId)
        .executeTakeFirst();
      if (batch?.publishedAt === null) await discardBatches(trx, [batchId]);
    });
  }
}
