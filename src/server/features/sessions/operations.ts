import { randomBytes } from 'node:crypto';
import type { Settings } from '../../../contract/settings';
import type { User } from '../../../contract/users';
import { addMinutes } from '../../../domain/time';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { sha256 } from '../../records/files';
import type { Write } from '../../records/write';
import type { Services } from '../../services/services';
import { readSettings } from '../settings/queries';
import { cutoffs, readLiveSessions } from './queries';

/** Only a token's hash is stored, so a copy of the database signs nobody in. */
export async function startSession(
  { trx, now }: Write<unknown>,
  user: { id: number },
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const row = { tokenHash: sha256(token), userId: user.id, createdAt: now, lastUsedAt: now };
  await trx.insertInto('sessions').values(row).execute();
  return token;
}

export async function endSession({ trx }: Write, token: string): Promise<void> {
  await trx.deleteFrom('sessions').where('tokenHash', '=', sha256(token)).execute();
}

export async function endSessionsOf(
  { trx }: Write<unknown>,
  userIds: number[],
  keptToken = '',
): Promise<void> {
  await trx
    .deleteFrom('sessions')
    .where(isOneOf('userId', userIds))
    .where('tokenHash', '<>', sha256(keptToken))
    .execute();
}

/** A session that was noted in use this lately is in no danger of ending. */
const LATELY_MINUTES = 3;

/** The user of a live session. Unless the call is in the background, it counts as use. */
export async function resumeSession(
  { database, now: clock }: Services,
  settings: Settings,
  token: string,
  background: boolean,
): Promise<User | undefined> {
  const now = clock();
  const session = (await readLiveSessions(database.read, settings, now, [token])).get(token);
  // Stored at most once a minute, and seldom waited for, so that reading does not queue behind a
  // long write. Reading goes on when the disk is full.
  if (session && !background && session.lastUsedAt <= addMinutes(now, -1)) {
    const noted = database
      .transact((trx) =>
        trx
          .updateTable('sessions')
          .set({ lastUsedAt: now })
          .where('tokenHash', '=', sha256(token))
          .where('lastUsedAt', '<', now)
          .execute(),
      )
      .catch(() => undefined);
    if (session.lastUsedAt <= addMinutes(now, -LATELY_MINUTES)) await noted;
  }
  return session?.user;
}

export async function removeExpiredSessions(trx: Db, now: string): Promise<void> {
  const { used, created } = cutoffs(now, await readSettings(trx));
  await trx
    .deleteFrom('sessions')
    .where((eb) => eb.or([eb('lastUsedAt', '<=', used), eb('createdAt', '<=', created)]))
    .execute();
}
