import type { NewUser, User } from '../../../contract/users';
import { audit, pickFields } from '../../records/audit';
import { found, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { findActiveUser } from './queries';

/** The password arrives hashed, since a transaction awaits only SQL. */
type UserToAdd = Omit<NewUser, 'password'> & { passwordHash: string; accessGroupId: number };

export async function createUser(write: Write<User | null>, given: UserToAdd): Promise<User> {
  const fields = pickFields(given, [
    'username',
    'firstName',
    'lastName',
    'passwordHash',
    'accessGroupId',
  ]);
  const row = await write.trx
    .insertInto('users')
    .values({ ...fields, usernameKey: given.username.toLowerCase(), createdAt: write.now })
    .onConflict((conflict) => conflict.column('usernameKey').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!row) throw invalidField('username', `There is already a user called ${given.username}.`);
  const user = found(await findActiveUser(write.trx, row.id), 'user', row.id);
  const after = pickFields(user, ['username', 'firstName', 'lastName', 'role']);
  await audit(write, { entity: 'user', id: user.id, version: 1, action: 'created', after });
  return user;
}
