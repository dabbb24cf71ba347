import type { Settings } from '../../contract/settings';
import type { Grantee } from '../../domain/rights';
import { chunk } from '../../domain/arrays';
import { InputError } from '../../domain/input-error';
import type { Db } from '../db/tables';
import { openBatch, removeBatches, touchBatch } from '../features/imports/operations';
import type { Origin } from '../features/imports/tables';
import { removeOverlaysOfBatches } from '../features/overlays/operations';
import { retireRollsOfBatches } from '../features/parcels/operations';
import { removeSitesOfBatches } from '../features/sites/operations';
import type { Caller } from '../http/endpoint';
import { runWrite, type Write } from '../records/write';
import { giveWay, type Pace } from '../services/give-way';
import type { Services } from '../services/services';
import { ROWS_A_CHUNK, type Staged } from '../services/staging';

/** What an import needs of whoever runs it: a call to the server, or the command line. */
export interface Importer extends Pick<
  Caller,
  'db' | 'now' | 'write' | 'compute' | 'report' | 'signal'
> {
  services: Pick<Services, 'database' | 'now' | 'closing'>;
  actor: Grantee;
  /** For a district that the import is about to make. */
  settings?: Settings;
  /** A transaction on the way. `write` is the one that publishes. */
  step: Caller['write'];
}

export const importerOf = (call: Caller): Importer => ({
  ...call,
  step: (work) =>
    runWrite(call.services.database, { actor: call.actor, now: call.services.now() }, work),
});

/** Lets other calls be answered between two pieces of saving. */
export async function pause(
  { report, signal }: Importer,
  fraction: number,
  pace?: Pace,
): Promise<void> {
  report({ stage: 'Saving', fraction: 0.2 + 0.8 * fraction });
  await giveWay(pace);
  if (signal.aborted) throw new InputError('The import was cancelled.');
}

interface BatchedImport<Row, Result> {
  origin: Origin;
  rows: Row[] | AsyncIterable<Staged<Row>>;
  /** Makes the record that the rows hang from, if it is not the batch itself. */
  begin?: (write: Write, batchId: number) => Promise<number>;
  insert: (write: Write, ownerId: number, rows: Row[]) => Promise<void>;
  /** Runs just before the batch is published, and may still refuse. */
  claim?: (write: Write) => Promise<void>;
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
  importer: Importer,
  job: BatchedImport<Row, Result>,
): Promise<Result> {
  const { step } = importer;
  const batchId = await step((write) => openBatch(write, job.origin));
  try {
    const ownerId = await step(async (write) => (await job.begin?.(write, batchId)) ?? batchId);
    const chunks = Array.isArray(job.rows)
      ? chunk(job.rows, ROWS_A_CHUNK).map((rows, index, all) => ({
          rows,
          fraction: (index + 1) / all.length,
        }))
      : job.rows;
    for await (const { rows, fraction } of chunks) {
      await step(async (write) => {
        await touchBatch(write, batchId);
        await job.insert(write, ownerId, rows);
      });
      await pause(importer, fraction);
    }
    return await importer.write(async (write) => {
      await job.claim?.(write);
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
