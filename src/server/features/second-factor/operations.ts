import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import type { Enrolment } from '../../../contract/core/problem';
import type { User } from '../../../contract/users';
import { lockRows } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { audit } from '../../records/audit';
import { addToCounter, clearCounters, readCounter } from '../../records/counters';
import { Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { readSettings } from '../settings/queries';
import './tables';

/** Only someone who has the password can use these up, so no stranger locks the owner out. */
const [MOST_WRONG_CODES, REMEMBERED_MINUTES] = [10, 15];

export const WRONG_CODE = 'That code is wrong or has been used. Please enter the next one';

const factorOf = (db: Db, userId: number) =>
  db.selectFrom('secondFactors').selectAll().where('userId', '=', userId).executeTakeFirst();

export const hasSecondFactor = async (db: Db, userId: number) =>
  typeof (await factorOf(db, userId))?.lastStep === 'number';

export async function isRequiredOf(db: Db, { roleId }: User): Promise<boolean> {
  const group = db.selectFrom('accessGroups').select('requiresSecondFactor');
  return (await group.where('id', '=', roleId).executeTakeFirstOrThrow()).requiresSecondFactor;
}

/** Each time gives a new key, so one that somebody else was shown never becomes the user's. */
export async function beginEnrolment({ trx }: Write<unknown>, user: User): Promise<Enrolment> {
  await lockRows(trx, 'users', [user.id]);
  if (await hasSecondFactor(trx, user.id))
    throw new Refusal('blocked', 'You already have a second factor.');
  const secret = new Secret().base32;
  await trx.deleteFrom('secondFactors').where('userId', '=', user.id).execute();
  await trx.insertInto('secondFactors').values({ userId: user.id, secret }).execute();
  const issuer = (await readSettings(trx)).DISTRICT_NAME.replaceAll(':', ' ');
  const uri = new TOTP({ issuer, label: user.username, secret }).toString();
  return { secret, uri, qrCode: renderSVG(uri, { border: 3 }) };
}

/** A code is good once, and for half a minute either way. The first good one switches the key on. */
export async function acceptCode(
  write: Write<unknown>,
  user: User,
  code: string,
): Promise<boolean> {
  const [{ trx, now }, wrong] = [write, `wrong codes of ${user.id}`];
  await lockRows(trx, 'users', [user.id]);
  if (((await readCounter(trx, wrong, now))?.count ?? 0) >= MOST_WRONG_CODES)
    throw new Refusal(
      'throttled',
      `Too many wrong codes. Please wait ${REMEMBERED_MINUTES} minutes.`,
    );
  const [factor, timestamp] = [await factorOf(trx, user.id), Date.parse(now)];
  const totp = factor && new TOTP({ secret: factor.secret });
  const drift = totp?.validate({ token: code, timestamp, window: 1 }) ?? null;
  const step = TOTP.counter({ timestamp }) + (drift ?? 0);
  if (!factor || drift === null || step <= (factor.lastStep ?? 0)) {
    await addToCounter(trx, wrong, now, REMEMBERED_MINUTES);
    return false;
  }
  await trx
    .updateTable('secondFactors')
    .set({ lastStep: step })
    .where('userId', '=', user.id)
    .execute();
  await clearCounters(trx, [wrong]);
  if (factor.lastStep === null)
    await audit(
      { ...write, actor: user },
      { entity: 'user', id: user.id, subject: user.username, action: 'secondFactorAdded' },
    );
  return true;
}

export async function removeSecondFactor(write: Write, user: { id: number; username: string }) {
  await write.trx.deleteFrom('secondFactors').where('userId', '=', user.id).execute();
  const entry = { id: user.id, subject: user.username, action: 'secondFactorRemoved' };
  await audit(write, { entity: 'user', ...entry });
}
