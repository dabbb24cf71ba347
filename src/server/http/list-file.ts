import type { Column, Page, TableFormat } from '../../contract/core/list';
import { HEADERS } from '../../contract/core/route';
import type { Settings } from '../../contract/settings';
import { fullName } from '../../contract/users';
import { relabel } from '../../domain/labels';
import { count } from '../../domain/text';
import { formatDate, formatDateTime, formatDay, localDate, toWallClock } from '../../domain/time';
import { round } from '../../domain/units';
import { readLogo } from '../features/settings/queries';
import type { Caller, Download } from './endpoint';
import { TABLE_MEDIA_TYPES, writeTable } from './table-task';

const PRINTED = { date: formatDate, dateTime: formatDateTime, day: formatDay };

function cellOf<Row>(
  { value, time, decimals, exact }: Column<Row>,
  row: Row,
  settings: Settings,
  format: TableFormat,
) {
  const cell = value(row);
  if (typeof cell === 'number')
    return decimals === undefined || exact ? cell : round(cell, Math.max(decimals, 2));
  if (!time || cell === null) return cell;
  if (format === 'pdf') return PRINTED[time](cell, settings);
  return time === 'day'
    ? cell
    : (time === 'date' ? localDate : toWallClock)(cell, settings.TIME_ZONE);
}

interface Contents<Row> {
  title: string;
  /** The record that the rows belong to, as its user named it. */
  subject?: string;
  columns: Column<Row>[];
  page: Page<Row>;
  settings: Settings;
}

/** A list as a file, in the district's words and on its clock. */
export async function listFile<Row>(
  caller: Caller,
  format: TableFormat,
  contents: Contents<Row>,
): Promise<Download> {
  const { columns, page, settings } = contents;
  const [title, leftOut] = [relabel(contents.title, settings), page.total - page.items.length];
  const caption = [
    ...(contents.subject ? [contents.subject] : []),
    settings.DISTRICT_NAME,
    `${formatDateTime(caller.now, settings)} by ${fullName(caller.actor)}`,
    count(page.items.length, 'row') +
      (leftOut > 0 ? `, leaving out ${leftOut} past the limit` : ''),
  ].join('  ·  ');
  const table = {
    title,
    caption,
    logo: format === 'pdf' ? await readLogo(caller.db) : null,
    columns: columns.map(({ label, decimals }) => ({ label: relabel(label, settings), decimals })),
    rows: page.items.map((row) => columns.map((column) => cellOf(column, row, settings, format))),
  };
  caller.reply.header(HEADERS.rowsLeftOut, leftOut);
  return {
    fileName: `${title} ${localDate(caller.now, settings.TIME_ZONE)}.${format}`,
    mediaType: TABLE_MEDIA_TYPES[format],
    bytes: await caller.compute(writeTable, { format, table }),
  };
}
