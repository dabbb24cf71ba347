import type { TableFormat } from '../../../contract/core/list';
import type { ReportTable } from '../../../contract/core/report';
import { changeText, figureText, pageLayout } from '../../../contract/core/report-text';
import { MOST_REPORT_ROWS } from '../../../contract/reports';
import type { Settings } from '../../../contract/settings';
import { fullName } from '../../../contract/users';
import { at, sum } from '../../../domain/arrays';
import { formatDateTime, formatDay, toWallClock } from '../../../domain/time';
import { formatNumber } from '../../../domain/units';
import type { PaperPart } from '../../../formats/papers/paper';
import type { Table } from '../../../formats/tables/table';
import type { Caller, Download } from '../../http/endpoint';
import { paperFile } from '../../http/paper-file';
import { TABLE_MEDIA_TYPES, writeTable, writeWorkbook } from '../../http/table-task';
import { Refusal } from '../../records/refusal';
import type { Compiled } from './report';

const MOST_UPRIGHT_COLUMNS = 7;

/** It has no row of totals, which a spreadsheet's own sums would count twice. */
function sheetOf({ title, columns, rows }: ReportTable, { TIME_ZONE }: Settings): Table {
  return {
    title,
    caption: '',
    columns: columns.map(({ label }) => ({ label })),
    rows: rows.map(({ cells }) =>
      columns.map(({ key, type }) => {
        const cell = cells[key] ?? null;
        return type === 'instant' && cell ? toWallClock(String(cell), TIME_ZONE) : cell;
      }),
    ),
  };
}

function partsOf(table: ReportTable, settings: Settings): PaperPart[] {
  const heading = table.title;
  if (table.rows.length === 0) return [{ heading, text: 'None in these dates.' }];
  const { columns, linesOf, totalLines } = pageLayout(table, settings);
  const rows = table.rows.map(({ cells }) => linesOf(cells));
  return [{ heading, note: table.note, columns, rows, total: totalLines }];
}

function paperOf(report: Compiled, settings: Settings) {
  const { title, figures, charts, map, tables, filters } = report;
  const dates = `${formatDay(report.from, settings)} to ${formatDay(report.to, settings)}`;
  const headlines = figures.map((figure) => ({
    label: figure.label,
    value: figureText(figure.value, figure.decimals, figure.unknown),
    remark: changeText(figure),
  }));
  return {
    title,
    caption: [dates, ...filters].join('  ·  '),
    isLandscape: tables.some(
      (table) => pageLayout(table, settings).columns.length > MOST_UPRIGHT_COLUMNS,
    ),
    parts: [
      ...(headlines.length > 0 ? [{ headlines }] : []),
      ...(charts.length > 0 ? [{ charts }] : []),
      ...tables.flatMap((table) => partsOf(table, settings)),
      ...(map ? [{ heading: 'Where the district treated', map }] : []),
    ],
  };
}

export async function reportFile(
  caller: Caller,
  format: TableFormat,
  report: Compiled,
  settings: Settings,
): Promise<Download> {
  const { title, from, to, filters, tables } = report;
  const rows = sum(tables.map(({ rowCount }) => rowCount));
  if (rows > MOST_REPORT_ROWS[format])
    throw new Refusal(
      'blocked',
      `This report has ${formatNumber(rows)} rows, and its ${format.toUpperCase()} file can hold ${formatNumber(MOST_REPORT_ROWS[format])}. Please choose fewer dates.`,
    );
  const name = `${title} ${from} to ${to}`;
  const made = `${formatDateTime(caller.now, settings)} by ${fullName(caller.actor)}`;
  if (format === 'pdf') {
    const paper = paperOf(report, settings);
    const parts = [...paper.parts, { note: `Made ${made}.`, text: '' }];
    return paperFile(caller, name, { ...paper, parts });
  }
  const sheets = tables.map((table) => sheetOf(table, settings));
  const mediaType = TABLE_MEDIA_TYPES[format];
  if (format === 'csv') {
    const table = at(sheets, 0);
    const bytes = await caller.compute(writeTable, { format, table });
    return { fileName: `${name} - ${table.title}.csv`, mediaType, bytes };
  }
  const about: Table = {
    title: 'About this report',
    caption: '',
    columns: [{ label: title }, { label: settings.DISTRICT_NAME }],
    rows: [
      ['Dates', `${from} to ${to}`],
      ...filters.map((filter) => ['Only', filter]),
      ['Made', made],
      ...report.figures.map(({ label, value }) => [label, value]),
      ...tables.flatMap((table) => (table.note ? [[table.title, table.note]] : [])),
    ],
  };
  const bytes = await caller.compute(writeWorkbook, [...sheets, about]);
  return { fileName: `${name}.xlsx`, mediaType, bytes };
}
