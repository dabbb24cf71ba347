import type { Caller } from '../../http/endpoint';
import { invalidField } from '../../records/refusal';
import { passwordMatches } from '../users/passwords';
import { findAccount } from '../users/queries';
import { forgetFailures, takeTurn } from './throttle';

/** Before a change to how someone signs in, in case the screen was only left unattended. */
export async function checkOwnPassword(caller: Caller, field: string, given: string) {
  const { username } = caller.actor;
  await takeTurn(caller, username);
  if (!(await passwordMatches((await findAccount(caller.db, username))?.passwordHash, given)))
    throw invalidField(field, 'That is not your present password');
  await caller.write((write) => forgetFailures(caller, write, username));
}
