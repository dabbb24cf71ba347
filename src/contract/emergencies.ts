import { z } from 'zod';
import { yesOrNo } from '../domain/text';
import { byId, dateText, id, ids, instant, name, requiredText, version } from './core/fields';
import { area, givenArea } from './core/geojson';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { noticeHours } from './settings/spray-safety';

const path = '/health-emergencies';
const module = 'plans';
const reads = ['healthEmergency'] as const;
const MAY_DECLARE = { module, right: 'status', admin: true } as const;

const emergencyRow = z.object({
  id,
  version: id,
  name: z.string(),
  authority: z.string(),
  areaName: z.string(),
  startsOn: dateText,
  expiresOn: dateText,
  noticeHours: z.int(),
  suspendsOptOuts: z.boolean(),
  endedAt: instant.nullable(),
  createdAt: instant,
  createdBy: z.string(),
});
const emergency = emergencyRow.extend({ geometry: area });
export type Emergency = z.output<typeof emergency>;

export const emergencyInput = z.object({
  name,
  authority: requiredText(200, 'Please say who declared it'),
  zoneIds: ids.default([]),
  geometry: givenArea.nullable().default(null).describe('In place of zones'),
  startsOn: dateText,
  expiresOn: dateText.describe('Its last day'),
  noticeHours,
  suspendsOptOuts: z.boolean().default(false),
});
export type EmergencyInput = z.output<typeof emergencyInput>;

export const emergencyList = defineList({
  path,
  title: 'Public-health emergencies',
  module,
  reads,
  row: emergencyRow,
  filters: {},
  columns: {
    name: { label: 'Name', value: (row) => row.name },
    authority: { label: 'Declared by', value: (row) => row.authority },
    areaName: { label: 'Area', value: (row) => row.areaName },
    startsOn: { label: 'From', value: (row) => row.startsOn, time: 'day' },
    expiresOn: { label: 'Until', value: (row) => row.expiresOn, time: 'day' },
    noticeHours: { label: 'Notice (hours)', value: (row) => row.noticeHours, decimals: 0 },
    suspendsOptOuts: { label: 'Suspends opt-outs', value: (row) => yesOrNo(row.suspendsOptOuts) },
    endedAt: { label: 'Ended early', value: (row) => row.endedAt, time: 'date' },
  },
  sort: 'startsOn',
  order: 'desc',
});

export const emergenciesApi = {
  get: defineRoute({
    method: 'GET',
    path: `${path}/:id`,
    summary: 'A declared public-health emergency',
    access: { module, right: 'list' },
    params: byId,
    response: emergency,
    reads,
  }),
  history: defineHistory(path, module, 'healthEmergency'),
  create: defineRoute({
    method: 'POST',
    path,
    summary: 'Record a declaration. It is never changed: end it, and record another',
    access: MAY_DECLARE,
    body: emergencyInput,
    response: emergency,
    creates: true,
    writes: reads,
  }),
  end: defineRoute({
    method: 'POST',
    path: `${path}/:id/end`,
    summary: 'End an emergency before it expires. Suspended opt-outs hold again',
    access: MAY_DECLARE,
    params: byId,
    body: z.object({ version }),
    response: emergency,
    writes: [...reads, 'plan'],
  }),
};
