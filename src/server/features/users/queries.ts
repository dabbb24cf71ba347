import type { User } from '../../../contract/users';
import { type Grants, type Module, MODULE_LABELS, RIGHTS } from '../../../domain/rights';
import type { Db } from '../../db/tables';

export const SUPER_ADMIN_GROUP = 1;

const EVERY_RIGHT: Grants = Object.fromEntries(
  (Object.keys(MODULE_LABELS) as Module[]).map((module) => [module, [...RIGHTS]]),
);

async function readGrants(db: Db, groupId: number): Promise<Grants> {
  const rows = await db
    .selectFrom('accessGroupRights')
    .select(['module', 'rightName'])
    .where('accessGroupId', '=', groupId)
    .execute();
  const grants: Grants = {};
  for (const { module, rightName } of rows) (grants[module] ??= []).push(rightName);
  return grants;
}

/** Undefined for a user who may not sign in. Read on every call, so new rights apply at once. */
export async function findActiveUser(db: Db, id: number): Promise<User | undefined> {
  const row = await db
    .selectFrom('users')
    .innerJoin('accessGroups as g', 'g.id', 'users.accessGroupId')
    .select(['users.id', 'username', 'firstName', 'lastName'])
    .select(['g.id as roleId', 'g.name as role', 'g.isAdmin', 'g.isSuperAdmin'])
    .where('users.id', '=', id)
    .where('users.active', '=', true)
    .where('g.active', '=', true)
    .executeTakeFirst();
  if (!row) return undefined;
  const { isSuperAdmin, ...user } = row;
  return { ...user, rights: isSuperAdmin ? EVERY_RIGHT : await readGrants(db, user.roleId) };
}

export function findPasswordHash(db: Db, username: string) {
  return db
    .selectFrom('users')
    .select(['id', 'passwordHash'])
    .where('usernameKey', '=', username.toLowerCase())
    .executeTakeFirst();
}

export function listAccessGroups(db: Db) {
  return db
    .selectFrom('accessGroups')
    .select(['id', 'name'])
    .where('active', '=', true)
    .orderBy('id')
    .execute();
}
