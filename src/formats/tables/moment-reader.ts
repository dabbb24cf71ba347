import { InputError } from '../../domain/input-error';
import { quoted } from '../../domain/text';
import { fromWallClock } from '../../domain/time';
import type { CellReader } from './cell-readers';
import { asDate } from './date-reader';

/** A date, with its time of day and its offset from UTC where they were written. */
export interface Moment {
  day: string;
  clock: string | null;
  offset: string | null;
}

const CLOCK =
  /(?:^|[T ])(\d\d?)(?::(\d\d)(?::(\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m))(?: ?([ap])\.?m\.?)?(?: ?(Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)| [ECMP][SD]?T)?$/i;

const two = (value: number | string = 0) => String(value).padStart(2, '0');

function timeIn(cell: string): Omit<Moment, 'day'> | null {
  const [, hours, minutes, seconds, half, zone] = CLOCK.exec(cell.normalize('NFKC')) ?? [];
  if (!hours) return null;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const clock = `${two(hour)}:${two(minutes)}:${two(seconds)}`;
  if (!/^([01]\d|2[0-3]):[0-5]\d:[0-5]\d$/.test(clock) || (half && Number(hours) > 12))
    throw new InputError(`${quoted(cell)} has no such time of day`);
  const [, sign, ahead, part] = /^([-+])([01]\d):?([0-5]\d)?$/.exec(zone ?? '') ?? [];
  return { clock, offset: sign ? `${sign}${ahead}:${two(part)}` : zone ? 'Z' : null };
}

/** Excel keeps a time as a fraction of a day, which shows when a cell has lost its format. */
function clockOfFraction(cell: string): string | null {
  const fraction = /^(?:0|\d{5})[.,](\d+)$/.exec(cell)?.[1];
  if (!fraction) return null;
  const seconds = Math.min(86_399, Math.round(Number(`0.${fraction}`) * 86_400));
  return new Date(seconds * 1000).toISOString().slice(11, 19);
}

/** A time of day, as HH:mm:ss. */
export const asClock: CellReader<string> = () => (cell) => {
  const clock = timeIn(cell.replace(/^(\d\d?)(\d\d)$/, '$1:$2'))?.clock ?? clockOfFraction(cell);
  if (!clock) throw new InputError(`${quoted(cell)} is not a time of day`);
  return clock;
};

export const asMoment: CellReader<Moment> = (column) => {
  const readDay = asDate(column);
  return (cell) => {
    const time = timeIn(cell);
    if (!time && /\d:\d\d/.test(cell))
      throw new InputError(`the time in ${quoted(cell)} cannot be read`);
    return { day: readDay(cell), ...(time ?? { clock: clockOfFraction(cell), offset: null }) };
  };
};

/** Without an offset it is the district's own time, and without a time the start of the day. */
export function instantOf({ day, clock, offset }: Moment, timeZone: string): string {
  const written = `${day}T${clock ?? '00:00:00'}`;
  return offset ? new Date(written + offset).toISOString() : fromWallClock(written, timeZone);
}
