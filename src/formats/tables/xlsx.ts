import writeExcelFile from 'write-excel-file/node';
import type { Cell, Table } from './table';

const WIDEST_COLUMN = 60;

function typed(value: Cell) {
  if (value === null) return null;
  return typeof value === 'number' ? { type: Number, value } : { type: String, value };
}

export function writeXlsx({ title, columns, rows }: Table): Promise<Uint8Array> {
  const header = columns.map(({ label }) => ({ value: label, fontWeight: 'bold' as const }));
  const widths = columns.map(({ label }, index) => {
    const longest = rows.reduce((most, row) => Math.max(most, String(row[index] ?? '').length), 0);
    return { width: Math.min(WIDEST_COLUMN, Math.max(longest, label.length) + 2) };
  });
  const data = [header, ...rows.map((row) => row.map(typed))];
  return writeExcelFile(data, {
    sheet: title.slice(0, 31),
    columns: widths,
    stickyRowsCount: 1,
  }).toBuffer();
}
