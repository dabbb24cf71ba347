import { InputError } from '../../domain/input-error';
import { asBuffer } from '../decode-text';
import { checkCount } from '../limits';

/** Quick counts of a table, taken before a library builds every cell of it in memory. */

const [QUOTE, LINE_FEED, RETURN] = [0x22, 0x0a, 0x0d];

export function checkDelimitedSize(text: string, delimiters: string[]): void {
  const counts = new Uint32Array(128);
  const countOf = (code: number) => counts[code] ?? 0;
  for (let at = 0, isQuoted = false; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) isQuoted = !isQuoted;
    else if (!isQuoted && code < counts.length) counts[code] = countOf(code) + 1;
  }
  checkCount('rows', (countOf(LINE_FEED) || countOf(RETURN)) - 1);
  checkCount('cells', Math.max(...delimiters.map((mark) => countOf(mark.charCodeAt(0)))));
}

const ROW_OR_CELL = /<(?:\w+:)?(?:c|row)\s[^<>]*/g;
const ADDRESS = /\sr\s*=\s*["']([A-Z]{0,3})(\d{1,10})["']/;
/** Longer than any cell that Excel holds. The library reads such a stretch over and over. */
const ENDLESS = /(^|[<>])[^<>]{200000}/;
const SLICE_BYTES = 2 ** 22;

export const damagedWorkbook = () => new InputError('the workbook is damaged');

const columnNumber = (letters: string) =>
  Array.from(letters).reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** A sheet is read as a full rectangle, so one stray value in a far corner makes it huge. */
export function cellsInSheet(xml: Uint8Array): number {
  const bytes = asBuffer(xml);
  if (!bytes.includes('sheetData') && !bytes.includes('sst ')) return 0;
  let [rows, columns] = [0, 0];
  for (let from = 0, to; from < bytes.length; from = to) {
    to = bytes.indexOf('>', from + SLICE_BYTES) + 1 || bytes.length;
    const slice = bytes.toString('latin1', from, to);
    if (ENDLESS.test(slice)) throw damagedWorkbook();
    for (const [tag] of slice.matchAll(ROW_OR_CELL)) {
      const [, letters, row] = ADDRESS.exec(tag) ?? [];
      if (!row && /\br\s*=/.test(tag)) throw damagedWorkbook();
      checkCount('rows', Number(row) - 1);
      if (!letters || tag.endsWith('/')) continue;
      [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
    }
  }
  checkCount('columns', columns);
  return rows * columns;
}
