import { z } from 'zod';
import { RATE_METHOD_LABELS } from '../domain/statistics/infection-rate';
import { commaList, idText, keyOf } from './core/fields';
import { type Column, TABLE_FORMATS, type TableFormat } from './core/list';
import { PERIOD_FILTERS } from './core/period';
import { defineRoute } from './core/route';

const module = 'analysis';
const path = '/surveillance-analysis';

export const GROUPING_LABELS = {
  week: 'MMWR week',
  zone: 'Zone',
  species: 'Species',
  trapType: 'Trap type',
} as const;
export const SEX_LABELS = { females: 'Females', males: 'Males', both: 'Both sexes' } as const;

const week = idText.max(53).optional();
const query = z.object({
  year: idText.min(1900).max(2199).optional().describe('An MMWR year. Default: this one'),
  fromWeek: week,
  toWeek: week.describe('Default: the last of the year, or of this year so far'),
  by: keyOf(GROUPING_LABELS).default('week'),
  zoneIds: commaList(idText).optional(),
  speciesIds: commaList(idText).optional(),
  trapTypeIds: commaList(idText).optional(),
  sex: keyOf(SEX_LABELS).default('females'),
  pathogenId: idText.optional().describe('Default: the one that was last tested for'),
  method: keyOf(RATE_METHOD_LABELS).default('firth'),
});
export type AnalysisQuery = z.output<typeof query>;

const figure = z.number().nullable();
const row = z.object({
  key: z.int().describe('The week, or the id of the zone, species or trap type. 0 is none'),
  label: z.string(),
  startsOn: z.string().nullable(),
  trapNights: figure,
  mosquitoes: figure,
  abundance: figure.describe('A trap-night. Null where there was no trapping'),
  average: figure.describe('Of the same weeks in the five years before'),
  averageYears: z.array(z.int()),
  changePercent: figure,
  pools: z.int(),
  positivePools: z.int(),
  tested: z.int(),
  rate: figure.describe('Per 1,000, as are its limits and the minimum rate'),
  lower: figure,
  upper: figure,
  minimumRate: figure,
  vectorIndex: figure.describe('Infected mosquitoes a trap-night'),
  caution: z.string().nullable(),
});
export type AnalysisRow = z.output<typeof row>;

const analysis = z.object({
  year: z.int(),
  fromWeek: z.int(),
  toWeek: z.int(),
  firstYear: z.int().describe('The first that has any trapping'),
  by: keyOf(GROUPING_LABELS),
  method: keyOf(RATE_METHOD_LABELS),
  pathogenId: z.int().nullable(),
  pathogen: z.string(),
  rows: z.array(row),
});
export type Analysis = z.output<typeof analysis>;

/** The table, on screen and in files. Its headings name the method, wherever it is copied to. */
export function analysisColumns({ by, method, pathogen }: Analysis): Column<AnalysisRow>[] {
  const number = (label: string, key: keyof AnalysisRow, decimals = 0): Column<AnalysisRow> => ({
    label,
    value: (own) => own[key] as number | null,
    decimals,
  });
  const name = RATE_METHOD_LABELS[method];
  return [
    { label: GROUPING_LABELS[by], value: (own) => own.label },
    ...(by === 'week'
      ? [{ label: 'From', value: (own: AnalysisRow) => own.startsOn, time: 'day' as const }]
      : []),
    number('Trap-nights', 'trapNights'),
    number('Caught', 'mosquitoes'),
    number('A trap-night', 'abundance', 2),
    number('Five-year average', 'average', 2),
    {
      label: 'Years averaged',
      value: (own) => own.averageYears.map((year) => `’${String(year).slice(2)}`).join(' '),
    },
    number('Change (%)', 'changePercent', 1),
    number('Pools', 'pools'),
    number('Positive', 'positivePools'),
    number('Mosquitoes tested', 'tested'),
    number(`${pathogen} per 1,000 (${name})`.trim(), 'rate', 2),
    number('Lower 95%', 'lower', 2),
    number('Upper 95%', 'upper', 2),
    number('Vector index', 'vectorIndex', 4),
    {
      label: 'Note',
      value: ({ caution, rate, minimumRate }) =>
        caution && rate === null ? `${caution}: ${minimumRate?.toFixed(2)}` : caution,
    },
  ];
}

const exportAs = (format: TableFormat) =>
  defineRoute({
    method: 'GET',
    path: `${path}/${format}`,
    summary: `The analysis as a ${format.toUpperCase()} file`,
    access: { module, right: TABLE_FORMATS[format] },
    query,
    response: 'file',
  });

const forVectorSurv = (what: string) =>
  defineRoute({
    method: 'GET',
    path: `/vectorsurv/${what}`,
    summary: `The ${what} of a period as CSV, in VectorSurv's vocabulary. Default: the past year`,
    access: { module, right: 'csv' },
    query: z.object(PERIOD_FILTERS),
    response: 'file',
  });

export const analysisApi = {
  get: defineRoute({
    method: 'GET',
    path,
    summary: 'Abundance against the five-year average, infection rate and vector index',
    access: { module, right: 'list' },
    query,
    response: analysis,
    reads: ['trapCollection', 'sample', 'zones'],
  }),
  exports: { csv: exportAs('csv'), xlsx: exportAs('xlsx'), pdf: exportAs('pdf') },
  vectorSurv: { collections: forVectorSurv('collections'), pools: forVectorSurv('pools') },
};
