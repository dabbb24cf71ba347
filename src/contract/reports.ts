import { z } from 'zod';
import type { Module } from '../domain/rights';
import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../domain/rules/plans';
import type { Entity } from './core/entities';
import { commaList, dateText, idText, keyOf, text } from './core/fields';
import { TABLE_FORMATS, type TableFormat } from './core/list';
import { report } from './core/report';
import { defineRoute } from './core/route';

export const PREVIEW_ROWS = 200;
/** A report is never cut short. Past these it is refused. */
export const MOST_REPORT_ROWS = { csv: 200_000, xlsx: 200_000, pdf: 5000 };

const someIds = commaList(idText).optional();

const reportQuery = z.object({
  from: dateText.optional().describe('Default: the first day of the month or year of `to`'),
  to: dateText.optional().describe('Default: today, or `from` if that is later'),
  zoneIds: someIds,
  countyIds: someIds,
  materialIds: someIds,
  treatmentKinds: commaList(keyOf(TREATMENT_KIND_LABELS)).optional(),
  methods: commaList(keyOf(METHOD_LABELS)).optional(),
  typeIds: someIds.describe('Of service requests'),
  userIds: someIds,
  actionTypeIds: someIds,
  itemIds: someIds,
  speciesIds: someIds,
  trapTypeIds: someIds,
  customerIds: someIds,
});
export type ReportQuery = z.output<typeof reportQuery>;
export type ReportFilter = Exclude<keyof ReportQuery, 'from' | 'to'>;

/** Each filter's name, and the pick-list or the labels that it chooses from. */
export const REPORT_FILTERS = {
  zoneIds: { label: 'Zone', list: 'zones' },
  countyIds: { label: 'County', list: 'counties' },
  materialIds: { label: 'Product', list: 'materials' },
  treatmentKinds: { label: 'Kind', labels: TREATMENT_KIND_LABELS },
  methods: { label: 'Method', labels: METHOD_LABELS },
  typeIds: { label: 'Type', list: 'requestTypes' },
  userIds: { label: 'Person', list: 'users' },
  actionTypeIds: { label: 'Action type', list: 'actionTypes' },
  itemIds: { label: 'Item', list: 'inventoryItems' },
  speciesIds: { label: 'Species', list: 'species' },
  trapTypeIds: { label: 'Trap type', list: 'trapTypes' },
  customerIds: { label: 'Customer', list: 'customers' },
} as const satisfies Record<ReportFilter, object>;

interface Declaration {
  title: string;
  about: string;
  shows?: Module;
  /** What it covers when no dates are given. */
  span: 'month' | 'year';
  filters: ReportFilter[];
  reads: Entity[];
}

const OF_TREATMENTS = {
  shows: 'treatments',
  filters: ['countyIds', 'zoneIds', 'materialIds', 'treatmentKinds', 'methods'],
  reads: ['operation', 'zones'],
} satisfies Partial<Declaration>;

const DECLARATIONS = {
  'application-records': {
    title: 'Application records',
    about: 'Every application with its place, product, rate, applicator, weather and reason.',
    span: 'month',
    ...OF_TREATMENTS,
  },
  'monthly-use': {
    title: 'Monthly use by county',
    about: 'The amount of each product and the number of applications, by month and county.',
    span: 'month',
    ...OF_TREATMENTS,
  },
  'npdes-summary': {
    title: 'NPDES yearly summary',
    about: 'Acres, targets and products by treatment area and receiving water.',
    span: 'year',
    ...OF_TREATMENTS,
  },
  'service-requests': {
    title: 'Service requests and response times',
    about: 'How many came in, how soon they were answered and closed, and what is still open.',
    shows: 'serviceRequests',
    span: 'month',
    filters: ['zoneIds', 'typeIds', 'userIds'],
    reads: ['serviceRequest'],
  },
  'staff-hours': {
    title: 'Staff hours',
    about: 'Regular, overtime and holiday hours, by person and by kind of work.',
    shows: 'activities',
    span: 'month',
    filters: ['userIds', 'actionTypeIds'],
    reads: ['activity'],
  },
  stock: {
    title: 'Stock and reconciliation',
    about: 'From opening to closing stock, product applied against product drawn, and each count.',
    shows: 'stock',
    span: 'month',
    filters: ['itemIds'],
    reads: ['stockMovement', 'reconciliation'],
  },
  surveillance: {
    title: 'Surveillance summary',
    about: 'Trapping by species and zone, pools tested, infection rates and every positive.',
    shows: 'analysis',
    span: 'year',
    filters: ['zoneIds', 'speciesIds', 'trapTypeIds'],
    reads: ['trapCollection', 'sample'],
  },
  billing: {
    title: 'Billing summary',
    about: 'What each customer was billed, paid and owes, and what it was billed for.',
    shows: 'invoices',
    span: 'year',
    filters: ['customerIds'],
    reads: ['invoice'],
  },
  board: {
    title: 'Board report',
    about: 'The month in figures, charts and a map. It names no resident and no address.',
    span: 'month',
    filters: [],
    reads: ['serviceRequest', 'operation', 'trapCollection', 'sample'],
  },
} satisfies Record<string, Declaration>;

export type ReportName = keyof typeof DECLARATIONS;

function defineReport(name: ReportName, declaration: Declaration) {
  const { title, filters, reads, shows } = declaration;
  const path = `/reports/${name}`;
  const asked = Object.fromEntries(['from', 'to', ...filters].map((key) => [key, true]));
  // Typed with every filter. Those that a report does not take are never given.
  const query = reportQuery.pick(asked as Record<keyof ReportQuery, true>);
  const exportAs = (format: TableFormat) =>
    defineRoute({
      method: 'GET',
      path: `${path}/${format}`,
      summary: `${title} as a ${format.toUpperCase()} file`,
      access: { module: 'reports', right: TABLE_FORMATS[format], shows },
      query: query.extend({
        table: text(40).optional().describe('Only the table of this key. In CSV, else the first'),
      }),
      response: 'file',
    });
  const preview = defineRoute({
    method: 'GET',
    path,
    summary: `${title}, with the first ${PREVIEW_ROWS} rows of each table`,
    access: { module: 'reports', right: 'list', shows },
    query,
    response: report,
    reads,
  });
  const exports = { csv: exportAs('csv'), xlsx: exportAs('xlsx'), pdf: exportAs('pdf') };
  return { ...declaration, name, preview, exports };
}
export type DeclaredReport = ReturnType<typeof defineReport>;

export const REPORTS = Object.entries<Declaration>(DECLARATIONS).map(([name, declaration]) =>
  defineReport(name as ReportName, declaration),
);
