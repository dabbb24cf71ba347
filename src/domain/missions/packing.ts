import { at } from '../arrays';
import { type Fix, type Reading, READINGS } from './fixes';

/** A log as columns of numbers, which is how it is stored and how it reaches the map. */
export interface Track {
  count: number;
  /** Longitude and latitude by turns. */
  positions: Float64Array;
  /** In these and the readings, NaN stands for nothing. */
  times: Float64Array;
  readings: [Reading, Float32Array][];
  /** A `SPRAY` state for each fix, and whether it is joined to the one before. */
  sprays: Uint8Array;
  joins: Uint8Array;
  otherHeaders: string[];
  others: string[][];
}

export const SPRAY = { off: 0, on: 1, unknown: 2 } as const;

type Head = Pick<Track, 'count' | 'otherHeaders' | 'others'> & { readings: Reading[] };
const HEAD_START = 8;
const padded = (bytes: number) => Math.ceil(bytes / 8) * 8;

/** The head's length, the head as JSON, then the columns from the widest type down. */
export function packTrack(fixes: readonly Fix[], otherHeaders: string[]): Uint8Array {
  const readings = READINGS.filter((key) => fixes.some((fix) => key in fix.readings));
  const others = otherHeaders.map((_, column) => fixes.map((fix) => fix.others[column] ?? ''));
  const head: Head = { count: fixes.length, readings, otherHeaders, others };
  const text = new TextEncoder().encode(JSON.stringify(head));
  const columns = [
    Float64Array.from(fixes.flatMap(({ position }) => position)),
    Float64Array.from(fixes, ({ time }) => time ?? NaN),
    ...readings.map((key) => Float32Array.from(fixes, (fix) => fix.readings[key] ?? NaN)),
    Uint8Array.from(fixes, ({ spray }) => (spray === null ? SPRAY.unknown : Number(spray))),
    Uint8Array.from(fixes, ({ isJoined }) => Number(isJoined)),
  ];
  let offset = HEAD_START + padded(text.length);
  const bytes = new Uint8Array(columns.reduce((total, one) => total + one.byteLength, offset));
  new DataView(bytes.buffer).setUint32(0, text.length, true);
  bytes.set(text, HEAD_START);
  for (const { buffer } of columns) {
    bytes.set(new Uint8Array(buffer), offset);
    offset += buffer.byteLength;
  }
  return bytes;
}

export function unpackTrack(given: Uint8Array): Track {
  // A copy, since typed arrays must start on a multiple of their size.
  const { buffer } = new Uint8Array(given);
  const length = new DataView(buffer).getUint32(0, true);
  const text = new TextDecoder().decode(new Uint8Array(buffer, HEAD_START, length));
  const { count, readings, ...head } = JSON.parse(text) as Head;
  let offset = HEAD_START + padded(length);
  const take = (bytesEach: number) => (offset += bytesEach * count) - bytesEach * count;
  return {
    ...head,
    count,
    positions: new Float64Array(buffer, take(16), 2 * count),
    times: new Float64Array(buffer, take(8), count),
    readings: readings.map((key) => [key, new Float32Array(buffer, take(4), count)]),
    sprays: new Uint8Array(buffer, take(1), count),
    joins: new Uint8Array(buffer, take(1), count),
  };
}

export function fixAt(track: Track, index: number): Fix {
  const [time, spray] = [at(track.times, index), at(track.sprays, index)];
  const readings: Fix['readings'] = {};
  for (const [key, values] of track.readings)
    if (!Number.isNaN(values[index])) readings[key] = at(values, index);
  return {
    position: [at(track.positions, 2 * index), at(track.positions, 2 * index + 1)],
    time: Number.isNaN(time) ? null : time,
    spray: spray === SPRAY.unknown ? null : spray === SPRAY.on,
    isJoined: track.joins[index] === 1,
    readings,
    others: track.others.map((column) => at(column, index)),
  };
}

export const fixesOf = (track: Track) =>
  Array.from({ length: track.count }, (_, index) => fixAt(track, index));
