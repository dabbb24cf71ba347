import type { Updateable } from 'kysely';
import type { Changes } from '../../../contract/core/changes';
import type { Workflow, WorkflowInput } from '../../../contract/workflows';
import { boxOf, centreOf } from '../../../domain/geometry/box';
import { drivingOrder } from '../../../domain/geometry/driving-order';
import { fromWkb } from '../../../domain/geometry/wkb';
import {
  roundsOf,
  scheduleFaults,
  whyNotEditWorkflow,
  whyNotManageWorkflow,
} from '../../../domain/rules/workflows';
import { quoted } from '../../../domain/text';
import { addDays } from '../../../domain/time';
import { nameColumns } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import type { Db, Tables } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { allFound, enforce, forbid, invalidField, invalidFields } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { districtDay } from '../settings/queries';
import { selectAnySites } from '../sites/queries';
import { readWorkflow } from './queries';

const snapshot = (workflow: Workflow) => ({
  ...pickFields(workflow, ['name', 'user', 'actionTypes', 'repeats', 'occurrences', 'startsOn']),
  ...pickFields(workflow, ['dueOn', 'closedOn', 'notes']),
  sites: workflow.stops.map(({ name }) => name),
});

const audited = (write: Write, action: string, subject: number | Workflow) =>
  auditor('workflow', (db, id) => readWorkflow(db, id, write.now), snapshot)(
    write,
    action,
    subject,
  );

async function orderedSiteIds(db: Db, input: WorkflowInput, kept: number[]): Promise<number[]> {
  const sites = await selectAnySites(db)
    .select('sites.geometry')
    .where(isOneOf('sites.id', input.siteIds))
    .where('sites.kind', 'in', ['point', 'line'])
    .execute();
  allFound(sites, input.siteIds, 'siteIds', 'site');
  const inactive = sites.find(({ id, active }) => !active && !kept.includes(id));
  if (inactive) throw invalidField('siteIds', `${quoted(inactive.name)} is inactive`);
  if (input.keepsOrder) return input.siteIds;
  // By their middles, as the editor orders them before it has their shapes.
  const stops = sites.map(({ id, geometry }) => ({
    id,
    position: centreOf(boxOf(fromWkb(geometry))),
  }));
  return drivingOrder(stops).map(({ id }) => id);
}

/** Checks a workflow, and gives its columns and the way to store its types, stops and rounds. */
async function prepare({ trx, now }: Write, input: WorkflowInput, before?: Workflow) {
  const startsOn = input.startsOn ?? before?.startsOn ?? (await districtDay(trx, now));
  const faults = scheduleFaults({ ...input, startsOn });
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  await checkPicked(trx, 'users', 'userId', [input.userId], [before?.userId]);
  const { actionTypeIds } = input;
  await checkPicked(trx, 'actionTypes', 'actionTypeIds', actionTypeIds, before?.actionTypeIds);
  const siteIds = await orderedSiteIds(trx, input, before?.siteIds ?? []);
  const occurrences = input.repeats === 'weekly' ? input.occurrences : null;
  const columns = {
    ...nameColumns(input.name),
    ...pickFields(input, ['userId', 'repeats', 'keepsOrder', 'notes']),
    occurrences,
    startsOn,
    dueOn: occurrences ? addDays(startsOn, 7 * occurrences - 1) : input.dueOn,
  };
  async function storeParts(workflowId: number) {
    const parts = {
      workflowActionTypes: actionTypeIds.map((actionTypeId) => ({ workflowId, actionTypeId })),
      workflowSites: siteIds.map((siteId, position) => ({ workflowId, siteId, position })),
      workflowRounds: roundsOf(startsOn, occurrences ?? 1).map((own) => ({ workflowId, ...own })),
    };
    for (const table of Object.keys(parts) as (keyof typeof parts)[]) {
      await trx.deleteFrom(table).where('workflowId', '=', workflowId).execute();
      await insertMany(trx, table, parts[table]);
    }
  }
  return { columns, storeParts };
}

export async function createWorkflow(
  write: Write,
  input: WorkflowInput,
  rainZoneId: number | null = null,
): Promise<Workflow> {
  const { columns, storeParts } = await prepare(write, input);
  const { id } = await write.trx
    .insertInto('workflows')
    .values({ ...columns, rainZoneId, createdAt: write.now, createdBy: write.actor.id })
    .returning('id')
    .executeTakeFirstOrThrow();
  await storeParts(id);
  return audited(write, 'created', id);
}

async function claim({ trx, actor, now }: Write, id: number, version: number) {
  await lockRows(trx, 'workflows', [id]);
  const workflow = await readWorkflow(trx, id, now);
  forbid(whyNotManageWorkflow(actor, workflow));
  await checkVersion(trx, 'workflow', workflow, version);
  return workflow;
}

async function advance(
  write: Write,
  before: Workflow,
  action: string,
  columns: Updateable<Tables['workflows']>,
) {
  const update = write.trx.updateTable('workflows').where('id', '=', before.id);
  await update.set({ ...columns, version: before.version + 1 }).execute();
  return audited(write, action, before);
}

export async function updateWorkflow(write: Write, id: number, changes: Changes<WorkflowInput>) {
  const before = await claim(write, id, changes.version);
  enforce(whyNotEditWorkflow(before));
  const { columns, storeParts } = await prepare(write, { ...before, ...changes }, before);
  await storeParts(id);
  return advance(write, before, 'edited', columns);
}

export async function reassignWorkflow(
  write: Write,
  id: number,
  { userId, version }: { userId: number; version: number },
) {
  const before = await claim(write, id, version);
  enforce(whyNotEditWorkflow(before), before.name);
  await checkPicked(write.trx, 'users', 'userId', [userId]);
  return advance(write, before, 'reassigned', { userId });
}

export async function setWorkflowClosed(
  write: Write,
  id: number,
  { closed, version }: { closed: boolean; version: number },
) {
  const before = await claim(write, id, version);
  if (closed === (before.status === 'closed')) return before;
  return advance(write, before, closed ? 'closed' : 'reopened', {
    closedOn: closed ? await districtDay(write.trx, write.now) : null,
    closedBy: closed ? write.actor.id : null,
  });
}

export async function deleteWorkflow(write: Write, id: number, version: number): Promise<void> {
  const before = snapshot(await claim(write, id, version));
  await write.trx.deleteFrom('workflows').where('id', '=', id).execute();
  await audit(write, { entity: 'workflow', id, action: 'deleted', before });
}
