import { z } from 'zod';
import { MAINTENANCE_STATUS_LABELS } from '../domain/rules/upkeep';
import { cents, dollarColumn } from './core/amounts';
import {
  between,
  commaList,
  dateText,
  done,
  id,
  idText,
  keyOf,
  maybeId,
  named,
  notes,
  pick,
  text,
  whole,
} from './core/fields';
import { defineKeptRecord } from './core/kept-record';
import { defineList } from './core/list';
import { defineRoute } from './core/route';

const status = keyOf(MAINTENANCE_STATUS_LABELS);
const miles = whole(0, 10_000_000).nullable().default(null);
const hours = between(0, 1_000_000).nullable().default(null);
const day = dateText.nullable().default(null);

const machine = z.object({ vehicleId: maybeId, equipmentId: maybeId });
/** A vehicle or a piece of equipment: one of the two ids is given. */
export type Machine = z.output<typeof machine>;

export const maintenanceInput = machine.extend({
  maintenanceTypeId: pick('Please select a type'),
  maintenanceSubTypeId: maybeId,
  dueOn: day,
  dueMiles: miles,
  dueHours: hours,
  doneOn: day,
  doneBy: text(100).default(''),
  odometerMiles: miles,
  hours,
  costCents: cents.nullable().default(null),
  receiptId: maybeId,
  notes,
});
export type MaintenanceInput = z.output<typeof maintenanceInput>;

const job = maintenanceInput.extend({
  id,
  version: id,
  name: z.string(),
  status,
  machine: z.string(),
  work: z.string(),
  currentMiles: z.number().nullable(),
  currentHours: z.number().nullable(),
  receipt: z.string().nullable(),
});
export type MaintenanceJob = z.output<typeof job>;

const MACHINES = ['vehicles', 'equipment'] as const;
const MAINTENANCE = {
  path: '/maintenance-jobs',
  module: 'upkeep',
  reads: ['maintenance', 'maintenanceTypes', 'maintenanceSubTypes', 'district', ...MACHINES],
  row: job,
} as const;

export const maintenanceList = defineList({
  ...MAINTENANCE,
  title: 'Maintenance',
  filters: {
    statuses: commaList(status).optional(),
    vehicleIds: commaList(idText).optional(),
    equipmentIds: commaList(idText).optional(),
    doneFrom: dateText.optional(),
    doneTo: dateText.optional(),
  },
  columns: {
    name: { label: 'Job', value: (row) => row.name },
    status: { label: 'Status', value: (row) => MAINTENANCE_STATUS_LABELS[row.status] },
    dueOn: { label: 'Due', value: (row) => row.dueOn, time: 'day' },
    dueMiles: { label: 'Due at (mi)', value: (row) => row.dueMiles, decimals: 0 },
    dueHours: { label: 'Due at (h)', value: (row) => row.dueHours, decimals: 1 },
    doneOn: { label: 'Done', value: (row) => row.doneOn, time: 'day' },
    doneBy: { label: 'Done by', value: (row) => row.doneBy, optional: true },
    odometerMiles: {
      label: 'Done at (mi)',
      value: (row) => row.odometerMiles,
      decimals: 0,
      optional: true,
    },
    hours: { label: 'Done at (h)', value: (row) => row.hours, decimals: 1, optional: true },
    costCents: dollarColumn<MaintenanceJob>('Cost', (row) => row.costCents),
    notes: { label: 'Notes', value: (row) => row.notes, optional: true },
  },
  sort: 'status',
  order: 'asc',
});

export const maintenanceApi = defineKeptRecord({
  ...MAINTENANCE,
  noun: 'maintenance job',
  entity: 'maintenance',
  writes: ['maintenance', ...MACHINES],
  input: maintenanceInput,
});

const meterInput = machine.extend({ odometerMiles: miles, hours });
export type MeterInput = z.output<typeof meterInput>;

const assignment = machine.extend({
  name: z.string(),
  odometerMiles: z.number().nullable(),
  hours: z.number().nullable(),
  people: z.array(named),
  mountedWith: z.array(named).describe("A vehicle's equipment, or the vehicle that carries it"),
});
export type Assignment = z.output<typeof assignment>;

export const fleetApi = {
  readMeters: defineRoute({
    method: 'POST',
    path: '/meter-readings',
    summary: 'Bring an odometer or hour meter up to date. It cannot run backwards',
    access: { module: 'upkeep', right: 'add' },
    body: meterInput,
    response: done,
    writes: MACHINES,
  }),
  assignments: defineRoute({
    method: 'GET',
    path: '/fleet-assignments',
    summary: 'Active vehicles and equipment: their meters, who has them, and what is mounted where',
    access: { module: 'upkeep', right: 'list' },
    response: z.array(assignment),
    reads: [...MACHINES, 'vehicleEquipment', 'user'],
  }),
};
