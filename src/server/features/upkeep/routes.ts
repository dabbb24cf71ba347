import { calibrationList, calibrationsApi } from '../../../contract/calibrations';
import { DONE } from '../../../contract/core/fields';
import { fleetApi, maintenanceApi, maintenanceList } from '../../../contract/maintenance';
import { localDate } from '../../../domain/time';
import { compares, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { fileEndpoints } from '../../http/upload-endpoints';
import { readHistory } from '../../records/audit';
import { districtDay } from '../settings/queries';
import { readAssignments } from './assignments';
import { addCalibration, deleteCalibration, updateCalibration } from './calibrations';
import { deleteJob, saveJob, updateJob } from './maintenance';
import { recordMeters } from './meters';
import {
  calibrationStatus,
  jobStatus,
  readCalibration,
  readJob,
  selectCalibrations,
  selectJobs,
} from './queries';

const maintenanceEndpoints = [
  ...listEndpoints(maintenanceList, {
    table: 'maintenanceJobs',
    isSmall: true,
    select: ({ db, now }, filters, settings) =>
      selectJobs(db, now, settings)
        .where(isOneOf(jobStatus(now, settings).status, filters.statuses))
        .where(isOneOf('vehicleId', filters.vehicleIds))
        .where(isOneOf('equipmentId', filters.equipmentIds))
        .where(compares('doneOn', '>=', filters.doneFrom))
        .where(compares('doneOn', '<=', filters.doneTo)),
    sortBy: {
      status: 'urgency',
      hours: 'maintenanceJobs.hours',
      odometerMiles: 'maintenanceJobs.odometerMiles',
      notes: 'maintenanceJobs.notes',
    },
    toRow: (stored) => stored,
  }),
  handle(maintenanceApi.get, ({ db, params, now }) => readJob(db, params.id, now)),
  handle(maintenanceApi.history, ({ db, params }) => readHistory(db, 'maintenance', params.id)),
  handle(maintenanceApi.create, ({ write, body }) => write((w) => saveJob(w, body))),
  handle(maintenanceApi.update, ({ write, params, body }) =>
    write((w) => updateJob(w, params.id, body)),
  ),
  handle(maintenanceApi.remove, ({ write, params, query }) =>
    write((w) => deleteJob(w, params.id, query.version)).then(() => DONE),
  ),
  ...fileEndpoints(maintenanceApi.files, async ({ db, now }, id) => [
    (await readJob(db, id, now)).receiptId,
  ]),
];

const calibrationEndpoints = [
  ...listEndpoints(calibrationList, {
    table: 'calibrations',
    searchIn: 'equipment',
    isSmall: true,
    select({ db, now }, filters, { TIME_ZONE, CALIBRATION_WARNING_DAYS: warningDays }) {
      const today = localDate(now, TIME_ZONE);
      return selectCalibrations(db, today, warningDays)
        .where(isOneOf(calibrationStatus(today, warningDays).status, filters.statuses))
        .where(isOneOf('equipmentId', filters.equipmentIds))
        .where(compares('calibratedOn', '>=', filters.calibratedFrom))
        .where(compares('calibratedOn', '<=', filters.calibratedTo));
    },
    sortBy: { status: 'urgency', equipment: 'equipment.sortKey', notes: 'calibrations.notes' },
    toRow: (stored) => stored,
  }),
  handle(calibrationsApi.get, ({ db, params, now }) => readCalibration(db, params.id, now)),
  handle(calibrationsApi.history, ({ db, params }) => readHistory(db, 'calibration', params.id)),
  handle(calibrationsApi.create, ({ write, body }) => write((w) => addCalibration(w, body))),
  handle(calibrationsApi.update, ({ write, params, body }) =>
    write((w) => updateCalibration(w, params.id, body)),
  ),
  handle(calibrationsApi.remove, ({ write, params, query }) =>
    write((w) => deleteCalibration(w, params.id, query.version)).then(() => DONE),
  ),
  ...fileEndpoints(calibrationsApi.files, async ({ db, now }, id) => [
    (await readCalibration(db, id, now)).certificateId,
  ]),
];

export const upkeepEndpoints = [
  ...maintenanceEndpoints,
  ...calibrationEndpoints,
  handle(fleetApi.readMeters, ({ write, body }) =>
    write((w) => recordMeters(w, body)).then(() => DONE),
  ),
  handle(fleetApi.assignments, async ({ db, now }) =>
    readAssignments(db, await districtDay(db, now)),
  ),
];
