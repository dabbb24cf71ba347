import { InputError } from '../domain/input-error';
import { formatNumber } from '../domain/units';

const MEGABYTE = 1024 * 1024;

export const MOST_FILE_BYTES = 200 * MEGABYTE;
export const MOST_UNZIPPED_BYTES = 500 * MEGABYTE;

/** A reader counts these before it builds anything, so that too large a file costs little memory. */
export const MOST = {
  features: 500_000,
  rows: 2_000_000,
  columns: 16_384,
  cells: 50_000_000,
  'XML tags': 30_000_000,
  'levels of nesting': 200,
};

export function checkCount(what: keyof typeof MOST, count: number): void {
  if (count > MOST[what])
    throw new InputError(`it has more than the limit of ${formatNumber(MOST[what])} ${what}`);
}

export function checkMatches(what: keyof typeof MOST, text: string, pattern: RegExp): void {
  const finder = new RegExp(pattern, `${pattern.flags}g`);
  for (let count = 1; finder.test(text); count++) checkCount(what, count);
}

/** A table's rows, less its header, and its width at the widest. */
export function checkTableSize(rows: number, columns: number): void {
  checkCount('rows', rows);
  checkCount('columns', columns);
  checkCount('cells', rows * columns);
}

export function checkFileSize(bytes: number): void {
  if (bytes > MOST_FILE_BYTES) {
    throw new InputError(`it is larger than the limit of ${MOST_FILE_BYTES / MEGABYTE} MB`);
  }
}
