import { type RawBuilder, sql } from 'kysely';
import type { Calibration } from '../../../contract/calibrations';
import type { MaintenanceJob } from '../../../contract/maintenance';
import type { Settings } from '../../../contract/settings';
import { addDays, localDate } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { readSettings } from '../settings/queries';

/** Statuses are worked out on reading, as a place in these orders, so that lists sort by them. */
const JOB_STATUSES = ['overdue', 'dueSoon', 'upcoming', 'done'] as const;
const CALIBRATION_STATUSES = ['expired', 'expiring', 'valid', 'superseded'] as const;

const named = <Status extends string>(rank: RawBuilder<number>, statuses: readonly Status[]) =>
  sql<Status>`case ${rank} ${sql.raw(statuses.map((status, index) => `when ${index} then '${status}'`).join(' '))} end`;

const CURRENT_HOURS = sql<number | null>`coalesce(vehicles.hours, equipment.hours)`;

export function jobStatus(now: string, settings: Settings) {
  const today = localDate(now, settings.TIME_ZONE);
  const rank = sql<number>`case when done_on is not null then 3
    when due_on < ${today} or due_miles < vehicles.odometer_miles or due_hours < ${CURRENT_HOURS} then 0
    when due_on <= ${addDays(today, settings.MAINTENANCE_WARNING_DAYS)}
      or due_miles - vehicles.odometer_miles <= ${settings.MAINTENANCE_WARNING_MILES}
      or due_hours - ${CURRENT_HOURS} <= ${settings.MAINTENANCE_WARNING_HOURS} then 1
    else 2 end`;
  return { rank, status: named(rank, JOB_STATUSES) };
}

export function selectJobs(db: Db, now: string, settings: Settings) {
  const { rank, status } = jobStatus(now, settings);
  const machine = sql<string>`coalesce(vehicles.name, equipment.name)`;
  const work = sql<string>`coalesce(maintenance_sub_types.name, maintenance_types.name)`;
  return db
    .selectFrom('maintenanceJobs')
    .leftJoin('vehicles', 'vehicles.id', 'vehicleId')
    .leftJoin('equipment', 'equipment.id', 'equipmentId')
    .innerJoin('maintenanceTypes', 'maintenanceTypes.id', 'maintenanceJobs.maintenanceTypeId')
    .leftJoin('maintenanceSubTypes', 'maintenanceSubTypes.id', 'maintenanceSubTypeId')
    .leftJoin('uploads', 'uploads.id', 'receiptId')
    .selectAll('maintenanceJobs')
    .select([
      machine.as('machine'),
      work.as('work'),
      sql<string>`${machine} || ': ' || ${work}`.as('name'),
      status.as('status'),
      // Open jobs come by urgency, and then the history from its newest.
      sql<number>`${rank} * 1e9 - maintenance_jobs.id`.as('urgency'),
      'vehicles.odometerMiles as currentMiles',
      CURRENT_HOURS.as('currentHours'),
      'uploads.name as receipt',
    ]);
}

export async function readJob(db: Db, id: number, now: string): Promise<MaintenanceJob> {
  const jobs = selectJobs(db, now, await readSettings(db)).where('maintenanceJobs.id', '=', id);
  return found(await jobs.executeTakeFirst(), 'maintenance job', id);
}

/** A calibration gives way to a later one of the same equipment and material. */
export function calibrationStatus(today: string, warningDays: number) {
  const rank = sql<number>`case when exists (select 1 from calibrations as later
      where later.equipment_id = calibrations.equipment_id
      and coalesce(later.material_id, 0) = coalesce(calibrations.material_id, 0)
      and later.calibrated_on <= ${today}
      and (later.calibrated_on, later.id) > (calibrations.calibrated_on, calibrations.id)) then 3
    when valid_until < ${today} then 0
    when valid_until <= ${addDays(today, warningDays)} then 1 else 2 end`;
  return { rank, status: named(rank, CALIBRATION_STATUSES) };
}

export function selectCalibrations(db: Db, today: string, warningDays: number) {
  const { rank, status } = calibrationStatus(today, warningDays);
  return db
    .selectFrom('calibrations')
    .innerJoin('equipment', 'equipment.id', 'equipmentId')
    .leftJoin('materials', 'materials.id', 'materialId')
    .leftJoin('units', 'units.id', 'flowUnitId')
    .leftJoin('uploads', 'uploads.id', 'certificateId')
    .selectAll('calibrations')
    .select([
      sql<string>`equipment.name || ': calibration'`.as('name'),
      'equipment.name as equipment',
      'materials.name as material',
      'units.symbol as flowUnit',
      'uploads.name as certificate',
      userName<string | null>('technicianId').as('technician'),
      status.as('status'),
      sql<number>`${rank} * 1e9 - calibrations.id`.as('urgency'),
    ]);
}

export async function readCalibration(db: Db, id: number, now: string): Promise<Calibration> {
  const { TIME_ZONE, CALIBRATION_WARNING_DAYS } = await readSettings(db);
  const all = selectCalibrations(db, localDate(now, TIME_ZONE), CALIBRATION_WARNING_DAYS);
  return found(await all.where('calibrations.id', '=', id).executeTakeFirst(), 'calibration', id);
}

/** The calibration that holds on a day, for a material or for any. A material's own comes first. */
export function calibrationOn(
  db: Db,
  { equipmentId, materialId, day }: { equipmentId: number; materialId: number | null; day: string },
): Promise<Calibration | undefined> {
  return selectCalibrations(db, day, 0)
    .where('equipmentId', '=', equipmentId)
    .where(
      materialId ? sql<boolean>`coalesce(material_id = ${materialId}, true)` : sql<boolean>`true`,
    )
    .where('calibratedOn', '<=', day)
    .where(calibrationStatus(day, 0).status, 'in', ['valid', 'expiring'])
    .orderBy('materialId', (by) => by.asc().nullsLast())
    .executeTakeFirst();
}
