import { sql } from 'kysely';
import type { Changes } from '../../../contract/core/changes';
import type { InspectionPlan, InspectionPlanInput } from '../../../contract/inspection-plans';
import { sameValue } from '../../../domain/merging';
import { type InspectionPlanStatus, whyNotWorkPlan } from '../../../domain/rules/inspection-plans';
import { sortKey } from '../../../domain/text';
import { geometryColumns, nameColumns } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import type { Db } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import { validShape } from '../../records/valid-shape';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { parcelsWithin, readInspectionPlan } from './queries';

const snapshot = (plan: InspectionPlan) => ({
  ...pickFields(plan, ['name', 'status', 'team', 'dueOn', 'poolsOnly', 'notes', 'geometry']),
  parcels: plan.parcelCount,
  serviceRequest: plan.serviceRequestId,
});
const audited = auditor('inspectionPlan', readInspectionPlan, snapshot);

const HAS_WORK = sql<boolean>`(id in (select inspection_parcel_id from property_accesses)
  or id in (select inspection_parcel_id from abatement_notices where inspection_parcel_id is not null))`;

/** Takes in the parcels of a plan's area. One that has been visited stays, even if now outside. */
async function collect(trx: Db, planId: number, { geometry, poolsOnly }: InspectionPlanInput) {
  const within = await parcelsWithin(trx, geometry, poolsOnly);
  if (within.length === 0)
    throw invalidField('geometry', `This area holds no parcel${poolsOnly ? ' with a pool' : ''}`);
  const own = trx.selectFrom('inspectionParcels').select('apnKey').where('planId', '=', planId);
  const held = new Set((await own.execute()).map(({ apnKey }) => apnKey));
  const keys = within.map(({ apnKey }) => apnKey);
  await trx
    .deleteFrom('inspectionParcels')
    .where('planId', '=', planId)
    .where(sql<boolean>`not ${HAS_WORK} and not ${isOneOf('apnKey', keys)}`)
    .execute();
  const added = within
    .filter(({ apnKey }) => !held.has(apnKey) && held.add(apnKey))
    .map((parcel) => ({
      ...parcel,
      planId,
      streetKey: sortKey(parcel.address.replace(/^(\d\S*) (.*)/, '$2 $1')),
    }));
  await insertMany(trx, 'inspectionParcels', added);
}

async function columnsOf(trx: Db, input: InspectionPlanInput, before?: InspectionPlan) {
  await checkPicked(trx, 'users', 'memberIds', input.memberIds, before?.memberIds);
  const { serviceRequestId: id } = input;
  const request = trx.selectFrom('serviceRequests').select('id').where('id', '=', id);
  if (id !== null && !(await request.executeTakeFirst()))
    throw invalidField('serviceRequestId', 'Invalid SRId');
  return {
    ...pickFields(input, ['poolsOnly', 'dueOn', 'serviceRequestId', 'notes']),
    ...nameColumns(input.name),
    ...geometryColumns(validShape(input.geometry, 'inspection area')),
  };
}

async function setTeam(trx: Db, planId: number, memberIds: number[]): Promise<void> {
  await trx.deleteFrom('inspectionTeamMembers').where('planId', '=', planId).execute();
  const rows = memberIds.map((userId) => ({ planId, userId }));
  await insertMany(trx, 'inspectionTeamMembers', rows);
}

export async function createInspectionPlan(write: Write, input: InspectionPlanInput) {
  const { trx, now, actor } = write;
  const columns = { ...(await columnsOf(trx, input)), createdAt: now, createdBy: actor.id };
  const { id } = await trx
    .insertInto('inspectionPlans')
    .values({ ...columns, status: 'planned' })
    .returning('id')
    .executeTakeFirstOrThrow();
  await setTeam(trx, id, input.memberIds);
  await collect(trx, id, input);
  return audited(write, 'created', id);
}

export async function holdInspectionPlan({ trx }: Write, id: number, version?: number) {
  await lockRows(trx, 'inspectionPlans', [id]);
  const plan = await readInspectionPlan(trx, id);
  await checkVersion(trx, 'inspectionPlan', plan, version ?? plan.version);
  return plan;
}

const updating = (trx: Db, { id, version }: InspectionPlan) =>
  trx
    .updateTable('inspectionPlans')
    .set('version', version + 1)
    .where('id', '=', id);

export async function updateInspectionPlan(
  write: Write,
  id: number,
  changes: Changes<InspectionPlanInput>,
) {
  const { trx } = write;
  const before = await holdInspectionPlan(write, id, changes.version);
  enforce(whyNotWorkPlan(before));
  const input = { ...before, ...changes };
  await updating(trx, before)
    .set(await columnsOf(trx, input, before))
    .execute();
  await setTeam(trx, id, input.memberIds);
  const isSameArea = sameValue(input.geometry, before.geometry);
  if (!isSameArea || input.poolsOnly !== before.poolsOnly) await collect(trx, id, input);
  return audited(write, 'edited', before);
}

export async function setInspectionStatus(
  write: Write,
  before: InspectionPlan,
  status: InspectionPlanStatus,
) {
  await updating(write.trx, before).set({ status }).execute();
  return audited(write, 'statusChanged', before);
}

export async function deleteInspectionPlan(write: Write, id: number, version: number) {
  const { trx } = write;
  const before = snapshot(await holdInspectionPlan(write, id, version));
  const parcels = trx.selectFrom('inspectionParcels').select('id').where('planId', '=', id);
  const worked = await parcels.where(HAS_WORK).executeTakeFirst();
  enforce(worked ? 'Visits or notices are recorded in it, so cancel it instead.' : null);
  await trx.deleteFrom('inspectionPlans').where('id', '=', id).execute();
  await audit(write, { entity: 'inspectionPlan', id, action: 'deleted', before });
}
