import type { PointTable } from './table';

/**
 * A point table on the wire, all little-endian: the length of a JSON heading as 4 bytes, the
 * heading padded with spaces to a multiple of 4, and then the four columns.
 */

export interface Edition {
  /** Give it back as `since` to get only what has changed. */
  version: string;
  /** Present when this holds only changes: the ids that have left the layer. */
  removed?: number[] | undefined;
}

interface Heading<P> extends Edition {
  count: number;
  properties: P[];
}

const WORD = 4;

export function packPoints<P>(table: PointTable<P>, edition: Edition): Uint8Array<ArrayBuffer> {
  const { ids, longitudes, latitudes, groups, properties } = table;
  const heading: Heading<P> = { ...edition, count: ids.length, properties };
  const text = new TextEncoder().encode(JSON.stringify(heading));
  const length = Math.ceil(text.length / WORD) * WORD;
  const bytes = new Uint8Array(WORD + length + 4 * WORD * ids.length);
  new DataView(bytes.buffer).setUint32(0, length, true);
  bytes.fill(0x20, WORD, WORD + length).set(text, WORD);
  [ids, longitudes, latitudes, groups].forEach((column, index) =>
    new Int32Array(bytes.buffer, WORD + length + index * WORD * ids.length).set(column),
  );
  return bytes;
}

/** The columns are views of the buffer, so nothing is parsed or copied. */
export function unpackPoints<P>(buffer: ArrayBuffer): Edition & { table: PointTable<P> } {
  const length = new DataView(buffer).getUint32(0, true);
  const { count, properties, ...edition } = JSON.parse(
    new TextDecoder().decode(new Uint8Array(buffer, WORD, length)),
  ) as Heading<P>;
  const start = (column: number) => WORD + length + column * WORD * count;
  return {
    ...edition,
    table: {
      ids: new Uint32Array(buffer, start(0), count),
      longitudes: new Int32Array(buffer, start(1), count),
      latitudes: new Int32Array(buffer, start(2), count),
      groups: new Uint32Array(buffer, start(3), count),
      properties,
    },
  };
}
