import writeExcelFile from 'write-excel-file/node';
import type { Cell, Table } from './table';

const WIDEST_COLUMN = 60;

function typed(value: Cell) {
  if (value === null) return null;
  return typeof value === 'number' ? { type: Number, value } : { type: String, value };
}

function sheetOf({ title, columns, rows }: Table) {
  const header = columns.map(({ label }) => ({ value: label, fontWeight: 'bold' as const }));
  const widths = columns.map(({ label }, index) => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[index] ?? '').length), 0);
    return { width: Math.min(WIDEST_COLUMN, Math.max(longest, label.length) + 2) };
  });
  const data = [header, ...rows.map((row) => row.map(typed))];
  // Excel refuses a longer name for a sheet, or one with these marks.
  const sheet = title.replace(/[[\]\\/:*?]/g, ' ').slice(0, 31);
  return { data, sheet, columns: widths, stickyRowsCount: 1 };
}

/** A sheet for each table. */
export const writeXlsx = (...tables: Table[]): Promise<Uint8Array> =>
  writeExcelFile(tables.map(sheetOf)).toBuffer();
