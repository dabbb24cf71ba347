import { sql } from 'kysely';
import type { Changes } from '../../../contract/core/changes';
import {
  type MaintenanceInput,
  maintenanceInput,
  type MaintenanceJob,
} from '../../../contract/maintenance';
import { formatCents } from '../../../domain/money';
import { nextDue } from '../../../domain/rules/upkeep';
import { quoted, searchKey } from '../../../domain/text';
import { lockSection } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { invalidField, Refusal } from '../../records/refusal';
import { keepUpload } from '../../records/uploads';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { checkNotAhead } from '../settings/not-ahead';
import { advanceMeters, checkHasOdometer, claimMachine, type HeldMachine } from './meters';
import { readJob } from './queries';

const DONE_FIELDS = ['doneOn', 'odometerMiles', 'hours'] as const;

const snapshot = (job: MaintenanceJob) => ({
  ...pickFields(job, ['name', 'dueOn', 'dueMiles', 'dueHours', ...DONE_FIELDS]),
  ...pickFields(job, ['doneBy', 'receipt', 'notes']),
  cost: job.costCents === null ? null : formatCents(job.costCents),
});

/** The other jobs of this sub type on this vehicle or piece of equipment. */
function siblingsOf(db: Db, job: MaintenanceInput, id = 0) {
  return db
    .selectFrom('maintenanceJobs')
    .select(['id', 'doneOn'])
    .where('id', '<>', id)
    .where('maintenanceSubTypeId', '=', job.maintenanceSubTypeId ?? 0)
    .where(sql<boolean>`(vehicle_id = ${job.vehicleId} or equipment_id = ${job.equipmentId})`)
    .execute();
}

/** Checks the type and sub type, and gives them. */
async function checkWork(
  db: Db,
  job: MaintenanceInput,
  machine: HeldMachine,
  was?: MaintenanceJob,
) {
  for (const field of ['maintenanceTypeId', 'maintenanceSubTypeId'] as const)
    await checkPicked(db, field.replace(/Id$/, 's'), field, [job[field]], [was?.[field]]);
  const type = await db
    .selectFrom('maintenanceTypes')
    .select(['name', 'appliesTo'])
    .where('id', '=', job.maintenanceTypeId)
    .executeTakeFirstOrThrow();
  if (type.appliesTo !== 'both' && type.appliesTo !== machine.kind)
    throw invalidField(
      'maintenanceTypeId',
      `${quoted(type.name)} does not apply to ${machine.master.title.toLowerCase()}`,
    );
  const subType = await db
    .selectFrom('maintenanceSubTypes')
    .select(['name', 'maintenanceTypeId', 'everyDays', 'everyMiles', 'everyHours'])
    .where('id', '=', job.maintenanceSubTypeId ?? 0)
    .executeTakeFirst();
  if (subType && subType.maintenanceTypeId !== job.maintenanceTypeId)
    throw invalidField('maintenanceSubTypeId', `${quoted(subType.name)} belongs to another type`);
  return { type, subType };
}

async function checkTiming({ trx, now }: Write, job: MaintenanceInput, id?: number) {
  if (job.doneOn !== null) {
    await checkNotAhead({ trx, now }, 'doneOn', job.doneOn);
    return;
  }
  if ((job.odometerMiles ?? job.hours) !== null)
    throw invalidField('doneOn', 'Please enter the day of these readings');
  if ((job.dueOn ?? job.dueMiles ?? job.dueHours) === null)
    throw invalidField('dueOn', 'Please enter when it is due, or when it was done');
  if ((await siblingsOf(trx, job, id)).some(({ doneOn }) => doneOn === null))
    throw invalidField('maintenanceSubTypeId', 'This job is already waiting. Change that one');
}

const TOO_FAR_OFF =
  "Its next turn is too far off to record. Check the readings and the sub type's interval.";

/** Adds or changes a job. Once it is done, the meters move on and its next turn is scheduled. */
export async function saveJob(
  write: Write,
  given: MaintenanceInput,
  before?: MaintenanceJob,
): Promise<MaintenanceJob> {
  const { trx, now } = write;
  await lockSection(trx, 'maintenance');
  const input = maintenanceInput.parse(given);
  const machine = await claimMachine(write, input, before);
  checkHasOdometer(machine, { dueMiles: input.dueMiles, odometerMiles: input.odometerMiles });
  const { type, subType } = await checkWork(trx, input, machine, before);
  await checkTiming(write, input, before?.id);
  if (input.receiptId && input.receiptId !== before?.receiptId)
    await keepUpload(write, input.receiptId);

  const words = [machine.record.name, type.name, subType?.name, input.doneBy].join(' ');
  const columns = { ...input, searchKey: searchKey(words), version: (before?.version ?? 0) + 1 };
  const { id } = await (
    before
      ? trx.updateTable('maintenanceJobs').set(columns).where('id', '=', before.id).returning('id')
      : trx.insertInto('maintenanceJobs').values(columns).returning('id')
  ).executeTakeFirstOrThrow();

  const { doneOn } = input;
  if (doneOn !== null && DONE_FIELDS.some((field) => input[field] !== before?.[field])) {
    await advanceMeters(write, machine, input);
    const siblings = await siblingsOf(trx, input, id);
    const isLatest = siblings.every((other) => (other.doneOn ?? '') <= doneOn);
    const odometerMiles = input.odometerMiles ?? machine.odometerMiles;
    const due =
      subType && nextDue(subType, { doneOn, odometerMiles, hours: input.hours ?? machine.hours });
    if (due && isLatest) {
      if (!maintenanceInput.safeParse({ ...input, ...due }).success)
        throw new Refusal('invalid', TOO_FAR_OFF);
      const open = siblings.find((other) => other.doneOn === null);
      const next = open && (await readJob(trx, open.id, now));
      const same = [
        'vehicleId',
        'equipmentId',
        'maintenanceTypeId',
        'maintenanceSubTypeId',
      ] as const;
      const blank = maintenanceInput.parse(pickFields(input, same));
      if (machine.record.active) await saveJob(write, { ...(next ?? blank), ...due }, next);
    }
  }
  const action = !before ? 'created' : doneOn && !before.doneOn ? 'done' : 'edited';
  const audited = auditor('maintenance', (db, own) => readJob(db, own, now), snapshot);
  return audited(write, action, before ?? id);
}

async function claimJob({ trx, now }: Write, id: number, version: number) {
  await lockSection(trx, 'maintenance');
  const job = await readJob(trx, id, now);
  await checkVersion(trx, 'maintenance', job, version);
  return job;
}

export async function updateJob(write: Write, id: number, changes: Changes<MaintenanceInput>) {
  const before = await claimJob(write, id, changes.version);
  return saveJob(write, { ...before, ...changes }, before);
}

export async function deleteJob(write: Write, id: number, version: number): Promise<void> {
  const before = snapshot(await claimJob(write, id, version));
  await write.trx.deleteFrom('maintenanceJobs').where('id', '=', id).execute();
  await audit(write, { entity: 'maintenance', id, action: 'deleted', before });
}
