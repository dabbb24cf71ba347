import { InputError } from '../../domain/input-error';
import { nameSome, quoted, searchKey } from '../../domain/text';

interface ColumnContext {
  /** Every cell of the column that is not empty. */
  cells: string[];
  delimiter: string | null;
  warn: (message: string) => void;
}

/** Looks at a whole column first, since one cell cannot say how its writer spells dates or decimals. */
export type CellReader<T> = (column: ColumnContext) => (cell: string) => T;

export const asText: CellReader<string> = () => (cell) => cell;

const PROVES_DECIMAL_COMMA = /,(\d{1,2}|\d{4,})$|\.\d{3},|^[-+]?0,/;
const PROVES_DECIMAL_POINT = /\.(\d{1,2}|\d{4,})$|,\d{3}\.|^[-+]?0\./;

export const asNumber: CellReader<number> = ({ cells, delimiter }) => {
  const proves = (pattern: RegExp) => cells.some((cell) => pattern.test(cell));
  const hasDecimalComma =
    !proves(PROVES_DECIMAL_POINT) && (delimiter === ';' || proves(PROVES_DECIMAL_COMMA));
  const [thousands, decimal] = hasDecimalComma ? ['.', ','] : [',', '.'];
  const separator = new RegExp(`(?<=\\d)[${thousands} '’](?=\\d{3}(\\D|$))`, 'g');
  return (cell) => {
    const plain = cell.normalize('NFKC').replace('−', '-').replace(separator, '');
    const written = plain.includes(thousands) ? '' : plain.replace(decimal, '.');
    if (
      !/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d{1,2})?$/i.test(written) ||
      !Number.isFinite(Number(written))
    )
      throw new InputError(`${quoted(cell)} is not a number`);
    return Number(written);
  };
};

export const asCount: CellReader<number> = (column) => {
  const read = asNumber(column);
  return (cell) => {
    const value = read(cell);
    if (Number.isSafeInteger(value) && value >= 0) return value;
    throw new InputError(`${quoted(cell)} is not a whole number of 0 or more`);
  };
};

const keyOf = (word: string) => searchKey(word.replace(/^(\d+)[.,]0+$/, '$1')) || word;

/** One of a few values, each by any of its spellings. The first spelling is the one suggested. */
export function asChoice<Value extends string>(
  spellings: Record<Value, string[]>,
): CellReader<Value> {
  const entries = Object.entries(spellings) as [Value, string[]][];
  const known = new Map(entries.flatMap(([value, own]) => own.map((word) => [keyOf(word), value])));
  const usual = nameSome(entries.flatMap(([, own]) => own.slice(0, 1)));
  return () => (cell) => {
    const value = /^-\d/.test(cell) ? undefined : known.get(keyOf(cell));
    if (value === undefined) throw new InputError(`${quoted(cell)} is none of ${usual}`);
    return value;
  };
}
