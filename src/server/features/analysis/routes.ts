import {
  analysisApi,
  analysisColumns,
  type AnalysisQuery,
  SEX_LABELS,
} from '../../../contract/analysis';
import { type Column, TABLE_FORMATS, type TableFormat } from '../../../contract/core/list';
import { nameSome } from '../../../domain/text';
import type { Cell } from '../../../formats/tables/table';
import type { Db } from '../../db/tables';
import { handle } from '../../http/endpoint';
import { listFile } from '../../http/list-file';
import { readOptions } from '../../records/options';
import { districtDay, readSettings, todayOf } from '../settings/queries';
import { analyse } from './analyse';
import { VECTORSURV_ROWS } from './vectorsurv';

const pageOf = <Row>(items: Row[]) => ({
  items,
  total: items.length,
  page: 1,
  pageSize: items.length,
});

async function describeChoices(db: Db, query: AnalysisQuery): Promise<string[]> {
  const lists = { zones: query.zoneIds, species: query.speciesIds, trapTypes: query.trapTypeIds };
  const choices: string[] = [SEX_LABELS[query.sex]];
  for (const [list, ids] of Object.entries(lists)) {
    const chosen = ids && (await readOptions(db, list)).filter(({ id }) => ids.includes(id));
    if (chosen) choices.push(nameSome(chosen.map(({ name }) => name)));
  }
  return choices;
}

const exportAs = (format: TableFormat) =>
  handle(analysisApi.exports[format], async (call) => {
    const settings = await readSettings(call.db);
    const analysis = await analyse(call.db, call.query, todayOf(call, settings));
    const { year, fromWeek, toWeek, rows } = analysis;
    const choices = await describeChoices(call.db, call.query);
    return listFile(call, format, {
      title: `Surveillance analysis ${year}`,
      subject: [`MMWR weeks ${fromWeek} to ${toWeek}`, ...choices].join('; '),
      columns: analysisColumns(analysis),
      page: pageOf(rows),
      settings,
    });
  });

const forVectorSurv = (what: keyof typeof VECTORSURV_ROWS) =>
  handle(analysisApi.vectorSurv[what], async (call) => {
    const settings = await readSettings(call.db);
    const period = { pastDays: 365, ...call.query };
    const { headers, read } = VECTORSURV_ROWS[what];
    const renamed = settings.VECTORSURV_HEADERS.split(',').map((pair) =>
      pair.split('=').map((word) => word.trim()),
    );
    const columns = headers.map((key): Column<Record<string, Cell>> => ({
      label: renamed.find(([old]) => old === key)?.[1] ?? key,
      value: (row) => row[key] ?? null,
    }));
    return listFile(call, 'csv', {
      title: `VectorSurv ${what}`,
      columns,
      page: pageOf(await read(call.db, period, todayOf(call, settings))),
      // The district's own words must not reach another system's headers.
      settings: { ...settings, CUSTOM_LABELS: false },
    });
  });

export const analysisEndpoints = [
  handle(analysisApi.get, async ({ db, query, now }) =>
    analyse(db, query, await districtDay(db, now)),
  ),
  ...(Object.keys(TABLE_FORMATS) as TableFormat[]).map(exportAs),
  forVectorSurv('collections'),
  forVectorSurv('pools'),
];
