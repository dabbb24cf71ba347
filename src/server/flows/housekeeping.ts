import { addMinutes } from '../../domain/time';
import { lockSection } from '../db/dialect';
import { abandonedBatches, removeUnusedUploads } from '../features/imports/operations';
import { sweepRetiredRolls } from '../features/parcels/operations';
import { removeExpiredLinks } from '../features/passwords/links';
import { removeExpiredSessions } from '../features/sessions/operations';
import { rezone } from '../features/sites/rezone';
import { removeExpiredPositions } from '../features/tracking/operations';
import { removeExpiredCounters } from '../records/counters';
import { removeFilesBefore } from '../records/files';
import { forgetKeysBefore } from '../records/idempotency';
import type { Services } from '../services/services';
import { discardBatches } from './import-batch';

/** An import that is alive, perhaps on another server, touches its batch every few seconds. */
const STALLED_MINUTES = 5;
const KEPT_MINUTES = 24 * 60;

/** Clears away what crashes and abandoned work leave behind. */
export async function keepHouse(services: Services): Promise<void> {
  const { database, now: clock } = services;
  await rezone(services);
  const now = clock();
  const yesterday = addMinutes(now, -KEPT_MINUTES);
  await database.transact(async (trx) => {
    await lockSection(trx, 'housekeeping');
    await discardBatches(trx, await abandonedBatches(trx, addMinutes(now, -STALLED_MINUTES)));
    await removeUnusedUploads(trx, yesterday);
    const inUse = trx
      .selectFrom('uploads')
      .select('sha256')
      .union(trx.selectFrom('exports').select('sha256'))
      .union(trx.selectFrom('requestPhotos').select('sha256'))
      .union(trx.selectFrom('abatementNotices').select('sha256'))
      .union(
        trx
          .selectFrom('missionFiles')
          .select('trackSha256 as sha256')
          .where('trackSha256', 'is not', null)
          .$narrowType<{ sha256: string }>(),
      )
      .union(
        trx
          .selectFrom('district')
          .select('logoSha256 as sha256')
          .where('logoSha256', 'is not', null)
          .$narrowType<{ sha256: string }>(),
      )
      .union(
        trx
          .selectFrom('mail')
          .select('attachmentSha256 as sha256')
          .where('attachmentSha256', 'is not', null)
          .where('status', '<>', 'sent')
          .$narrowType<{ sha256: string }>(),
      );
    await removeFilesBefore(trx, yesterday, inUse);
    await forgetKeysBefore(trx, yesterday);
    await removeExpiredCounters(trx, now);
    await removeExpiredLinks(trx, now);
    await removeExpiredSessions(trx, now);
    await removeExpiredPositions(trx, now);
  });
  // After a crash this can be a whole county, which start-up must not wait for.
  sweepRetiredRolls(database, services.closing).catch(() => undefined);
}
