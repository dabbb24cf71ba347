import { randomBytes } from 'node:crypto';
import type { Delivery } from '../../../contract/mail';
import type { UserRecord } from '../../../contract/users';
import { whyNotSendLink } from '../../../domain/rules/people';
import { addMinutes } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { addToCounter } from '../../records/counters';
import { sha256 } from '../../records/files';
import { Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { LINK_MARK, queueMail } from '../mail/operations';
import { readSettings } from '../settings/queries';
import { findAccount, readUser } from '../users/queries';

const HOUR_MINUTES = 60;
const WEEK_MINUTES = 7 * 24 * 60;

const REASONS = {
  asked: 'A new password was asked for.',
  failures: 'Someone has just failed three times to sign in as you.',
};

export async function mailPasswordLink(
  write: Write<unknown>,
  user: UserRecord,
  address: string,
  reason: keyof typeof REASONS,
): Promise<Delivery> {
  const { DISTRICT_NAME } = await readSettings(write.trx);
  const { id: userId, isInvited, username } = user;
  const token = randomBytes(32).toString('base64url');
  const expiresAt = addMinutes(write.now, isInvited ? WEEK_MINUTES : HOUR_MINUTES);
  await write.trx
    .insertInto('passwordLinks')
    .values({ tokenHash: sha256(token), userId, expiresAt })
    .execute();
  const paragraphs = isInvited
    ? [
        `You have been given an account in Dipper at ${DISTRICT_NAME}. Your username is ${username}. Choose your password here:`,
        LINK_MARK,
        'The link works once, within seven days.',
      ]
    : [
        `${REASONS[reason]} To choose a new password for ${username}, go here:`,
        LINK_MARK,
        'The link works once, within an hour. If you do nothing, your password stays as it is.',
      ];
  return queueMail(write, {
    to: user.email,
    subject: isInvited ? `Your account at ${DISTRICT_NAME}` : 'Reset your Dipper password',
    text: `Hello ${user.firstName},\n\n${paragraphs.join('\n\n')}\n`,
    // After the #, the token reaches no server's log.
    secret: { link: `${address}/resetpassword#${token}`, userId },
  });
}

/** For a stranger's asking: at most one mail an hour, and no sign of whether there was one. */
export async function mailResetLink(
  write: Write<null>,
  username: string,
  address: string,
  reason: keyof typeof REASONS,
): Promise<void> {
  const isFirst =
    (await addToCounter(
      write.trx,
      `reset mail ${username.toLowerCase()}`,
      write.now,
      HOUR_MINUTES,
    )) === 1;
  const account = await findAccount(write.trx, username);
  const user = account && (await readUser(write.trx, account.id));
  if (isFirst && user && !whyNotSendLink(user))
    await mailPasswordLink(write, user, address, reason);
}

export async function userOfLink(db: Db, token: string, now: string): Promise<UserRecord> {
  const link = await db
    .selectFrom('passwordLinks')
    .select('userId')
    .where('tokenHash', '=', sha256(token))
    .where('expiresAt', '>', now)
    .executeTakeFirst();
  if (!link)
    throw new Refusal(
      'unusable',
      'This link has been used or has expired. Please ask for a new one.',
    );
  return readUser(db, link.userId);
}

export async function removeLinksOf({ trx }: Write<unknown>, userId: number): Promise<void> {
  await trx.deleteFrom('passwordLinks').where('userId', '=', userId).execute();
}

export async function removeExpiredLinks(trx: Db, now: string): Promise<void> {
  await trx.deleteFrom('passwordLinks').where('expiresAt', '<=', now).execute();
}
