import { stringify } from 'csv-stringify/sync';
import type { Cell, Table } from './table';

/** A spreadsheet would run text that starts like a formula. Negative numbers stay numbers. */
const inert = (cell: Cell) =>
  typeof cell === 'string' && /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;

export function writeCsv({ columns, rows }: Table): Uint8Array {
  const records = [columns.map((column) => column.label), ...rows].map((row) => row.map(inert));
  return Buffer.from(
    stringify(records, { bom: true, record_delimiter: 'windows', quoted_match: /[\r\n]/ }),
  );
}
