import { stringify } from 'csv-stringify/sync';
import type { Cell, Table } from './table';

/** A spreadsheet would run text that starts like a formula. Negative numbers stay numbers. */
const inert = (cell: Cell) =>
  typeof cell === 'string' && /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell;

/** Some rows of a file. Its start has the mark by which Excel knows UTF-8. */
export const csvLines = (rows: Cell[][], { isStart = false } = {}) =>
  stringify(
    rows.map((row) => row.map(inert)),
    { bom: isStart, record_delimiter: 'windows', quoted_match: /[\r\n]/ },
  );

export const writeCsv = ({ columns, rows }: Table): Uint8Array =>
  Buffer.from(csvLines([columns.map((column) => column.label), ...rows], { isStart: true }));
