import { mkdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Backup } from '../../../contract/backups';
import type { Settings } from '../../../contract/settings';
import type { User } from '../../../contract/users';
import { at } from '../../../domain/arrays';
import { causeOf } from '../../../domain/input-error';
import { truncate } from '../../../domain/text';
import { addDays, addMinutes, fromWallClock, localDate } from '../../../domain/time';
import { lockSection } from '../../db/dialect';
import { backupFolderOf, stampOf } from '../../db/store';
import { audit } from '../../records/audit';
import { runWrite } from '../../records/write';
import type { Services } from '../../services/services';
import { readDistrict, readSettings } from '../settings/queries';
import { readBackups } from './queries';
import { copyDatabase } from './tasks';
import { writeVerified } from './write';
import './tables';

const RETRY_MINUTES = 60;

type IsWanted = (earlier: Backup[]) => boolean;

/** Under a lock, so that of several servers only one makes the night's backup. */
function claim({ database, store, now: clock }: Services, actor: User | null, isWanted: IsWanted) {
  const now = clock();
  return runWrite(database, { actor, now }, async ({ trx, changes }) => {
    await lockSection(trx, 'backups');
    const earlier = await readBackups(trx, now);
    if (earlier.some(({ status }) => status === 'running') || !isWanted(earlier)) return undefined;
    const fileName = `dipper-${stampOf(now)}.${store.databaseUrl ? 'dump' : 'sqlite'}`;
    changes.push({ entity: 'backup', entityId: null });
    return trx
      .insertInto('backups')
      .values({ fileName, startedAt: now, startedBy: actor?.id ?? null })
      .returning(['id', 'fileName'])
      .executeTakeFirstOrThrow();
  });
}

/** Runs only after a good backup, so a run of failures never costs the last good one. */
async function clearOld({ database, store, now }: Services): Promise<void> {
  const { BACKUP_KEPT_DAYS } = await readSettings(database.read);
  const old = await database.read
    .selectFrom('backups')
    .select(['id', 'fileName'])
    .where('removedAt', 'is', null)
    .where('startedAt', '<', addMinutes(now(), -BACKUP_KEPT_DAYS * 24 * 60))
    .execute();
  for (const { id, fileName } of old) {
    const remove = (name: string) =>
      rm(join(backupFolderOf(store), basename(name)), { force: true });
    const removals = await Promise.allSettled([fileName, `${fileName}.partial`].map(remove));
    // One that another program holds open stays listed, and is tried again after the next backup.
    if (removals.some(({ status }) => status === 'rejected')) continue;
    await database.transact((trx) =>
      trx.updateTable('backups').set({ removedAt: now() }).where('id', '=', id).execute(),
    );
  }
}

/** Gives nothing if another is running. A failure is recorded, not thrown. */
export async function makeBackup(
  services: Services,
  actor: User | null,
  isWanted: IsWanted = () => true,
): Promise<Backup | undefined> {
  const { database, store, workers, closing: signal } = services;
  const claimed = await claim(services, actor, isWanted);
  if (!claimed) return undefined;
  const [{ id, fileName }, folder] = [claimed, backupFolderOf(store)];
  const outcome = await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() =>
      writeVerified(store, join(folder, fileName), (paths) =>
        workers.run(copyDatabase, paths, { signal }),
      ),
    )
    .then(
      (byteCount) => ({ byteCount, error: '' }),
      (error: unknown) => ({
        byteCount: null,
        error: truncate(`Cannot write in ${folder}: ${causeOf(error)}`, 500),
      }),
    );
  if (!outcome.error) await clearOld(services);
  return runWrite(database, { actor, now: services.now() }, async (write) => {
    const ended = { ...outcome, endedAt: write.now };
    await write.trx.updateTable('backups').set(ended).where('id', '=', id).execute();
    const action = outcome.error ? 'failed' : 'created';
    await audit(write, { entity: 'backup', id, action, subject: fileName });
    return at(await readBackups(write.trx, write.now), 0);
  });
}

function lastDueAt({ BACKUP_HOUR, TIME_ZONE }: Settings, now: string) {
  const on = (day: string) =>
    fromWallClock(`${day} ${String(BACKUP_HOUR).padStart(2, '0')}:00`, TIME_ZONE);
  const today = localDate(now, TIME_ZONE);
  return on(today) <= now ? on(today) : on(addDays(today, -1));
}

/** A server that was off at the hour makes the backup when it is next on. */
export async function backUpIfDue(services: Services): Promise<void> {
  const [db, now] = [services.database.read, services.now()];
  const [district, settings] = [await readDistrict(db), await readSettings(db)];
  if (!district || district.isDemo || !settings.NIGHTLY_BACKUP) return;
  const [dueAt, retryAt] = [lastDueAt(settings, now), addMinutes(now, -RETRY_MINUTES)];
  const backup = await makeBackup(services, null, (earlier) =>
    earlier.every(({ status, startedAt }) => startedAt < (status === 'failed' ? retryAt : dueAt)),
  );
  if (backup?.error) throw new Error(backup.error);
}
