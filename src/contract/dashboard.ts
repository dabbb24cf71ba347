import { z } from 'zod';
import type { Span } from '../domain/spans';
import { dateText, id, idText } from './core/fields';
import { recordsLink, type RecordsLink } from './core/report';
import { defineRoute } from './core/route';

export const EARLIER_YEARS = 5;

const figure = z.number().nullable();

const measure = z.object({
  key: z.enum(['requests', 'acres', 'product', 'abundance', 'positives']),
  materialId: id.nullable().describe('There is one `product` for each material and unit'),
  label: z.string(),
  unit: z.string(),
  decimals: z.int(),
  years: z
    .array(
      z.object({
        year: z.int(),
        months: z.array(figure).describe('Null before the first record, and after today'),
        unknown: z.array(z.int()).describe('By month, the records that give no amount'),
        toDate: figure.describe('From January 1 to the same day as `through`'),
      }),
    )
    .describe('The year asked for, and then the earlier ones that have records'),
  records: recordsLink
    .extend({ fromKey: z.string(), toKey: z.string() })
    .describe('Add the dates to the query under these two keys'),
});
export type Measure = z.output<typeof measure>;

export function recordsBehind({ records }: Pick<Measure, 'records'>, span: Span): RecordsLink {
  const { path, query, fromKey, toKey } = records;
  return { path, query: { ...query, [fromKey]: span.from, [toKey]: span.to } };
}

const dashboard = z.object({
  year: z.int(),
  through: dateText.describe('Today, or the last day of a past year'),
  years: z.array(z.int()).describe('Those that can be asked for'),
  measures: z.array(measure).describe('Only of modules that the caller may see'),
});
export type Dashboard = z.output<typeof dashboard>;

export const dashboardApi = {
  get: defineRoute({
    method: 'GET',
    path: '/dashboard',
    summary: 'Requests, acres, product, abundance and positives by month, against earlier years',
    access: { module: 'dashboards', right: 'list' },
    query: z.object({ year: idText.min(1900).max(2199).optional().describe('Default: this one') }),
    response: dashboard,
    reads: ['serviceRequest', 'operation', 'trapCollection', 'sample'],
  }),
};
