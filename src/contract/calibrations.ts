import { z } from 'zod';
import { CALIBRATION_STATUS_LABELS } from '../domain/rules/upkeep';
import { quantityColumn, someQuantity } from './core/amounts';
import {
  between,
  commaList,
  dateText,
  workedOutDate,
  id,
  idText,
  keyOf,
  maybeId,
  maybeName,
  notes,
  pick,
} from './core/fields';
import { defineKeptRecord } from './core/kept-record';
import { defineList } from './core/list';

const status = keyOf(CALIBRATION_STATUS_LABELS);

export const calibrationInput = z.object({
  equipmentId: pick('Please select equipment'),
  materialId: maybeId,
  calibratedOn: dateText,
  validUntil: workedOutDate,
  flowPerMinute: someQuantity.nullable().default(null),
  flowUnitId: maybeId,
  dropletMicrons: between(1, 5000).nullable().default(null),
  technicianId: maybeId,
  certificateId: maybeId,
  notes,
});
export type CalibrationInput = z.output<typeof calibrationInput>;

const calibration = calibrationInput.extend({
  id,
  version: id,
  name: z.string(),
  status,
  equipment: z.string(),
  material: maybeName,
  flowUnit: maybeName,
  technician: maybeName,
  certificate: maybeName,
});
export type Calibration = z.output<typeof calibration>;

const CALIBRATIONS = {
  path: '/calibrations',
  module: 'upkeep',
  reads: ['calibration', 'equipment', 'materials', 'district'],
  row: calibration,
} as const;

export const calibrationList = defineList({
  ...CALIBRATIONS,
  title: 'Calibrations',
  filters: {
    statuses: commaList(status).optional(),
    equipmentIds: commaList(idText).optional(),
    calibratedFrom: dateText.optional(),
    calibratedTo: dateText.optional(),
  },
  columns: {
    equipment: { label: 'Equipment', value: (row) => row.equipment },
    status: { label: 'Status', value: (row) => CALIBRATION_STATUS_LABELS[row.status] },
    material: { label: 'Material', value: (row) => row.material },
    calibratedOn: { label: 'Calibrated', value: (row) => row.calibratedOn, time: 'day' },
    validUntil: { label: 'Valid until', value: (row) => row.validUntil, time: 'day' },
    flowPerMinute: quantityColumn<Calibration>('Flow a minute', (row) => row.flowPerMinute),
    flowUnit: { label: 'Unit', value: (row) => row.flowUnit },
    dropletMicrons: { label: 'Droplet (µm)', value: (row) => row.dropletMicrons, decimals: 1 },
    technician: { label: 'By', value: (row) => row.technician, optional: true },
    notes: { label: 'Notes', value: (row) => row.notes, optional: true },
  },
  sort: 'status',
  order: 'asc',
});

export const calibrationsApi = defineKeptRecord({
  ...CALIBRATIONS,
  noun: 'calibration',
  entity: 'calibration',
  writes: ['calibration'],
  input: calibrationInput,
});
