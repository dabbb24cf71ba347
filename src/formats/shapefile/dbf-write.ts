import { InputError } from '../../domain/input-error';
import { nameSome, withoutControls } from '../../domain/text';
import { type Field, fieldsOf } from '../fields';
import { asText, type Properties, type Written } from '../format';

const WIDEST_TEXT = 254;
const WIDEST_NUMBER = 32;
const MOST_FIELDS = 255;
const LONGEST_NAME = 10;

interface Column {
  type: 'C' | 'N' | 'L';
  width: number;
  decimals: number;
  cells: string[];
}

const widest = (sizes: number[]) => sizes.reduce((a, b) => Math.max(a, b), 0);

/** Cuts to a number of UTF-8 bytes without splitting a character. */
function fit(text: string, bytes: number): string {
  const room = Buffer.alloc(bytes);
  return room.toString('utf8', 0, room.write(text));
}

function numberColumn(cells: string[]): Column | null {
  if (cells.some((cell) => cell.includes('e'))) return null;
  const decimals = widest(cells.map((cell) => cell.split('.')[1]?.length ?? 0));
  const padded = cells.map((cell) => {
    const [whole = '', fraction = ''] = cell.split('.');
    return cell === '' || decimals === 0 ? cell : `${whole}.${fraction.padEnd(decimals, '0')}`;
  });
  const width = Math.max(1, widest(padded.map((cell) => cell.length)));
  if (width > WIDEST_NUMBER) return null;
  return { type: 'N', width, decimals, cells: padded.map((cell) => cell.padStart(width)) };
}

function columnOf({ key, type }: Field, rows: Properties[]): Column {
  const cells = rows.map((row) => withoutControls(asText(row[key])));
  if (type === 'boolean') {
    return {
      type: 'L',
      width: 1,
      decimals: 0,
      cells: cells.map((cell) => (cell[0] ?? '?').toUpperCase()),
    };
  }
  const width = Math.max(1, widest(cells.map((cell) => Buffer.byteLength(cell))));
  return (
    (type === 'number' ? numberColumn(cells) : null) ?? { type: 'C', width, decimals: 0, cells }
  );
}

function uniqueName(key: string, taken: Set<string>): string {
  const base = withoutControls(key).trim() || 'field';
  let name = fit(base, LONGEST_NAME);
  for (let n = 1; taken.has(name.toLowerCase()); n++) {
    name = `${fit(base, LONGEST_NAME - 1 - String(n).length)}_${n}`;
  }
  taken.add(name.toLowerCase());
  return name;
}

/** A dBASE III table in UTF-8. Readers need a column, so bare shapes get a running id. */
export function writeDbf(given: Properties[]): Written {
  const isBare = given.every((row) => Object.keys(row).length === 0);
  const rows = isBare ? given.map((_, index) => ({ id: index + 1 })) : given;
  const fields = fieldsOf(rows.map((properties) => ({ properties })));
  if (fields.length > MOST_FIELDS) {
    throw new InputError(
      `A shapefile holds ${MOST_FIELDS} attributes, and these have ${fields.length}.`,
    );
  }
  const taken = new Set<string>();
  const columns = fields.map((field) => {
    const column = columnOf(field, rows);
    const [name, width] = [uniqueName(field.key, taken), Math.min(column.width, WIDEST_TEXT)];
    return { ...column, key: field.key, name, width, cut: width < column.width };
  });
  const start = 33 + 32 * columns.length;
  const rowLength = columns.reduce((total, column) => total + column.width, 1);
  const dbf = Buffer.alloc(start + rowLength * rows.length + 1).fill(' ', start);
  // The version, then a fixed date: the same input must give the same bytes.
  dbf.set([3, 80, 1, 1]);
  dbf.writeUInt32LE(rows.length, 4);
  dbf.writeUInt16LE(start, 8);
  dbf.writeUInt16LE(rowLength, 10);
  dbf[start - 1] = 0x0d;
  dbf[dbf.length - 1] = 0x1a;
  let offset = start + 1;
  for (const [index, { name, type, width, decimals, cells }] of columns.entries()) {
    dbf.write(name, 32 + 32 * index);
    dbf.write(type, 43 + 32 * index);
    dbf.set([width, decimals], 48 + 32 * index);
    for (const [row, cell] of cells.entries()) dbf.write(cell, offset + row * rowLength, width);
    offset += width;
  }
  const renamed = columns.filter((c) => c.name !== c.key).map((c) => `${c.key} to ${c.name}`);
  const cut = columns.filter((column) => column.cut).map((column) => column.key);
  const notes = [
    renamed.length > 0 &&
      `Shapefile field names are short, so Dipper renamed ${nameSome(renamed)}.`,
    cut.length > 0 && `Text in ${nameSome(cut)} was cut to a shapefile's ${WIDEST_TEXT} bytes.`,
  ];
  return { bytes: dbf, notes: notes.filter((note) => note !== false) };
}
