import { InputError, messageOf } from '../../domain/input-error';
import type { RowFault } from '../../domain/row-fault';
import { quoted, searchKey } from '../../domain/text';
import type { CellReader } from './cell-readers';
import { type Grid, HEAD_ROWS, readGrids } from './read-grids';

export interface TableField<T = unknown> {
  label: string;
  /** The headers that it is known by, best first. Case, spaces and punctuation do not matter. */
  aliases: string[];
  /** Tried in turn when no alias fits. */
  like?: RegExp[];
  /** The table must have this column. Its cells may still be empty. */
  isNeeded?: boolean;
  read: CellReader<T>;
}

type Fields = Record<string, TableField>;
export type RowOf<F extends Fields> = { number: number } & {
  [Key in keyof F]: F[Key] extends TableField<infer T> ? T | null : never;
};

export interface ReadTable<F extends Fields> {
  headers: string[];
  /** The header that each field was read from. */
  mapping: Partial<Record<keyof F, string>>;
  /** The labels of needed fields that have no column. No rows are read until there are none. */
  unmapped: string[];
  rows: RowOf<F>[];
  faults: RowFault[];
  warnings: string[];
}

/** A user's choice of header for a field. An empty one leaves the field unread. */
export type Mapping = Partial<Record<string, string>>;

const headerKey = (header: string) => searchKey(header).replaceAll(' ', '');
const withoutRemark = (header: string) =>
  /[)\]]$/.test(header) ? header.replace(/ ?[([].*/, '') : header;
/** What dumps and analysis programs write for nothing. */
const EMPTY = /^(|n\/?a|#n\/a|null|nan|\\n)$/i;
/** A cell of a blank row, of a line under the header, or of a row of units. */
const RULED = /^([-=_:]*|\(\D*\)|\[\D*\])$/;
const isFilled = (cells: string[]) => cells.some(Boolean);

function columnsIn(headers: string[], fields: Fields, chosen: Mapping): Map<string, number> {
  const spellings = [headers.map(headerKey), headers.map(withoutRemark).map(headerKey)];
  const columns = new Map<string, number>();
  for (const [key, { aliases, like = [] }] of Object.entries(fields)) {
    const own = chosen[key];
    const wanted = own === '' ? [] : [...(own ? [own] : []), ...aliases].map(headerKey);
    const index = wanted
      .flatMap((alias) => spellings.map((keys) => (alias ? keys.indexOf(alias) : -1)))
      .find((found) => found >= 0);
    const alike =
      own === '' ? [] : like.map((pattern) => headers.findIndex((header) => pattern.test(header)));
    const column = index ?? alike.find((found) => found >= 0);
    if (column !== undefined) columns.set(key, column);
  }
  return columns;
}

/** The row that names the most fields, or failing that the widest, which passes over a title. */
function headerOf(grid: Grid, fields: Fields, chosen: Mapping) {
  const candidates = grid.rows.slice(0, grid.isPlain ? 1 : HEAD_ROWS).map(({ cells }, index) => ({
    grid,
    index,
    headers: cells,
    width: cells.filter(Boolean).length,
    columns: columnsIn(cells, fields, chosen),
  }));
  return candidates.sort((a, b) => b.columns.size - a.columns.size || b.width - a.width)[0];
}

function bodyOf(grid: Grid, headerIndex: number, warnings: string[]): Grid['rows'] {
  if (grid.isPlain) return grid.rows.slice(1);
  const header = grid.rows[headerIndex]?.cells.join();
  return grid.rows.slice(headerIndex + 1).filter(({ number, cells }) => {
    if (cells.every((cell) => RULED.test(cell)) || cells.join() === header) return false;
    const [first = '', ...rest] = cells.filter(Boolean);
    const isRemark =
      rest.length === 0 && /^(#|\*|```|(note|source|end|generated|exported)s?\b)/i.test(first);
    const isSummary = isRemark || /^(grand |sub ?)?totals?:?$/i.test(first);
    if (isSummary)
      warnings.push(`Row ${number}, ${quoted(first)}, is not a record and is left out.`);
    return !isSummary;
  });
}

/** A file's grids, for a caller that reads them more than once. */
export const gridsFor = (bytes: Uint8Array, fields: Fields, chosen: Mapping) =>
  readGrids(bytes, (grid) => headerOf(grid, fields, chosen)?.columns.size ?? 0);

/** Reads a CSV, TSV or Excel table as people save it. A bad row is reported and left out. */
export async function readTable<F extends Fields>(
  source: Uint8Array | Grid[],
  fields: F,
  chosen: Mapping = {},
): Promise<ReadTable<F>> {
  const grids = Array.isArray(source) ? source : await gridsFor(source, fields, chosen);

  return readRows(grids, fields, chosen).table;
}

/** The table, and beside it the cells as they were written and what could be read of bad rows. */
export function readRows<F extends Fields>(grids: Grid[], fields: F, chosen: Mapping) {
  const [best, next] = grids
    .flatMap((grid) => headerOf(grid, fields, chosen) ?? [])
    .sort((a, b) => b.columns.size - a.columns.size);
  if (!best || !(best.grid.isPlain ?? isFilled(best.headers)))
    throw new InputError('the file is empty');
  const { grid, headers, columns } = best;
  const table: ReadTable<F> = {
    headers: headers.filter(Boolean),
    mapping: Object.fromEntries(
      [...columns].map(([key, index]) => [key, headers[index]]),
    ) as ReadTable<F>['mapping'],
    unmapped: Object.entries(fields).flatMap(([key, { isNeeded, label }]) =>
      isNeeded && !columns.has(key) ? [label] : [],
    ),
    rows: [],
    faults: [],
    warnings: [],
  };
  const body = bodyOf(grid, best.index, table.unmapped.length > 0 ? [] : table.warnings);
  const whole = { table, body, allHeaders: headers, faultyRows: [] as RowOf<F>[] };
  if (table.unmapped.length > 0) return whole;
  if (next?.columns.size === columns.size)
    table.warnings.push(`Only the sheet ${quoted(grid.sheet ?? '')} is read.`);

  const readers = Object.entries(fields).map(([key, { read }]) => {
    const index = columns.get(key) ?? -1;
    const header = headers[index] ?? '';
    if (header && headers.lastIndexOf(header) !== index)
      table.warnings.push(`Two columns are headed ${quoted(header)}. The first is read.`);
    const cells = body.map((row) => row.cells[index] ?? '').filter((cell) => !EMPTY.test(cell));
    const warn = (message: string) => table.warnings.push(`In ${quoted(header)}, ${message}.`);
    return { key, index, header, read: read({ cells, delimiter: grid.delimiter, warn }) };
  });
  for (const { number, cells } of body) {
    const [row, faultsBefore] = [{ number } as Record<string, unknown>, table.faults.length];
    if (grid.delimiter && isFilled(cells.slice(headers.length))) {
      const cause = `it has more cells than the header, so put quotation marks around any that holds ${quoted(grid.delimiter)}`;
      table.faults.push({ row: number, column: '', cause });
      whole.faultyRows.push(row as RowOf<F>);
      continue;
    }
    for (const { key, index, header, read } of readers) {
      const cell = cells[index] ?? '';
      try {
        row[key] = EMPTY.test(cell) ? null : read(cell);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        table.faults.push({ row: number, column: header, cause: messageOf(error) });
      }
    }
    (table.faults.length === faultsBefore ? table.rows : whole.faultyRows).push(row as RowOf<F>);
  }
  return whole;
}
