import type { AccessGroup, GroupInput } from '../../../contract/access-groups';
import type { Changes } from '../../../contract/core/changes';
import { unique } from '../../../domain/arrays';
import { type Module, MODULE_LABELS } from '../../../domain/rights';
import {
  GROUP_FLAG_LABELS,
  type GroupFlag,
  whyNotDeactivateGroup,
  whyNotEditGroup,
  whyNotGrant,
} from '../../../domain/rules/people';
import { quoted } from '../../../domain/text';
import { nameColumns } from '../../db/columns';
import { lockSection } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, forbid, invalidField } from '../../records/refusal';
import { checkUnused } from '../../records/uses';
import type { Write } from '../../records/write';
import { endSessionsOf } from '../sessions/operations';
import { readGroup } from './queries';

const FLAGS = Object.keys(GROUP_FLAG_LABELS) as GroupFlag[];

const snapshot = (group: AccessGroup) => ({
  ...pickFields(group, ['name', 'description', 'active', 'requiresSecondFactor', ...FLAGS]),
  ...Object.fromEntries(
    Object.entries(group.rights).map(([module, rights]) => [
      MODULE_LABELS[module as Module],
      rights.join(' '),
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(group.columns).map(([list, keys]) => [`Columns of ${list}`, keys.join(' ')]),
  ),
});

const audited = auditor('accessGroup', readGroup, snapshot);

/** Changes to people and groups go one at a time, since their rules span many rows. */
export const lockPeople = ({ trx }: Write<unknown>) => lockSection(trx, 'people');

async function claimGroup(write: Write, id: number, version: number): Promise<AccessGroup> {
  await lockPeople(write);
  const group = await readGroup(write.trx, id);
  await checkVersion(write.trx, 'accessGroup', group, version);
  return group;
}

async function columnsOf({ trx, actor }: Write, input: GroupInput, id = 0) {
  forbid(whyNotGrant(actor, { ...input, isSuperAdmin: false }));
  const others = await trx
    .selectFrom('accessGroups')
    .select('name')
    .where('id', '<>', id)
    .execute();
  const twin = others.find(({ name }) => name.toLowerCase() === input.name.toLowerCase());
  if (twin) throw invalidField('name', `There is already ${quoted(twin.name)}`);
  return { ...nameColumns(input.name), ...pickFields(input, ['description', ...FLAGS]) };
}

async function saveGrants(
  { trx }: Write,
  accessGroupId: number,
  { rights, columns }: GroupInput,
): Promise<void> {
  await trx.deleteFrom('accessGroupRights').where('accessGroupId', '=', accessGroupId).execute();
  await trx.deleteFrom('accessGroupColumns').where('accessGroupId', '=', accessGroupId).execute();
  await insertMany(
    trx,
    'accessGroupRights',
    Object.entries(rights).flatMap(([module, names]) =>
      unique(names).map((rightName) => ({ accessGroupId, module: module as Module, rightName })),
    ),
  );
  await insertMany(
    trx,
    'accessGroupColumns',
    Object.entries(columns).flatMap(([list, keys]) =>
      unique(keys).map((columnKey) => ({ accessGroupId, list, columnKey })),
    ),
  );
}

export async function createGroup(write: Write, input: GroupInput): Promise<AccessGroup> {
  await lockPeople(write);
  const { id } = await write.trx
    .insertInto('accessGroups')
    .values(await columnsOf(write, input))
    .returning('id')
    .executeTakeFirstOrThrow();
  await saveGrants(write, id, input);
  return audited(write, 'created', id);
}

export async function updateGroup(
  write: Write,
  id: number,
  changes: Changes<GroupInput>,
): Promise<AccessGroup> {
  const before = await claimGroup(write, id, changes.version);
  forbid(whyNotEditGroup(write.actor, before));
  const input = { ...before, ...changes };
  await write.trx
    .updateTable('accessGroups')
    .set({ ...(await columnsOf(write, input, id)), version: before.version + 1 })
    .where('id', '=', id)
    .execute();
  await saveGrants(write, id, input);
  return audited(write, 'edited', before);
}

export async function setGroupActive(
  write: Write,
  id: number,
  { active, version }: { active: boolean; version: number },
): Promise<AccessGroup> {
  const { trx, actor } = write;
  const before = await claimGroup(write, id, version);
  enforce(whyNotDeactivateGroup(actor, before));
  await trx
    .updateTable('accessGroups')
    .set({ active, version: version + 1 })
    .where('id', '=', id)
    .execute();
  const members = await trx
    .selectFrom('users')
    .select('id')
    .where('accessGroupId', '=', id)
    .execute();
  if (!active)
    await endSessionsOf(
      write,
      members.map((member) => member.id),
    );
  return audited(write, active ? 'activated' : 'deactivated', before);
}

/** Apart from other edits, because it can also be set on the super admins' own group. */
export async function requireSecondFactor(
  write: Write,
  id: number,
  { isRequired, version }: { isRequired: boolean; version: number },
): Promise<void> {
  const { trx, actor } = write;
  const before = await claimGroup(write, id, version);
  forbid(whyNotGrant(actor, before));
  await trx
    .updateTable('accessGroups')
    .set({ requiresSecondFactor: isRequired, version: version + 1 })
    .where('id', '=', id)
    .execute();
  const enrolled = trx
    .selectFrom('secondFactors')
    .select('userId')
    .where('lastStep', 'is not', null);
  const members = trx.selectFrom('users').select('id').where('accessGroupId', '=', id);
  const lacking = await members.where('id', 'not in', enrolled).execute();
  if (isRequired)
    await endSessionsOf(
      write,
      lacking.map((member) => member.id),
    );
  await audited(write, 'edited', before);
}

export async function deleteGroup(write: Write, id: number, version: number): Promise<void> {
  const before = await claimGroup(write, id, version);
  enforce(whyNotDeactivateGroup(write.actor, before));
  await checkUnused(write.trx, 'accessGroups', before);
  await write.trx.deleteFrom('accessGroups').where('id', '=', id).execute();
  await audit(write, { entity: 'accessGroup', id, action: 'deleted', before: snapshot(before) });
}
