import { sql } from 'kysely';
import type { AccessGroup } from '../../../contract/access-groups';
import { type Grants, type Module, MODULE_LABELS, RIGHTS } from '../../../domain/rights';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';

export const SUPER_ADMIN_GROUP = 1;

const EVERY_RIGHT: Grants = Object.fromEntries(
  (Object.keys(MODULE_LABELS) as Module[]).map((module) => [module, [...RIGHTS]]),
);

export function selectGroups(db: Db) {
  return db
    .selectFrom('accessGroups')
    .select([
      'id',
      'version',
      'name',
      'description',
      'active',
      'isSuperAdmin',
      'isAdmin',
      'approvesActivities',
      'approvesReconciliations',
      'isSystemUser',
      'requiresSecondFactor',
    ])
    .select(
      sql<number>`(select count(*) from users where access_group_id = access_groups.id and users.active)`.as(
        'userCount',
      ),
    );
}

export async function readGroup(db: Db, id: number): Promise<AccessGroup> {
  const group = found(
    await selectGroups(db).where('id', '=', id).executeTakeFirst(),
    'access group',
    id,
  );
  const granted = await db
    .selectFrom('accessGroupRights')
    .select(['module', 'rightName'])
    .where('accessGroupId', '=', id)
    .orderBy('module')
    .execute();
  const chosen = await db
    .selectFrom('accessGroupColumns')
    .select(['list', 'columnKey'])
    .where('accessGroupId', '=', id)
    .orderBy('list')
    .orderBy('columnKey')
    .execute();
  const rights: Grants = {};
  for (const { module, rightName } of granted) (rights[module] ??= []).push(rightName);
  for (const held of Object.values(rights))
    held.sort((a, b) => RIGHTS.indexOf(a) - RIGHTS.indexOf(b));
  const columns: AccessGroup['columns'] = {};
  for (const { list, columnKey } of chosen) (columns[list] ??= []).push(columnKey);
  return { ...group, rights: group.isSuperAdmin ? EVERY_RIGHT : rights, columns };
}

const lastRead = new WeakMap<Db, Map<number, AccessGroup>>();

/** For a caller that has just read the group's version, which every change to it raises. */
export async function readGroupAt(db: Db, id: number, version: number): Promise<AccessGroup> {
  const groups = lastRead.get(db) ?? new Map<number, AccessGroup>();
  const known = groups.get(id);
  if (known?.version === version) return known;
  const group = await readGroup(db, id);
  lastRead.set(db, groups.set(id, group));
  return group;
}
