import { addMinutes } from '../../domain/time';
import { abandonedBatches, removeUnusedUploads } from '../features/imports/operations';
import { removeExpiredSessions } from '../features/sessions/operations';
import { removeFilesBefore } from '../records/files';
import { forgetKeysBefore } from '../records/idempotency';
import type { Services } from '../services/services';
import { discardBatches } from './import-batch';

/** An import that is alive, perhaps on another server, touches its batch every few seconds. */
const STALLED_MINUTES = 5;
const KEPT_MINUTES = 24 * 60;

/** Clears away what crashes and abandoned work leave behind. */
export function keepHouse({ database, now: clock }: Services): Promise<void> {
  const now = clock();
  const yesterday = addMinutes(now, -KEPT_MINUTES);
  return database.transact(async (trx) => {
    await discardBatches(trx, await abandonedBatches(trx, addMinutes(now, -STALLED_MINUTES)));
    await removeUnusedUploads(trx, yesterday);
    const inUse = trx
      .selectFrom('uploads')
      .select('sha256')
      .union(trx.selectFrom('exports').select('sha256'));
    await removeFilesBefore(trx, yesterday, inUse);
    await forgetKeysBefore(trx, yesterday);
    await removeExpiredSessions(trx, now);
  });
}
