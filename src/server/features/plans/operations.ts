import type { Plan, PlanInput, PlanStatusInput } from '../../../contract/plans';
import { whyNotPlanBlock, whyNotTreatBlock } from '../../../domain/rules/blocks';
import {
  whyNotChangeTreatment,
  whyNotDeletePlan,
  whyNotEditPlan,
  whyNotMovePlan,
} from '../../../domain/rules/plans';
import { whyNotUseRoutes } from '../../../domain/rules/routes';
import { localDate } from '../../../domain/time';
import { nameColumns } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import type { Db } from '../../db/tables';
import { allFound, enforce, invalidField } from '../../records/refusal';
import { usesOf } from '../../records/uses';
import type { Write } from '../../records/write';
import { readBlockRows } from '../blocks/queries';
import { checkPicked } from '../../records/options';
import { readRouteShapes } from '../routes/queries';
import { readSettings } from '../settings/queries';
import { checkProduct, whyNotLawful } from './product';
import { readPlan } from './queries';
import { keepConfirmedGround } from './treated-ground';

const OWN_FIELDS = [
  'kind',
  'method',
  'rate',
  'swathFeet',
  'scheduledAt',
  'applicator',
  'applicatorEmail',
  'licenceNumber',
  'licenceExpiresOn',
  'usesOwnProduct',
  'isPublic',
  'notes',
] as const;

export const idsOf = (records: { id: number }[]) => records.map(({ id }) => id);

function snapshot(plan: Plan) {
  const names = (records: { name: string }[]) => records.map(({ name }) => name);
  return {
    ...pickFields(plan, ['name', 'status', 'statusReason', 'material', 'equipment', ...OWN_FIELDS]),
    blocks: names(plan.blocks),
    treatedBlocks: names(plan.blocks.filter((block) => block.treated)),
    routes: names(plan.routes),
  };
}

const audited = auditor('plan', readPlan, snapshot);

const NO_CONTRACTOR = {
  applicatorEmail: '',
  licenceNumber: '',
  licenceExpiresOn: null,
  usesOwnProduct: false,
};

async function columnsOf(db: Db, input: PlanInput, before?: Plan) {
  await checkPicked(db, 'users', 'applicatorId', [input.applicatorId], [before?.applicatorId]);
  const staff = await db
    .selectFrom('users')
    .select('name as applicator')
    .where('id', '=', input.applicatorId ?? 0)
    .executeTakeFirst();
  return {
    ...nameColumns(input.name),
    ...pickFields(input, ['materialId', 'equipmentId', 'applicatorId', ...OWN_FIELDS]),
    ...(staff && { ...staff, ...NO_CONTRACTOR }),
  };
}

/** The plan, held against other writers, once it is sure that the caller saw this version. */
export async function claimPlan({ trx }: Write, id: number, version: number): Promise<Plan> {
  await lockRows(trx, 'plans', [id]);
  const plan = await readPlan(trx, id);
  await checkVersion(trx, 'plan', plan, version);
  return plan;
}

async function setMembers(
  { trx }: Write,
  planId: number,
  input: PlanInput,
  before?: Plan,
): Promise<void> {
  const settings = await readSettings(trx);
  const [oldBlockIds, oldRouteIds] = [idsOf(before?.blocks ?? []), idsOf(before?.routes ?? [])];
  await lockRows(trx, 'sites', [...oldBlockIds, ...input.blockIds, ...input.routeIds]);

  const blockIds = input.blockIds.filter((id) => !oldBlockIds.includes(id));
  for (const block of await readBlockRows(trx, blockIds, 'blockIds')) {
    enforce(whyNotPlanBlock(block, settings), block.name);
  }
  const dropped = before?.blocks.filter(({ id }) => !input.blockIds.includes(id)) ?? [];
  const treated = dropped.find((block) => block.treated);
  if (treated)
    throw invalidField('blockIds', `${treated.name} was treated, so it stays in this plan.`);
  await trx
    .deleteFrom('planBlocks')
    .where('planId', '=', planId)
    .where(isOneOf('blockId', idsOf(dropped)))
    .execute();
  await insertMany(
    trx,
    'planBlocks',
    blockIds.map((blockId) => ({ planId, blockId })),
  );

  const routeIds = input.routeIds.filter((id) => !oldRouteIds.includes(id));
  if (routeIds.length > 0) enforce(whyNotUseRoutes(settings));
  allFound(
    await readRouteShapes(trx, { ids: routeIds, active: true }),
    routeIds,
    'routeIds',
    'active route',
  );
  if (input.routeIds.length > 0 && input.swathFeet === null) {
    throw invalidField(
      'swathFeet',
      'Please enter the swath, which sets where a route stops spraying',
    );
  }
  await trx.deleteFrom('planRoutes').where('planId', '=', planId).execute();
  await insertMany(
    trx,
    'planRoutes',
    input.routeIds.map((routeId) => ({ planId, routeId })),
  );
}

export async function createPlan(write: Write, input: PlanInput): Promise<Plan> {
  await checkProduct(write.trx, input);
  const { id } = await write.trx
    .insertInto('plans')
    .values({
      ...(await columnsOf(write.trx, input)),
      status: 'draft',
      createdAt: write.now,
      createdBy: write.actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await setMembers(write, id, input);
  return audited(write, 'created', id);
}

export async function updatePlan(write: Write, before: Plan, input: PlanInput): Promise<Plan> {
  enforce(whyNotEditPlan(before));
  const fixed = whyNotChangeTreatment(before);
  const changed = (['kind', 'method'] as const).find((key) => input[key] !== before[key]);
  if (fixed && changed) throw invalidField(changed, fixed);
  await checkProduct(write.trx, input, before);
  if (before.status === 'scheduled' && input.scheduledAt === null) {
    throw invalidField(
      'scheduledAt',
      'A scheduled plan needs a time. Postpone it to leave the time open',
    );
  }
  await write.trx
    .updateTable('plans')
    .set({ ...(await columnsOf(write.trx, input, before)), version: before.version + 1 })
    .where('id', '=', before.id)
    .execute();
  await setMembers(write, before.id, input, before);
  const plan = await audited(write, 'edited', before);
  if (plan.status === 'scheduled') enforce(await whyNotLawful(write.trx, plan));
  return plan;
}

/** The blocks that this change of status confirms as treated for the first time. */
export function newlyTreated(plan: Plan, { status, treatedBlockIds }: PlanStatusInput): number[] {
  if (status !== 'completed' && status !== 'partlyTreated') return [];
  const given = treatedBlockIds ?? (status === 'completed' ? idsOf(plan.blocks) : []);
  allFound(plan.blocks, given, 'treatedBlockIds', 'block in this plan numbered');
  if (given.length + plan.treatedBlockCount === 0) {
    throw invalidField('treatedBlockIds', 'Please select the blocks that were treated');
  }
  return idsOf(plan.blocks.filter((block) => !block.treated && given.includes(block.id)));
}

export async function movePlan(write: Write, before: Plan, input: PlanStatusInput): Promise<Plan> {
  const { trx } = write;
  const { status, reason } = input;
  const settings = await readSettings(trx);
  enforce(whyNotMovePlan(before, status, { now: write.now, timeZone: settings.TIME_ZONE }));
  if (status === 'scheduled') {
    const untreated = idsOf(before.blocks.filter((block) => !block.treated));
    for (const block of await readBlockRows(trx, untreated, 'status')) {
      enforce(whyNotTreatBlock(block, settings), block.name);
    }
  }
  await trx
    .updateTable('planBlocks')
    .set({ treated: true })
    .where('planId', '=', before.id)
    .where(isOneOf('blockId', newlyTreated(before, input)))
    .execute();
  await trx
    .updateTable('plans')
    .set({
      status,
      statusReason: reason,
      postponements: before.postponements + Number(status === 'postponed'),
      version: before.version + 1,
    })
    .where('id', '=', before.id)
    .execute();
  const plan = await audited(write, status, before);
  if (plan.treatedBlockCount > before.treatedBlockCount) {
    const { scheduledAt } = plan;
    const sprayedAt = scheduledAt && scheduledAt < write.now ? scheduledAt : write.now;
    await keepConfirmedGround(trx, plan, localDate(sprayedAt, settings.TIME_ZONE));
  }
  return plan;
}

export async function deletePlan(write: Write, before: Plan): Promise<void> {
  enforce(whyNotDeletePlan(before));
  const [use] = await usesOf(write.trx, 'plans', before.id);
  enforce(use ? `This plan must be kept, for ${use}. Cancel it instead.` : null);
  await write.trx.deleteFrom('plans').where('id', '=', before.id).execute();
  await audit(write, {
    entity: 'plan',
    id: before.id,
    action: 'deleted',
    before: snapshot(before),
  });
}
