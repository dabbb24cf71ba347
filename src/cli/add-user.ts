import { resolve } from 'node:path';
import { newUser, type UserRecord } from '../contract/users';
import { InputError } from '../domain/input-error';
import { nameSome } from '../domain/text';
import { openDatabase } from '../server/db/open';
import type { StoreOptions } from '../server/db/store';
import type { Db } from '../server/db/tables';
import { SUPER_ADMIN_GROUP } from '../server/features/access-groups/queries';
import { readOptions } from '../server/records/options';
import { createDistrict } from '../server/features/settings/operations';
import { readDistrict } from '../server/features/settings/queries';
import { createUser } from '../server/features/users/operations';
import { hashPassword } from '../server/features/users/passwords';
import { runWrite } from '../server/records/write';
import { warn } from './options';

export interface AddUserOptions extends StoreOptions {
  superAdmin?: true;
  group?: string;
  firstName?: string;
  lastName?: string;
  email?: string;
}

async function groupId(db: Db, name: string): Promise<number> {
  const groups = (await readOptions(db, 'accessGroups')).filter(({ active }) => active);
  const group = groups.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (group) return group.id;
  throw new InputError(
    `There is no access group called ${name}, only ${nameSome(
      groups.map((g) => g.name),
      20,
    )}.`,
  );
}

export async function addUserToDistrict(
  username: string,
  readPassword: () => Promise<string>,
  options: AddUserOptions,
): Promise<UserRecord> {
  const { group, firstName = username, lastName, email } = options;
  if (!options.superAdmin && !group) throw new InputError('Give --super-admin or --group.');
  const given = newUser.safeParse({
    username,
    password: await readPassword(),
    firstName,
    lastName,
    email,
  });
  if (!given.success) throw new InputError(`${given.error.issues[0]?.message}.`);
  const passwordHash = await hashPassword(given.data.password);
  const database = await openDatabase(options);
  try {
    const isNew = !(await readDistrict(database.read));
    const user = await runWrite(
      database,
      { actor: null, now: new Date().toISOString() },
      async (write) => {
        if (!(await readDistrict(write.trx))) await createDistrict(write, {});
        const accessGroupId = group ? await groupId(write.trx, group) : SUPER_ADMIN_GROUP;
        return createUser(write, { ...given.data, passwordHash, accessGroupId });
      },
    );
    if (isNew)
      warn(
        `This made a new district in ${options.databaseUrl ? 'PostgreSQL' : resolve(options.data)}.`,
      );
    return user;
  } finally {
    await database.close();
  }
}
