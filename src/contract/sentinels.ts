import { z } from 'zod';
import { changesTo } from './core/changes';
import {
  atVersion,
  byId,
  commaList,
  dateText,
  done,
  id,
  idText,
  name,
  notes,
  pick,
  requiredText,
  whole,
} from './core/fields';
import { point } from './core/geojson';
import { defineHistory } from './core/history';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import { RESULT_COLUMNS, SAMPLE_COLUMNS, SAMPLE_FILTERS, SAMPLE_READS, sampleRow } from './samples';

const module = 'laboratory';
const path = '/sentinel-flocks';
const reads = ['sentinelFlock', ...SAMPLE_READS] as const;
const bands = z
  .array(requiredText(30, 'Please enter a band'))
  .min(1, 'Please enter at least one band')
  .max(100)
  .overwrite((given) => [...new Set(given)]);

const flockRow = z.object({
  id,
  version: id,
  name: z.string(),
  siteId: id,
  site: z.string(),
  position: point,
  year: z.int(),
  birds: z.int(),
  lastBledOn: dateText.nullable(),
  seroconversions: z.int().describe('Birds that have tested positive'),
  notes: z.string(),
});
const bloodRow = sampleRow.extend({ flockId: id, flock: z.string(), band: z.string() });
const flock = flockRow.extend({ bands: z.array(z.string()), samples: z.array(bloodRow) });
export type Flock = z.output<typeof flock>;

export const flockInput = z.object({
  name,
  siteId: pick('Please select a site'),
  year: whole(1900, 2199),
  bands: bands.describe('The birds that are in it now'),
  notes,
});
export type FlockInput = z.output<typeof flockInput>;
export const bleedInput = z.object({ bledOn: dateText, bands });

export const flockList = defineList({
  path,
  title: 'Sentinel flocks',
  module,
  reads,
  row: flockRow,
  filters: { year: idText.optional(), zoneIds: commaList(idText).optional() },
  columns: {
    name: { label: 'Flock', value: (row) => row.name },
    site: { label: 'Site', value: (row) => row.site },
    year: { label: 'Year', value: (row) => row.year },
    birds: { label: 'Birds', value: (row) => row.birds, decimals: 0 },
    lastBledOn: { label: 'Last bled', value: (row) => row.lastBledOn, time: 'day' },
    seroconversions: { label: 'Seroconversions', value: (row) => row.seroconversions, decimals: 0 },
  },
  sort: 'year',
  order: 'desc',
});

export const bloodList = defineList({
  path: '/sentinel-samples',
  title: 'Sentinel samples',
  module,
  reads,
  row: bloodRow,
  filters: { ...SAMPLE_FILTERS, flockId: idText.optional() },
  columns: {
    ...SAMPLE_COLUMNS,
    flock: { label: 'Flock', value: (row) => row.flock },
    band: { label: 'Band', value: (row) => row.band },
    site: { label: 'Site', value: (row) => row.site, optional: true },
    ...RESULT_COLUMNS,
  },
  sort: 'collectedOn',
  order: 'desc',
});

const one = { path: `${path}/:id`, params: byId };
const saving = { response: flock, writes: ['sentinelFlock', 'sample'] } as const;

export const flocksApi = {
  get: defineRoute({
    method: 'GET',
    ...one,
    summary: 'A flock with its bands and every sample taken from it',
    access: { module, right: 'list' },
    response: flock,
    reads,
  }),
  history: defineHistory(path, module, 'sentinelFlock'),
  create: defineRoute({
    ...saving,
    method: 'POST',
    path,
    summary: 'Add a sentinel flock',
    access: { module, right: 'add' },
    body: flockInput,
    creates: true,
  }),
  update: defineRoute({
    ...saving,
    method: 'PUT',
    ...one,
    summary: 'Change a flock. A bird that leaves it keeps its samples',
    access: { module, right: 'edit' },
    body: changesTo(flockInput),
  }),
  bleed: defineRoute({
    ...saving,
    method: 'POST',
    path: `${path}/:id/bleeds`,
    params: byId,
    summary: 'Take a numbered sample from each of some birds',
    access: { module, right: 'add' },
    body: bleedInput,
    creates: true,
  }),
  remove: defineRoute({
    ...saving,
    method: 'DELETE',
    ...one,
    summary: 'Delete a flock that has never been bled',
    access: { module, right: 'delete' },
    query: atVersion,
    response: done,
  }),
};
