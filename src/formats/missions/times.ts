import { InputError } from '../../domain/input-error';
import { quoted } from '../../domain/text';
import { fromWallClock } from '../../domain/time';
import { asDate } from '../tables/date-reader';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const CLOCK =
  /(?:^|T|,? (?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(Z|UTC|GMT|[ECMP][SD]T)?(?:([-+]\d\d?):?(\d\d)?)?$/i;
const PACKED_CLOCK = /^(\d\d?)(\d\d)(\d\d(?:\.\d+)?)$/;
const ZONE_HOURS: Record<string, number> = { E: -5, C: -6, M: -7, P: -8 };
/** The day on which Excel puts a cell that holds only a time. */
const NO_DAY = /^(1899-12-3[01]|1900-01-0[01]|1904-01-01)$/;
const EXCEL_EPOCH = Date.parse('1899-12-30');

interface Stamp {
  /** The date as it was written, or nothing. */
  day: string;
  /** Since that day's midnight, or since 1970 when it needs no day. Null for a bare date. */
  milliseconds: number | null;
  needsDay: boolean;
  /** Ahead of UTC, if the cell says. */
  offset: number | null;
}

function fromNumber(cell: string, isPacked: boolean): Stamp | null {
  const value = Number(cell.replace(',', '.'));
  if (!(value >= 0) || /^(19|20)\d{6}$/.test(cell)) return null;
  const clock = { day: '', needsDay: true, offset: null };
  if (value > 9e8)
    return {
      ...clock,
      needsDay: false,
      offset: 0,
      milliseconds: value * (value < 1e11 ? 1000 : 1),
    };
  if (value < 1 && !isPacked) return { ...clock, milliseconds: Math.round(value * 86_400) * 1000 };
  if (!isPacked && value > 30_000 && value < 60_000)
    return {
      ...clock,
      needsDay: false,
      milliseconds: EXCEL_EPOCH + Math.round(value * 86_400) * 1000,
    };
  const [, hours, minutes, seconds] =
    PACKED_CLOCK.exec(cell.replace(/^\d+/, (digits) => digits.padStart(6, '0'))) ?? [];
  return isPacked && hours ? stampOf(`${hours}:${minutes}:${seconds}`, false) : null;
}

function stampOf(cell: string, isPacked: boolean): Stamp {
  const parts = CLOCK.exec(cell);
  if (!parts)
    return (
      fromNumber(cell, isPacked) ?? { day: cell, milliseconds: null, needsDay: true, offset: null }
    );
  const [, given, minutes, seconds = '0', half, zone, aheadHours, aheadMinutes = 0] = parts;
  const hours = half ? (Number(given) % 12) + (/p/i.test(half) ? 12 : 0) : Number(given);
  const second = Number(seconds.replace(',', '.'));
  const isClock = hours < 24 && Number(minutes) < 60 && second < 61;
  const named = zone && (ZONE_HOURS[zone.charAt(0).toUpperCase()] ?? 0) + Number(/DT$/i.test(zone));
  const sign = aheadHours?.startsWith('-') ? -1 : 1;
  const ahead = aheadHours && Number(aheadHours) * HOUR + sign * Number(aheadMinutes) * MINUTE;
  const day = cell.slice(0, parts.index);
  return {
    day: NO_DAY.test(day) ? '' : day,
    milliseconds: isClock
      ? Math.round(hours * HOUR + Number(minutes) * MINUTE + second * 1000)
      : null,
    needsDay: true,
    offset: typeof ahead === 'number' ? ahead : typeof named === 'number' ? named * HOUR : null,
  };
}

const remembered = <Key, Value>(work: (key: Key) => Value) => {
  const known = new Map<Key, Value>();
  return (key: Key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
};

interface Cells {
  date?: string | null;
  time?: string | null;
}

interface Context {
  timeZone: string;
  /** For a log that gives only the time of day. */
  day: string;
  warn: (message: string) => void;
}

/** Reads a log's dates and times, in one column or two, as instants. Call it row by row, in order. */
export function timeReader(rows: readonly Cells[], { timeZone, day: usualDay, warn }: Context) {
  // Beside a date column, a bare number is HHMMSS as receivers write it, unless it is a day's fraction.
  const isPacked = rows.some(({ date, time }) => date && Number(time) >= 1 && Number(time) < 24e4);
  // Dates alone, or all at midnight, say nothing of the order of fixes.
  const datesHaveTimes = rows.some(({ date, time }) => {
    const { milliseconds, day, needsDay } =
      date && !time ? stampOf(date, false) : ({} as Partial<Stamp>);
    return milliseconds && (needsDay ? day : milliseconds % DAY);
  });
  const stamps = rows.map(({ date, time }): Stamp | null => {
    const [own, dated] = [time && stampOf(time, isPacked), date && stampOf(date, false)];
    if (!own) return dated && datesHaveTimes && dated.milliseconds !== null ? dated : null;
    return own.day || !date ? own : { ...own, day: (dated && dated.day) || date };
  });
  const days = [...new Set(stamps.map((stamp) => stamp?.day ?? ''))].filter(Boolean);
  const readDay = asDate({ cells: days, delimiter: null, warn });
  const midnightOf = remembered((day: string) => Date.parse(day ? readDay(day) : usualDay));
  const offsetIn = remembered((hour: number) => {
    const clock = new Date(hour * HOUR).toISOString().slice(0, 16);
    return hour * HOUR - Date.parse(fromWallClock(clock, timeZone));
  });
  if (stamps.some((stamp) => stamp?.needsDay && !stamp.day))
    warn(`times have no date, so the log is taken to begin on ${usualDay}`);

  let [previous, rolled] = [NaN, 0];
  return (index: number): number | null => {
    const stamp = stamps[index];
    if (!stamp) return null;
    const { day, milliseconds, needsDay, offset } = stamp;
    const clock = (milliseconds ?? NaN) + (needsDay && milliseconds !== null ? midnightOf(day) : 0);
    if (!(clock < 7e12)) throw new InputError(`${quoted(rows[index]?.time ?? day)} is not a time`);
    const hour = Math.floor((clock + rolled) / HOUR);
    let instant = clock + rolled - (offset ?? offsetIn(hour));
    // Times without a date run on past midnight.
    if (needsDay && !day && previous - instant > DAY / 2)
      [rolled, instant] = [rolled + DAY, instant + DAY];
    // When the clocks go back, one hour comes twice.
    else if (offset === null && previous - instant > HOUR / 2)
      instant += Math.max(0, offsetIn(hour) - offsetIn(hour + 1));
    return (previous = instant);
  };
}
