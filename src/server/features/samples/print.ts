import type { Column } from '../../../contract/core/list';
import { unique } from '../../../domain/arrays';
import { count, nameSome } from '../../../domain/text';
import { formatDay } from '../../../domain/time';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import type { Caller, Download } from '../../http/endpoint';
import { listFile } from '../../http/list-file';
import { allFound } from '../../records/refusal';
import { nameIn } from '../../records/names';
import { readSettings } from '../settings/queries';
import { selectSamples } from './queries';
import { printLabels } from './tasks';

async function readPrinted(db: Db, ids: number[]) {
  const rows = await selectSamples(db)
    .leftJoin('pools', 'pools.sampleId', 'samples.id')
    .leftJoin('sentinelSamples', 'sentinelSamples.sampleId', 'samples.id')
    .leftJoin('deadBirds', 'deadBirds.sampleId', 'samples.id')
    .select(['size', 'band', 'deadBirds.address', 'sites.vectorSurvCode'])
    .select(nameIn('trapTypes', 'pools.trapTypeId').as('trapType'))
    .where(isOneOf('samples.id', ids))
    .orderBy('samples.sortKey')
    .execute();
  return allFound(rows, ids, 'ids', 'sample').map((row) => ({
    ...row,
    place: row.site ?? row.address ?? '',
    contents: row.band ? `Serum, band ${row.band}` : (row.species ?? 'Bird'),
  }));
}

export async function labelsOf(call: Caller, ids: number[]): Promise<Download> {
  const settings = await readSettings(call.db);
  const labels = (await readPrinted(call.db, ids)).map((row) => ({
    code: row.name,
    lines: [
      row.size ? `${row.size} × ${row.contents}` : row.contents,
      row.place,
      formatDay(row.collectedOn, settings),
      settings.DISTRICT_NAME,
    ],
  }));
  const bytes = await call.compute(printLabels, labels);
  return { fileName: 'Sample labels.pdf', mediaType: 'application/pdf', bytes };
}

const SHEET: Column<Awaited<ReturnType<typeof readPrinted>>[number]>[] = [
  { label: 'Sample', value: (row) => row.name },
  { label: 'Collected', value: (row) => row.collectedOn, time: 'day' },
  { label: 'Place', value: (row) => row.place },
  { label: 'Site code', value: (row) => row.vectorSurvCode },
  { label: 'Trap', value: (row) => row.trapType },
  { label: 'Contents', value: (row) => row.contents },
  { label: 'Count', value: (row) => row.size, decimals: 0 },
  { label: 'Received', value: () => '\n\n' },
  { label: 'Result and date', value: () => '' },
];

export async function submissionSheetOf(call: Caller, ids: number[]): Promise<Download> {
  const items = await readPrinted(call.db, ids);
  const labs = unique(items.flatMap(({ testingLab }) => testingLab ?? []));
  return listFile(call, 'pdf', {
    title: 'Laboratory submission',
    subject: count(items.length, 'sample') + (labs.length > 0 ? ` for ${nameSome(labs)}` : ''),
    columns: SHEET,
    page: { items, total: items.length, page: 1, pageSize: items.length },
    settings: await readSettings(call.db),
  });
}
