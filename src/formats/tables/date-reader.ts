import { InputError } from '../../domain/input-error';
import { quoted } from '../../domain/text';
import { addDays, isDay } from '../../domain/time';
import type { CellReader } from './cell-readers';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
/** A time of day is passed over: the date is the one that was written. */
const TIME = /(T|,? (at )?)\d{1,2}(:\d\d.*| ?[ap]m)$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/. ](\d\d?)[-/. ](\d\d?)|(\d\d)(\d\d))$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const DAY_THEN_MONTH = /^(\d\d?)(?:st|nd|rd|th)?[-/. ]*([a-z]{3,9})[-/., ]*(\d{4}|\d\d)$/i;
const MONTH_THEN_DAY = /^([a-z]{3,9})[-/. ]+(\d\d?)(?:st|nd|rd|th)?[-/., ]+(\d{4}|\d\d)$/i;
/** Excel's count of days, which shows when a date cell has lost its format: 1982 to 2064. */
const SERIAL = /^[3-5]\d{4}([.,]\d+)?$/;

const bare = (cell: string) => cell.normalize('NFKC').replace(WEEKDAY, '').replace(TIME, '');
const monthOf = (name = '') => String(MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1);

function joined(year = '', month = '', day = ''): string {
  const century = year.length > 2 ? '' : Number(year) < 70 ? '20' : '19';
  return `${century}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

function toDay(text: string, isDayFirst: boolean): string {
  let parts = YEAR_FIRST.exec(text);
  if (parts) return joined(parts[1], parts[2] ?? parts[4], parts[3] ?? parts[5]);
  if ((parts = YEAR_LAST.exec(text)))
    return joined(parts[4], parts[isDayFirst ? 3 : 1], parts[isDayFirst ? 1 : 3]);
  if ((parts = DAY_THEN_MONTH.exec(text))) return joined(parts[3], monthOf(parts[2]), parts[1]);
  if ((parts = MONTH_THEN_DAY.exec(text))) return joined(parts[3], monthOf(parts[1]), parts[2]);
  return SERIAL.test(text) ? addDays('1899-12-30', Number.parseInt(text)) : '';
}

/** A calendar date, as yyyy-MM-dd. Month comes first, unless the column proves otherwise. */
export const asDate: CellReader<string> = ({ cells, warn }) => {
  const numeric = [...new Set(cells)].flatMap((cell) => {
    const [text, first, mark, second] = YEAR_LAST.exec(bare(cell)) ?? [];
    return text ? [{ text, mark, first: Number(first), second: Number(second) }] : [];
  });
  const isMonthFirst = numeric.some(({ second }) => second > 12);
  const proof = isMonthFirst ? undefined : numeric.find(({ first }) => first > 12);
  const doubt = isMonthFirst ? undefined : numeric.find(({ first, second }) => first !== second);
  // Only those who put the day first write a date with dots.
  const isDayFirst = proof !== undefined || doubt?.mark === '.';
  if (proof) warn(`dates are read day first, since one is ${proof.text}`);
  else if (doubt) warn(`${doubt.text} and its like are read ${isDayFirst ? 'day' : 'month'} first`);
  return (cell) => {
    const day = toDay(bare(cell), isDayFirst);
    if (isDay(day) && /^(19|2[01])/.test(day)) return day;
    const isOtherWay = isDay(toDay(bare(cell), true));
    throw new InputError(
      isOtherWay
        ? `${quoted(cell)} has the day first, but other dates have the month first`
        : `${quoted(cell)} is not a date`,
    );
  };
};
