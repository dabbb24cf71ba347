import { sql } from 'kysely';
import { describeDue } from '../../../domain/rules/upkeep';
import { localDate } from '../../../domain/time';
import { formatDay } from '../../../domain/time-text';
import type { AlertSource } from '../alerts/source';
import { calibrationStatus, jobStatus, selectCalibrations, selectJobs } from './queries';

export const dueMaintenance: AlertSource = async (db, now, settings) => {
  const jobs = await selectJobs(db, now, settings)
    .where(jobStatus(now, settings).status, 'in', ['overdue', 'dueSoon'])
    .where(sql<boolean>`coalesce(vehicles.active, equipment.active)`)
    .orderBy('urgency')
    .execute();
  return jobs.map((job) => ({
    kind: 'maintenance',
    id: job.id,
    title: `${job.name} is ${job.status === 'overdue' ? 'overdue' : 'due soon'}`,
    detail: `Due by ${describeDue(job, (date) => formatDay(date, settings))}.`,
    isUrgent: job.status === 'overdue',
  }));
};

export const endingCalibrations: AlertSource = async (db, now, settings) => {
  const [today, days] = [localDate(now, settings.TIME_ZONE), settings.CALIBRATION_WARNING_DAYS];
  const ending = await selectCalibrations(db, today, days)
    .where(calibrationStatus(today, days).status, 'in', ['expired', 'expiring'])
    .where('equipment.active', '=', true)
    .where(sql<boolean>`coalesce(materials.active, true)`)
    .orderBy('urgency')
    .execute();
  return ending.map(({ id, name, status, material, validUntil }) => ({
    kind: 'calibration',
    id,
    title: `${name} ${status === 'expired' ? 'has run out' : 'runs out soon'}`,
    detail: `Valid until ${formatDay(validUntil, settings)}${material ? `, for ${material}` : ''}.`,
    isUrgent: status === 'expired',
  }));
};
