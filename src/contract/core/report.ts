import { z } from 'zod';
import { workedOutDate } from './fields';

/** What every report answers with, so that one screen and one set of writers serve them all. */

/** The list or report that holds the records behind a figure, and the query that finds them. */
export const recordsLink = z.object({ path: z.string(), query: z.record(z.string(), z.string()) });
export type RecordsLink = z.output<typeof recordsLink>;

const column = z.object({
  key: z.string(),
  label: z.string(),
  type: z.enum(['text', 'id', 'number', 'quantity', 'dollars', 'day', 'month', 'instant']),
  decimals: z.int().optional(),
  under: z.string().optional().describe('On a page, it is shown beneath the column of this key'),
  unitIn: z.string().optional().describe('On a page, the column of this key follows the figure'),
  ifEmpty: z.string().optional().describe('On a page, this stands for a null'),
});
export type ReportColumn = z.output<typeof column>;

const cells = z.record(z.string(), z.union([z.string(), z.number()]).nullable());
export type ReportCells = z.output<typeof cells>;

const table = z.object({
  key: z.string(),
  title: z.string(),
  note: z.string(),
  columns: z.array(column),
  rows: z.array(z.object({ cells, records: recordsLink.nullable() })),
  rowCount: z.int().describe('More than there are rows, if a preview holds only the first'),
  total: cells.nullable(),
});
export type ReportTable = z.output<typeof table>;

const figure = z.object({
  label: z.string(),
  value: z.number().nullable(),
  decimals: z.int(),
  yearBefore: z.number().nullable().describe('For the same dates a year earlier'),
  unknown: z.int().describe('How many of its records give no amount'),
  records: recordsLink,
});
export type ReportFigure = z.output<typeof figure>;

const chart = z.object({
  title: z.string(),
  decimals: z.int(),
  labels: z.array(z.string()),
  series: z
    .array(z.object({ name: z.string(), values: z.array(z.number().nullable()) }))
    .describe('The first is drawn as bars, and the rest as lines'),
});
export type ReportChart = z.output<typeof chart>;

export const report = z.object({
  title: z.string(),
  from: workedOutDate,
  to: workedOutDate,
  filters: z.array(z.string()).describe('The filters that were applied, in words'),
  figures: z.array(figure),
  charts: z.array(chart),
  map: z.string().nullable().describe('As SVG'),
  tables: z.array(table),
});
export type Report = z.output<typeof report>;
