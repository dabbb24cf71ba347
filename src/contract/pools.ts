import { z } from 'zod';
import { changesTo } from './core/changes';
import { byId, commaList, dateText, id, idText, maybe, notes, pick, whole } from './core/fields';
import { defineList } from './core/list';
import { defineRoute } from './core/route';
import {
  findings,
  RESULT_COLUMNS,
  SAMPLE_COLUMNS,
  SAMPLE_FILTERS,
  SAMPLE_READS,
  sampleRow,
} from './samples';

const module = 'laboratory';
const size = whole(1, 10_000);
const speciesId = pick('Please select a species');

const poolRow = sampleRow.extend({
  size: z.int(),
  collectionId: id.nullable(),
  trapTypeId: id.nullable(),
  trapType: z.string().nullable(),
  mmwrWeek: z.int(),
});
const pool = poolRow.extend(findings);
export type Pool = z.output<typeof pool>;

export const poolInput = z.object({
  siteId: pick('Please select a site'),
  collectedOn: dateText,
  trapTypeId: maybe(id),
  speciesId,
  size,
  number: maybe(whole(1, 999_999)).describe('Unique in the year. If null, the next one'),
  notes,
});
export type PoolInput = z.output<typeof poolInput>;

export const splitInput = z.object({
  lines: z
    .array(z.object({ speciesId, mosquitoes: whole(1, 100_000) }))
    .min(1, 'Please say how many mosquitoes to pool')
    .max(100),
  mostPerPool: size,
});

export const poolList = defineList({
  path: '/pools',
  title: 'Pools and tests',
  module,
  reads: SAMPLE_READS,
  row: poolRow,
  filters: { ...SAMPLE_FILTERS, trapTypeIds: commaList(idText).optional() },
  columns: {
    ...SAMPLE_COLUMNS,
    mmwrWeek: { label: 'MMWR week', value: (row) => row.mmwrWeek, decimals: 0, optional: true },
    site: { label: 'Site', value: (row) => row.site },
    zone: { label: 'Zone', value: (row) => row.zone, optional: true },
    trapType: { label: 'Trap type', value: (row) => row.trapType, optional: true },
    species: { label: 'Species', value: (row) => row.species },
    size: { label: 'Pool size', value: (row) => row.size, decimals: 0 },
    ...RESULT_COLUMNS,
  },
  sort: 'collectedOn',
  order: 'desc',
});
export type PoolFilters = z.output<z.ZodObject<typeof poolList.filters>>;

const adding = {
  method: 'POST',
  access: { module, right: 'add' },
  creates: true,
  writes: ['sample'],
} as const;

export const poolsApi = {
  get: defineRoute({
    method: 'GET',
    path: '/pools/:id',
    summary: 'A pool with its tests',
    access: { module, right: 'list' },
    params: byId,
    response: pool,
    reads: SAMPLE_READS,
  }),
  split: defineRoute({
    ...adding,
    path: '/trap-collections/:id/pools',
    summary: "Split some of a trap's females into numbered pools",
    params: byId,
    body: splitInput,
    response: z.object({ sampleIds: z.array(id) }),
  }),
  create: defineRoute({
    ...adding,
    path: '/pools',
    summary: 'Add a pool that comes from no recorded collection',
    body: poolInput,
    response: pool,
  }),
  update: defineRoute({
    method: 'PUT',
    path: '/pools/:id',
    summary: 'Change a pool. One from a collection keeps its date and trap type',
    access: { module, right: 'edit' },
    params: byId,
    body: changesTo(poolInput.omit({ siteId: true, number: true })),
    response: pool,
    writes: ['sample'],
  }),
};
