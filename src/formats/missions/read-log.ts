import { at, groupBy, sum, unique } from '../../domain/arrays';
import { samePosition } from '../../domain/geometry/rings';
import { InputError, messageOf } from '../../domain/input-error';
import {
  ANY_FLOW,
  type LogChoices,
  type LogColumn,
  METRES_IN,
  METRES_PER_SECOND_IN,
  USUAL_ON_VALUES,
} from '../../domain/missions/choices';
import type { Fix, Reading } from '../../domain/missions/fixes';
import { orderFixes } from '../../domain/missions/order-fixes';
import { describeFault, type RowFault } from '../../domain/row-fault';
import { capitalised, count, nameSome, quoted, truncate } from '../../domain/text';
import { round, toFeet } from '../../domain/units';
import type { SourceFile } from '../format';
import { asText } from '../tables/cell-readers';
import { gridsFor, type ReadTable, readTable } from '../tables/read-table';
import { LOG_FIELDS } from './fields';
import { openLog } from './open-log';
import { gridOf, type ShapeRows } from './shape-rows';
import { timeReader } from './times';

export type LogOptions = { [Key in keyof LogChoices]?: LogChoices[Key] | undefined } & {
  timeZone: string;
  /** For a log that gives only the time of day. */
  day: string;
  mostGapSeconds: number;
};

type Whole = ReadTable<typeof LOG_FIELDS>;
type Row = Pick<Whole['rows'][number], 'number' | 'latitude' | 'longitude'> &
  Partial<Whole['rows'][number]>;
type Table = Omit<Whole, 'rows'> & { rows: Row[] };
const OFF_VALUES = ['false', '0', 'off', 'no'];
const [MOST_FAULTS, MOST_OTHERS, MILLILITRES_PER_OUNCE] = [10, 40, 29.5735];

const sprayKey = (cell: string) => cell.toLowerCase().replace(/^(\d+)[.,]0+$/, '$1');

/** A header such as "Speed (knots)" names its own unit. */
function unitIn<Unit extends string>(header = '', marks: Partial<Record<Unit, RegExp>>) {
  return (Object.keys(marks) as Unit[]).find((unit) => marks[unit]?.test(header));
}
const SPEED_MARKS = { mph: /mph/i, knots: /kno?ts?|\bkn\b/i, kph: /km\/?h|kph/i };
const feetIn = (header?: string) =>
  unitIn(header, { m: /\b(m|met(re|er)s?)\b/i }) ? toFeet(1) : 1;

function choicesOf({ mapping }: Table, given: LogOptions): LogChoices {
  return {
    mapping,
    timeZone: given.timeZone,
    speedUnit: given.speedUnit ?? unitIn(mapping.speed, SPEED_MARKS) ?? 'mps',
    windUnit: given.windUnit ?? unitIn(mapping.wind, SPEED_MARKS) ?? 'mps',
    altitudeUnit: given.altitudeUnit ?? unitIn(mapping.altitude, { ft: /\b(ft|feet)\b/i }) ?? 'm',
    temperatureUnit: given.temperatureUnit ?? unitIn(mapping.temperature, { f: /\bF\b/ }) ?? 'c',
    ounces: given.ounces ?? 'sinceLast',
    onValues: given.onValues ?? USUAL_ON_VALUES,
    isAllSprayed: !mapping.spray && (given.isAllSprayed ?? false),
  };
}

function readingsReader(choices: LogChoices) {
  const isFahrenheit = choices.temperatureUnit === 'f';
  const columns: [Exclude<LogColumn, 'date' | 'time' | 'spray'>, Reading, number?, number?][] = [
    ['altitude', 'altitudeMetres', METRES_IN[choices.altitudeUnit]],
    ['speed', 'speedMetresPerSecond', METRES_PER_SECOND_IN[choices.speedUnit]],
    ['wind', 'windMetresPerSecond', METRES_PER_SECOND_IN[choices.windUnit]],
    ['temperature', 'celsius', isFahrenheit ? 1 / 1.8 : 1, isFahrenheit ? -32 : 0],
    ['mph', 'mph'],
    ['track', 'trackDegrees'],
    ['crossTrack', 'crossTrack'],
    ['differentialAge', 'differentialAge'],
    ['ounces', 'ounces'],
    ['windFrom', 'windFromDegrees'],
    ['humidity', 'humidityPercent'],
    ['pressure', 'pressure'],
    ['offset', 'offsetFeet', feetIn(choices.mapping.offset)],
    ['offsetDirection', 'offsetDegrees'],
    ['swath', 'swathFeet', feetIn(choices.mapping.swath)],
  ];
  return (row: Row) => {
    const readings: Fix['readings'] = {};
    for (const [column, reading, factor = 1, shift = 0] of columns) {
      const value = row[column];
      if (typeof value === 'number') readings[reading] = (value + shift) * factor;
    }
    return readings;
  };
}

function sprayReader({ onValues, isAllSprayed }: LogChoices) {
  const on = onValues.map(sprayKey);
  return (cell: string | null): boolean | null => {
    if (cell === null) return isAllSprayed || null;
    const key = sprayKey(cell);
    if (on.includes(key) || (on.includes(ANY_FLOW) && Number(key.replace(',', '.')) > 0))
      return true;
    return [...OFF_VALUES, ...USUAL_ON_VALUES].includes(key) ? false : null;
  };
}

/** A DJI flight record gives its spacing in metres and its amount in ml, once for each flight. */
function flightRecordOf(shapes: ShapeRows | null) {
  const flights = shapes?.vertices.filter(({ isFirst }) => isFirst) ?? [];
  const figures = (key: string) =>
    flights.map((one) => Number(one.properties[key])).filter((n) => n > 0);
  const [[spacing], amounts] = [figures('Route Spacing'), figures('Spray amount')];
  return {
    swathFeet: spacing ? round(toFeet(spacing), 2) : null,
    fluidOunces: amounts.length > 0 ? round(sum(amounts) / MILLILITRES_PER_OUNCE, 2) : null,
  };
}

function faultNotes(faults: RowFault[]): string[] {
  const told = faults.toSorted((a, b) => a.row - b.row).slice(0, MOST_FAULTS);
  const more = faults.length - told.length;
  return [
    ...told.map((fault) => `Left out ${describeFault(fault)}.`),
    ...(more > 0 ? [`Left out ${count(more, 'more row')} that cannot be read.`] : []),
  ];
}

async function readFixes(file: SourceFile, options: LogOptions) {
  const opened = openLog(file);
  const shapes = opened instanceof Uint8Array ? null : opened;
  if (shapes?.vertices.length === 0) throw new InputError('it holds no fixes');
  const mapping = options.mapping ?? {};
  const grids = shapes
    ? [gridOf(shapes)]
    : await gridsFor(opened as Uint8Array, LOG_FIELDS, mapping);
  const heads = grids.map((grid) => ({ ...grid, rows: grid.rows.slice(0, 60) }));
  const head = await readTable(heads, LOG_FIELDS, mapping);
  const otherHeaders = unique(head.headers)
    .filter((header) => !Object.values(head.mapping).includes(header))
    .slice(0, MOST_OTHERS);
  const kept = otherHeaders.map(
    (label, index) => [`other${index}`, { label, aliases: [label], read: asText }] as const,
  );
  // Only the fields that the log has are read, since a long log's empty cells would fill the memory.
  const present = Object.entries(LOG_FIELDS).filter(
    ([key, field]) => key in head.mapping || field.isNeeded,
  );
  const table = (await readTable(
    grids,
    Object.fromEntries([...kept, ...present]),
    mapping,
  )) as Table;

  const choices = choicesOf(head, options);
  const [notes, faults] = [[...(shapes?.notes ?? []), ...table.warnings], [...table.faults]];
  const warn = (message: string) => void notes.push(`${capitalised(message)}.`);
  const timeOf = timeReader(table.rows, { ...options, warn });
  const [readingsOf, sprayOf] = [readingsReader(choices), sprayReader(choices)];
  const read: Fix[] = [];
  for (const [index, row] of table.rows.entries()) {
    try {
      if (row.longitude === null || row.latitude === null)
        throw new InputError('it has no position');
      const position: Fix['position'] = [row.longitude, row.latitude];
      const [isFirst, last] = [shapes?.vertices[row.number - 1]?.isFirst ?? false, read.at(-1)];
      const readings = readingsOf(row);
      // A line's amount is the whole line's, not each vertex's.
      if (shapes?.areLines && !isFirst && choices.ounces === 'sinceLast') delete readings.ounces;
      read.push({
        position,
        time: timeOf(index),
        spray: sprayOf(row.spray ?? null),
        isJoined: last !== undefined && (!isFirst || samePosition(last.position, position)),
        readings,
        others: kept.map(([key]) => (row as unknown as Record<string, string | null>)[key] ?? ''),
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ row: row.number, column: '', cause: messageOf(error) });
    }
  }
  const { fixes, notes: changes } = orderFixes(read, options.mostGapSeconds, {
    areLines: shapes?.areLines,
    ounces: choices.ounces,
  });
  if (fixes.length === 0 && table.unmapped.length === 0)
    throw new InputError(
      faults[0]
        ? `no row can be read (${describeFault(faults[0])})`
        : 'it holds no fixes with a position',
    );

  const states = [...groupBy(table.rows, (row) => row.spray ?? '')]
    .map(([value, rows]) => ({
      value: truncate(value, 50),
      fixes: rows.length,
      spray: sprayOf(value || null),
    }))
    .sort((a, b) => b.fixes - a.fixes);
  const unknown = states.filter(({ spray }) => spray === null);
  if (!choices.mapping.spray && !choices.isAllSprayed && fixes.length > 0)
    notes.push('The log has no spray column, so none of it counts as sprayed.');
  else if (unknown.length > 0)
    notes.push(
      `The spray state of ${count(sum(unknown.map((one) => one.fixes)), 'fix', 'fixes')} is unknown (${nameSome(unknown.map(({ value }) => (value ? quoted(value) : 'empty')))}), and does not count as sprayed.`,
    );
  const swaths = Float64Array.from(
    fixes.flatMap(({ readings }) => readings.swathFeet || []),
  ).sort();
  const record = flightRecordOf(shapes);
  return {
    fixes,
    headers: unique(table.headers),
    otherHeaders,
    /** The labels of needed fields that have no column. There are no fixes until there are none. */
    unmapped: table.unmapped,
    choices,
    sprayValues: choices.mapping.spray ? states.slice(0, 12) : [],
    /** What the file itself says, if anything. */
    swathFeet: swaths.length > 0 ? round(at(swaths, swaths.length >> 1), 2) : record.swathFeet,
    fluidOunces: record.fluidOunces,
    notes: [...notes, ...faultNotes(faults), ...changes],
  };
}

export type Log = Awaited<ReturnType<typeof readFixes>>;

/** Reads an aircraft's, a drone's or a truck's log from a table or a map file. */
export async function readLog(file: SourceFile, options: LogOptions): Promise<Log> {
  try {
    return await readFixes(file, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Cannot read ${file.name}: ${error.message}.`);
  }
}
