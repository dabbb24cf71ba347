import { parse } from 'csv-parse/sync';
import { at, sum } from '../../domain/arrays';
import { InputError } from '../../domain/input-error';
import { withoutControls } from '../../domain/text';
import { asBuffer, decodeText } from '../decode-text';
import { checkCount, checkFileSize, MOST } from '../limits';
import { readZip } from '../zip-read';
import { writeZip } from '../zip-write';
import { cellsInSheet, checkDelimitedSize, damagedWorkbook } from './table-size';

/** Rows of text, each with the number that an editor or a spreadsheet shows beside it. */
export interface Grid {
  rows: { number: number; cells: string[] }[];
  /** Null for a worksheet, whose numbers always have a decimal point. */
  delimiter: string | null;
  sheet?: string;
  /** A header and then only records, as the attributes of a GIS file are. */
  isPlain?: true;
}

const DELIMITERS = [',', ';', '\t', '|'];
// eslint-disable-next-line no-control-regex -- DOS programs end a file with Ctrl+Z
const DOS_END = /\u001a\s*$/;
/** The header is looked for in this many rows. */
export const HEAD_ROWS = 50;

export const tidy = (cell: string) =>
  withoutControls(cell)
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    // Excel's ways of keeping leading zeros, and of keeping text from running as a formula.
    .replace(/^="(.*)"$/, '$1')
    .replace(/^'(?=[-=+@\d])/, '');

function split(text: string, delimiter: string, to?: number): Grid {
  const records = parse(text, {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    to: to ?? MOST.rows + 2,
  });
  checkCount('rows', records.length - 1);
  // A trial with the wrong delimiter may be too wide where the table is not.
  if (to === undefined) for (const cells of records) checkCount('columns', cells.length);
  const rows = records.map((cells, index) => ({
    number: index + 1,
    cells: cells.slice(0, MOST.columns).map(tidy),
  }));
  return { delimiter, rows };
}

function readDelimited(bytes: Uint8Array, score: (grid: Grid) => number): Grid {
  const written = decodeText(bytes);
  checkDelimitedSize(written, DELIMITERS);
  const text = written.replace(/\r+\n?/g, '\n').replace(DOS_END, '');
  if (text.includes('\0')) {
    const line = text.slice(0, text.indexOf('\0')).split('\n').length;
    throw new InputError(`line ${line} has a NUL byte, so it is damaged or is not a table`);
  }
  const scoreOf = (delimiter: string) => {
    try {
      const head = split(text, delimiter, HEAD_ROWS);
      // Where no header is known, the delimiter that makes the most cells is the likely one.
      return score(head) * 1e6 + head.rows.flatMap(({ cells }) => cells).length;
    } catch {
      return 0;
    }
  };
  const scores = DELIMITERS.map(scoreOf);
  const delimiter = at(DELIMITERS, scores.indexOf(Math.max(...scores)));
  try {
    return split(text, delimiter);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { records = 0 } = error as { records?: number };
    throw new InputError(`a quotation mark in row ${records + 1} is never closed`);
  }
}

/** A time is stored as a fraction of a day, which can fall just short of its second. */
function dateText(cell: Date): string {
  const date = new Date(cell.getTime() + 5);
  // This is how Excel shows a date that is out of range.
  return Number.isNaN(date.getTime()) ? '#####' : date.toISOString().slice(0, 19);
}

/** The library heeds neither sizes nor checksums, so it gets a zip of only what has been checked. */
function checkedWorkbook(bytes: Uint8Array): Uint8Array {
  const entries = readZip(bytes).filter(({ path }) => /\.(xml|rels)$/.test(path));
  if (!entries.some(({ path }) => path === 'xl/workbook.xml'))
    throw new InputError('it is not an Excel workbook, so save it as .xlsx or CSV');
  const parts = entries.map(({ path, read }) => ({ path, bytes: read() }));
  checkCount('cells', sum(parts.map((part) => cellsInSheet(part.bytes))));
  return writeZip(parts);
}

async function readWorkbook(given: Uint8Array): Promise<Grid[]> {
  const bytes = checkedWorkbook(given);
  const { default: readExcelFile } = await import('read-excel-file/node');
  const sheets = await readExcelFile(asBuffer(bytes)).catch(() => {
    throw damagedWorkbook();
  });
  return sheets.map(({ sheet, data }) => ({
    sheet,
    delimiter: null,
    rows: data.map((cells, index) => ({
      number: index + 1,
      cells: cells.map((cell) =>
        cell instanceof Date ? dateText(cell) : tidy(String(cell ?? '')),
      ),
    })),
  }));
}

/** A text file's one grid, split by the delimiter that scores best, or a workbook's sheets. */
export async function readGrids(bytes: Uint8Array, score: (grid: Grid) => number): Promise<Grid[]> {
  checkFileSize(bytes.length);
  const signature = asBuffer(bytes).toString('hex', 0, 4);
  if (signature === 'd0cf11e0')
    throw new InputError('it is an old or protected Excel file, so save it as .xlsx or CSV');
  return signature === '504b0304' ? readWorkbook(bytes) : [readDelimited(bytes, score)];
}
