import { TABLE_FORMATS, type TableFormat } from '../../../contract/core/list';
import {
  type DeclaredReport,
  PREVIEW_ROWS,
  type ReportQuery,
  REPORTS,
} from '../../../contract/reports';
import { drawMap } from '../../../formats/papers/map';
import { type Caller, handle } from '../../http/endpoint';
import { invalidField } from '../../records/refusal';
import { readSettings, todayOf } from '../settings/queries';
import { compileReport } from './compile';
import { reportFile } from './files';
import './tables';

const MAP_POINTS = 560;

async function compile(caller: Caller, declared: DeclaredReport, query: ReportQuery) {
  const settings = await readSettings(caller.db);
  const reading = { ...caller, settings, today: todayOf(caller, settings) };
  return { settings, report: await compileReport(reading, declared, query) };
}

const preview = (declared: DeclaredReport) =>
  handle(declared.preview, async (call) => {
    const { report } = await compile(call, declared, call.query);
    const shorten = <Table extends { rows: unknown[] }>(table: Table) => ({
      ...table,
      rows: table.rows.slice(0, PREVIEW_ROWS),
    });
    const map = report.map ? drawMap(report.map, MAP_POINTS) : null;
    return { ...report, map, tables: report.tables.map(shorten) };
  });

const file = (declared: DeclaredReport, format: TableFormat) =>
  handle(declared.exports[format], async (call) => {
    const { table: only, ...query } = call.query;
    const { report, settings } = await compile(call, declared, query);
    const keys = report.tables.map(({ key }) => key);
    if (only && !keys.includes(only))
      throw invalidField('table', `This report's tables are ${keys.join(', ')}`);
    const wanted = only ?? (format === 'csv' ? keys[0] : undefined);
    const tables = report.tables.filter(({ key }) => !wanted || key === wanted);
    return reportFile(call, format, { ...report, tables }, settings);
  });

export const reportEndpoints = REPORTS.flatMap((declared) => [
  preview(declared),
  ...(Object.keys(TABLE_FORMATS) as TableFormat[]).map((format) => file(declared, format)),
]);
