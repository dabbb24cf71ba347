import { type RawBuilder, sql } from 'kysely';
import type { User, UserRecord } from '../../../contract/users';
import type { Module, Right } from '../../../domain/rights';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { readGroup, SUPER_ADMIN_GROUP } from '../access-groups/queries';
import { hasSecondFactor } from '../second-factor/operations';

/** Undefined for a user who may not sign in. Read on every call, so new rights apply at once. */
export async function findActiveUser(db: Db, id: number): Promise<User | undefined> {
  const user = await db
    .selectFrom('users')
    .select(['id', 'username', 'firstName', 'lastName', 'email', 'accessGroupId as roleId'])
    .where('id', '=', id)
    .where('active', '=', true)
    .executeTakeFirst();
  const group = user && (await readGroup(db, user.roleId));
  return user && group?.active ? { ...group, ...user, role: group.name } : undefined;
}

export function findAccount(db: Db, username: string) {
  return db
    .selectFrom('users')
    .select(['id', 'passwordHash'])
    .where('usernameKey', '=', username.toLowerCase())
    .executeTakeFirst();
}

export function selectUsers(db: Db) {
  return db
    .selectFrom('users')
    .select([
      'id',
      'version',
      'name',
      'username',
      'firstName',
      'lastName',
      'email',
      'phone',
      'active',
      'lastSignInAt',
    ])
    .select(['accessGroupId', 'departmentId', 'managerId', 'licenceNumber', 'licenceExpiresOn'])
    .select([
      sql<string>`(select name from access_groups where id = access_group_id)`.as('accessGroup'),
      sql<string | null>`(select name from departments where id = department_id)`.as('department'),
      userName<string | null>('users.managerId').as('manager'),
      sql<boolean | number>`password_hash is null`.as('isInvited'),
    ]);
}

export const toUserRow = <Stored extends { isInvited: boolean | number }>(stored: Stored) => ({
  ...stored,
  isInvited: Boolean(stored.isInvited),
});

export async function readUser(db: Db, id: number): Promise<UserRecord> {
  const user = toUserRow(
    found(await selectUsers(db).where('id', '=', id).executeTakeFirst(), 'user', id),
  );
  const { rows: vehicles } = await sql<{ id: number; name: string }>`select id, name from vehicles
    where id in (select vehicle_id from user_vehicles where user_id = ${id}) order by sort_key`.execute(
    db,
  );
  // Someone who has never chosen a password may never turn up, so they do not count.
  const superAdmins = await db
    .selectFrom('users')
    .select('id')
    .where('accessGroupId', '=', SUPER_ADMIN_GROUP)
    .where('active', '=', true)
    .where('passwordHash', 'is not', null)
    .execute();
  return {
    ...user,
    vehicles,
    hasSecondFactor: await hasSecondFactor(db, id),
    powers: await readGroup(db, user.accessGroupId),
    isLastSuperAdmin: superAdmins.length === 1 && superAdmins[0]?.id === id,
  };
}

/** The manager of the user in a column, if that manager could approve in a module. */
function approverId(column: string, module: Module, isPending: RawBuilder<boolean>) {
  return sql<number | null>`case when ${isPending} then (
    select boss.id from users as asker
    join users as boss on boss.id = asker.manager_id and boss.active
    join access_groups as team on team.id = boss.access_group_id and team.active and team.is_admin
    where asker.id = ${sql.ref(column)} and (team.is_super_admin or exists (
      select 1 from access_group_rights
      where access_group_id = team.id and module = ${module} and right_name = 'status'))) end`;
}

export function approverColumns(...given: Parameters<typeof approverId>) {
  const id = approverId(...given);
  return [
    id.as('approverId'),
    sql<string | null>`(select name from users where users.id = ${id})`.as('approver'),
  ] as const;
}

/** Those in admin groups who hold a right, other than the system's keepers. */
export function listSupervisors(
  db: Db,
  module: Module = 'serviceRequests',
  right: Right = 'status',
) {
  return db
    .selectFrom('users')
    .select(['id', 'name', 'email'])
    .where('active', '=', true)
    .where(
      sql<boolean>`access_group_id in (select id from access_groups as team
        where active and is_admin and not is_system_user and (is_super_admin or exists (
          select 1 from access_group_rights
          where access_group_id = team.id and module = ${module} and right_name = ${right})))`,
    )
    .orderBy('sortKey')
    .execute();
}
