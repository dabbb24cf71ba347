import type { User } from '../../../contract/users';
import type { Caller } from '../../http/endpoint';
import { audit } from '../../records/audit';
import { Refusal } from '../../records/refusal';
import {
  acceptCode,
  beginEnrolment,
  hasSecondFactor,
  isRequiredOf,
  WRONG_CODE,
} from './operations';

/**
 * For a user whose password was right. One who must have a second factor and has none sets it up
 * here, so there is never a sign-in that is only half made.
 */
export async function checkSecondFactor(caller: Caller<null>, user: User, code?: string) {
  const isOn = await hasSecondFactor(caller.db, user.id);
  if (!isOn && !(await isRequiredOf(caller.db, user))) return;
  const needs = 'code';
  if (!code && isOn)
    throw new Refusal('unauthenticated', 'Enter the code from your authenticator app.', { needs });
  if (!code) {
    const enrolment = await caller.write((write) => beginEnrolment(write, user));
    const detail = 'Your access group signs in with a code from an authenticator app.';
    throw new Refusal('unauthenticated', detail, { needs, enrolment });
  }
  const isRight = await caller.write(async (write) => {
    if (await acceptCode(write, user, code)) return true;
    await audit(write, {
      entity: 'signIn',
      id: user.id,
      subject: user.username,
      action: 'wrongCode',
    });
    return false;
  });
  if (!isRight) throw new Refusal('unauthenticated', `${WRONG_CODE}.`, { needs });
}
