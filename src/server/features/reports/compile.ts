import {
  type DeclaredReport,
  REPORT_FILTERS,
  type ReportName,
  type ReportQuery,
} from '../../../contract/reports';
import { relabel } from '../../../domain/labels';
import { monthOf, yearOf } from '../../../domain/spans';
import { nameSome } from '../../../domain/text';
import { invalidField } from '../../records/refusal';
import { readOptions } from '../../records/options';
import { billing } from './billing';
import { board } from './board';
import { staffHours } from './hours';
import { npdesSummary } from './npdes';
import { applicationRecords, monthlyUse } from './product-use';
import type { Compile, Compiled, Reading } from './report';
import { serviceRequests } from './requests';
import { stock } from './stock';
import { surveillance } from './surveillance';

const COMPILERS: Record<ReportName, Compile> = {
  'application-records': applicationRecords,
  'monthly-use': monthlyUse,
  'npdes-summary': npdesSummary,
  'service-requests': serviceRequests,
  'staff-hours': staffHours,
  stock,
  surveillance,
  billing,
  board,
};

/** A filtered report says so on every copy, or it would pass for the whole. */
async function describeFilters(reading: Reading, { filters }: DeclaredReport, query: ReportQuery) {
  const described: string[] = [];
  for (const key of filters) {
    const [filter, chosen] = [REPORT_FILTERS[key], query[key]];
    if (!chosen) continue;
    const names = new Map<string | number, string>(
      'labels' in filter
        ? Object.entries(filter.labels)
        : (await readOptions(reading.db, filter.list)).map(({ id, name }) => [id, name]),
    );
    const missing = chosen.find((one) => !names.has(one));
    if (missing) throw invalidField(key, `There is no ${filter.label.toLowerCase()} ${missing}`);
    const label = relabel(filter.label, reading.settings);
    described.push(`${label}: ${nameSome(chosen.map((one) => names.get(one) ?? one))}`);
  }
  return described;
}

export async function compileReport(
  reading: Reading,
  report: DeclaredReport,
  query: ReportQuery,
): Promise<Compiled> {
  const { settings, today } = reading;
  const to = query.to ?? (query.from && query.from > today ? query.from : today);
  const from = query.from ?? (report.span === 'year' ? yearOf(to.slice(0, 4)) : monthOf(to)).from;
  if (from > to) throw invalidField('from', 'The first day may not be after the last');
  const filters = await describeFilters(reading, report, query);
  const contents = await COMPILERS[report.name](reading, { ...query, from, to });
  const { figures = [], charts = [], tables } = contents;
  const own = (text: string) => relabel(text, settings);
  return {
    ...{ ...contents, title: own(report.title), from, to, filters },
    figures: figures.map((figure) => ({ ...figure, label: own(figure.label) })),
    charts: charts.map((chart) => ({ ...chart, title: own(chart.title) })),
    tables: tables.map((table) => ({
      ...table,
      title: own(table.title),
      note: own(table.note),
      columns: table.columns.map((column) => ({ ...column, label: own(column.label) })),
    })),
  };
}
