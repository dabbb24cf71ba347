import type { Changes } from '../../../contract/core/changes';
import { fullName, type User, type UserInput, type UserRecord } from '../../../contract/users';
import { LAST_SUPER_ADMIN, whyNotDeactivateUser, whyNotGrant } from '../../../domain/rules/people';
import { quoted, searchKey } from '../../../domain/text';
import { nameColumns } from '../../db/columns';
import { insertMany } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, forbid, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { lockPeople } from '../access-groups/operations';
import { readGroup, SUPER_ADMIN_GROUP } from '../access-groups/queries';
import { checkPicked } from '../../records/options';
import { removeLinksOf } from '../passwords/links';
import { endSessionsOf } from '../sessions/operations';
import { findAccount, readUser } from './queries';

const OWN_FIELDS = [
  'username',
  'firstName',
  'lastName',
  'email',
  'phone',
  'licenceNumber',
  'licenceExpiresOn',
] as const;

const audited = auditor('user', readUser, (user) => ({
  ...pickFields(user, ['name', ...OWN_FIELDS, 'accessGroup', 'department', 'manager', 'active']),
  vehicles: user.vehicles.map(({ name }) => name),
}));

async function checkManager(
  db: Db,
  managerId: number | null,
  id: number | undefined,
): Promise<void> {
  for (let next = managerId; next !== null; next = (await readUser(db, next)).managerId) {
    if (next === id)
      throw invalidField('managerId', 'Nobody can be their own manager, even through others');
  }
}

/** Without an actor, it is the command line or the first set-up, which own the database anyway. */
async function columnsOf(
  { trx, actor }: Write<User | null>,
  input: UserInput,
  before?: UserRecord,
) {
  await checkPicked(
    trx,
    'accessGroups',
    'accessGroupId',
    [input.accessGroupId],
    [before?.accessGroupId],
  );
  await checkPicked(
    trx,
    'departments',
    'departmentId',
    [input.departmentId],
    [before?.departmentId],
  );
  await checkPicked(trx, 'users', 'managerId', [input.managerId], [before?.managerId]);
  await checkPicked(
    trx,
    'vehicles',
    'vehicleIds',
    input.vehicleIds,
    before?.vehicles.map(({ id }) => id),
  );
  await checkManager(trx, input.managerId, before?.id);
  if (actor) forbid(whyNotGrant(actor, await readGroup(trx, input.accessGroupId)));
  const namesake = await findAccount(trx, input.username);
  if (namesake && namesake.id !== before?.id)
    throw invalidField('username', `There is already a user called ${input.username}.`);
  return {
    ...pickFields(input, [...OWN_FIELDS, 'accessGroupId', 'departmentId', 'managerId']),
    ...nameColumns(fullName(input)),
    searchKey: searchKey([fullName(input), input.username, input.email].join(' ')),
    usernameKey: input.username.toLowerCase(),
  };
}

async function saveVehicles(
  { trx }: Write<unknown>,
  userId: number,
  vehicleIds: number[],
): Promise<void> {
  await trx.deleteFrom('userVehicles').where('userId', '=', userId).execute();
  await insertMany(
    trx,
    'userVehicles',
    vehicleIds.map((vehicleId) => ({ userId, vehicleId })),
  );
}

const BLANK = {
  lastName: '',
  email: '',
  phone: '',
  departmentId: null,
  managerId: null,
  licenceNumber: '',
  licenceExpiresOn: null,
  vehicleIds: [],
};

/** The password arrives hashed, since a transaction awaits only SQL. */
export async function createUser(
  write: Write<User | null>,
  given: Pick<UserInput, 'username' | 'firstName' | 'accessGroupId'> &
    Partial<UserInput> & { passwordHash: string | null },
): Promise<UserRecord> {
  const input = { ...BLANK, ...given };
  await lockPeople(write);
  const values = {
    ...(await columnsOf(write, input)),
    passwordHash: given.passwordHash,
    createdAt: write.now,
  };
  const { id } = await write.trx
    .insertInto('users')
    .values(values)
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveVehicles(write, id, input.vehicleIds);
  return audited(write, 'created', id);
}

/** Imports from the command line are recorded under an account that nobody can sign in to. */
export async function commandLineUser(write: Write<null>) {
  // No username that can be typed has a space in it.
  const person = {
    username: 'dipper import',
    firstName: 'Command-line import',
    lastName: '',
    email: '',
  };
  const known = await findAccount(write.trx, person.username);
  if (known) return { ...person, id: known.id };
  const { id } = await createUser(write, {
    ...person,
    accessGroupId: SUPER_ADMIN_GROUP,
    passwordHash: null,
  });
  await write.trx.updateTable('users').set({ active: false }).where('id', '=', id).execute();
  return { ...person, id };
}

/** The user, once it is sure that the caller has every right that they have. */
export async function claimUser(write: Write, id: number, version?: number): Promise<UserRecord> {
  await lockPeople(write);
  const user = await readUser(write.trx, id);
  forbid(whyNotGrant(write.actor, user.powers), `You cannot change ${quoted(user.name)}.`);
  await checkVersion(write.trx, 'user', user, version ?? user.version);
  return user;
}

export async function updateUser(
  write: Write,
  id: number,
  changes: Changes<UserInput>,
): Promise<UserRecord> {
  const before = await claimUser(write, id, changes.version);
  const input = { ...before, vehicleIds: before.vehicles.map((vehicle) => vehicle.id), ...changes };
  if (before.isLastSuperAdmin && input.accessGroupId !== before.accessGroupId)
    throw invalidField('accessGroupId', LAST_SUPER_ADMIN);
  await write.trx
    .updateTable('users')
    .set({ ...(await columnsOf(write, input, before)), version: before.version + 1 })
    .where('id', '=', id)
    .execute();
  await saveVehicles(write, id, input.vehicleIds);
  // A link may have gone to the wrong address, or been seen by someone below the new group.
  if (input.email !== before.email || input.accessGroupId !== before.accessGroupId)
    await removeLinksOf(write, id);
  return audited(write, 'edited', before);
}

export async function setUserActive(
  write: Write,
  id: number,
  { active, version }: { active: boolean; version: number },
): Promise<UserRecord> {
  const before = await claimUser(write, id, version);
  if (!active) {
    enforce(whyNotDeactivateUser(write.actor, before));
    await endSessionsOf(write, [id]);
    await removeLinksOf(write, id);
  }
  await write.trx
    .updateTable('users')
    .set({ active, version: version + 1 })
    .where('id', '=', id)
    .execute();
  return audited(write, active ? 'activated' : 'deactivated', before);
}

/** Ends the user's links, and every sign-in but the one that is kept. */
export async function setPassword(
  write: Write<unknown>,
  id: number,
  passwordHash: string,
  keptToken?: string,
): Promise<void> {
  const before = await readUser(write.trx, id);
  await write.trx.updateTable('users').set({ passwordHash }).where('id', '=', id).execute();
  await removeLinksOf(write, id);
  await endSessionsOf(write, [id], keptToken);
  await audited({ ...write, actor: before }, 'passwordSet', before);
}

export async function noteSignIn({ trx, now }: Write<unknown>, id: number): Promise<void> {
  await trx.updateTable('users').set({ lastSignInAt: now }).where('id', '=', id).execute();
}
