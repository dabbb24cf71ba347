import { z } from 'zod';
import type { Module } from '../domain/rights';
import { byId, commaList, dateText, idText } from './core/fields';
import { featureCollection, geometry } from './core/geojson';
import { filteredLayerQuery, layerQuery, zoned } from './core/layer';
import { PERIOD_FILTERS } from './core/period';
import { defineRoute } from './core/route';
import type { Entity } from './core/entities';
import { poolList } from './pools';
import { SAMPLE_READS } from './samples';
import { collectionList, TRAP_READS } from './traps';

/** The map's layers of what was counted or measured at sites, over the past week unless searched. */

const FIELD_FILTERS = {
  ...PERIOD_FILTERS,
  siteIds: commaList(idText).optional(),
  zoneIds: commaList(idText).optional(),
  speciesIds: commaList(idText).optional(),
  actionTypeIds: commaList(idText).optional(),
};
export type FieldFilters = z.output<z.ZodObject<typeof FIELD_FILTERS>>;

const siteReading = z.object({
  name: z.string(),
  value: z.number(),
  records: z.int(),
  band: z.string().nullable().describe("The district's range that the value falls in"),
  colour: z.string().nullable(),
  ...zoned,
});
export type SiteReading = z.output<typeof siteReading>;

const readingTable = z.object({
  site: z.string(),
  columns: z.array(z.string()),
  rows: z.array(
    z.object({
      day: dateText,
      species: z.string().nullable(),
      figures: z.array(z.number().nullable()),
      parts: z
        .array(z.object({ label: z.string(), count: z.int() }))
        .optional()
        .describe("A trap's catch by sex and condition"),
    }),
  ),
});
export type ReadingTable = z.output<typeof readingTable>;

function defineReadings<Filters extends z.ZodRawShape>(
  name: string,
  value: string,
  module: Module,
  reads: readonly Entity[],
  filters: Filters,
) {
  const common = { method: 'GET', access: { module, right: 'list' }, reads } as const;
  return {
    layer: defineRoute({
      ...common,
      path: `/layers/${name}`,
      summary: `By site, ${value}`,
      query: filteredLayerQuery(filters),
      response: featureCollection(geometry, siteReading),
    }),
    details: defineRoute({
      ...common,
      path: `/layers/${name}/:id`,
      summary: `One site's ${name.replace('-', ' ')}, by date`,
      params: byId,
      query: z.object(filters),
      response: readingTable,
    }),
  };
}

const inField = (name: string, value: string) =>
  defineReadings(name, value, 'operations', ['operation', 'ranges'], FIELD_FILTERS);

export const readingsApi = {
  trapCount: defineReadings(
    'trap-counts',
    'females a trap-night',
    'traps',
    [...TRAP_READS, 'ranges'],
    collectionList.filters,
  ),
  larvalCount: inField('larval-counts', 'larvae counted'),
  landingRate: inField('landing-rates', 'landings a minute'),
  rain: inField('rain-collections', 'inches of rain'),
};
export type ReadingKind = keyof typeof readingsApi;

export const uncollectedLayer = defineRoute({
  method: 'GET',
  path: '/layers/traps',
  summary: 'Traps that are still out, for the map',
  access: { module: 'traps', right: 'list' },
  query: layerQuery(collectionList),
  response: featureCollection(
    geometry,
    z.object({
      name: z.string(),
      siteId: z.int(),
      trapTypeId: z.int(),
      trapType: z.string(),
      colour: z.string().nullable(),
      ...zoned,
    }),
  ),
  reads: ['trapCollection', 'trapTypes'],
});

export const poolMapLayer = defineRoute({
  method: 'GET',
  path: '/layers/pools',
  summary: 'By site, the pools that a search finds and their results',
  access: { module: 'laboratory', right: 'list' },
  query: filteredLayerQuery(poolList.filters),
  response: featureCollection(
    geometry,
    z.object({
      name: z.string(),
      pools: z.int(),
      mosquitoes: z.int(),
      positive: z.int(),
      negative: z.int(),
    }),
  ),
  reads: SAMPLE_READS,
});
