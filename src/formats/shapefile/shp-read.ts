import { noParts, type Parts } from '../../domain/geometry/parts';
import { closeRing, nestRings } from '../../domain/geometry/rings';
import type { Position } from '../../domain/geometry/types';
import { InputError } from '../../domain/input-error';
import { asBuffer } from '../decode-text';
import { checkCount } from '../limits';

export const SHP_MAGIC = 9994;
export const SHAPE_TYPES = { point: 1, line: 3, polygon: 5, multipoint: 8 } as const;
const MULTIPATCH = 31;

function positions(record: Buffer, offset: number, from: number, to: number): Position[] {
  if (from < 0 || to < from || offset + 16 * to > record.length) throw new RangeError();
  const path: Position[] = [];
  for (let at = offset + 16 * from; at < offset + 16 * to; at += 16) {
    path.push([record.readDoubleLE(at), record.readDoubleLE(at + 8)]);
  }
  return path;
}

function paths(record: Buffer): Position[][] {
  const [partCount, pointCount] = [record.readInt32LE(36), record.readInt32LE(40)];
  const start = (part: number) =>
    part < partCount ? record.readInt32LE(44 + 4 * part) : pointCount;
  const found: Position[][] = [];
  for (let part = 0; part < partCount; part++) {
    found.push(positions(record, 44 + 4 * partCount, start(part), start(part + 1)));
  }
  return found;
}

function readShape(record: Buffer): Parts {
  const type = record.readInt32LE(0);
  if (type === 0) return noParts();
  if (type === MULTIPATCH)
    throw new InputError('it holds 3D multipatch shapes, which cannot be read');
  // The Z and M types are the plain ones plus 10 and 20, with their extra values at the end.
  switch (type % 10) {
    case SHAPE_TYPES.point:
      return { ...noParts(), points: positions(record, 4, 0, 1) };
    case SHAPE_TYPES.multipoint:
      return { ...noParts(), points: positions(record, 40, 0, record.readInt32LE(36)) };
    case SHAPE_TYPES.line:
      return { ...noParts(), lines: paths(record) };
    case SHAPE_TYPES.polygon: {
      // Winding should tell a hole from a shell, but many writers get it wrong.
      const rings = paths(record).map(closeRing);
      const flat = rings.filter((ring) => ring.length < 4).map((ring) => [ring]);
      const polygons = nestRings(rings.filter((ring) => ring.length >= 4));
      return { ...noParts(), polygons: [...polygons, ...flat] };
    }
    default:
      throw new RangeError();
  }
}

/** Editors leave dead space in a .shp, so the index is followed when there is a sound one. */
function recordOffsets(shp: Buffer, length: number, shx: Buffer | undefined): number[] {
  const offsets: number[] = [];
  if (shx && shx.length >= 100 && shx.readInt32BE(24) * 2 === shx.length) {
    checkCount('features', (shx.length - 100) / 8);
    for (let at = 100; at < shx.length; at += 8) offsets.push(shx.readInt32BE(at) * 2);
    return offsets;
  }
  for (let at = 100; at < length; at += 8 + shp.readUInt32BE(at + 4) * 2)
    checkCount('features', offsets.push(at));
  return offsets;
}

function guarded<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof RangeError ? new InputError('its .shp file is damaged') : error;
  }
}

export function readShp(bytes: Uint8Array, index?: Uint8Array) {
  const shp = asBuffer(bytes);
  if (shp.length >= 4 && shp.readInt32BE(0) !== SHP_MAGIC) {
    throw new InputError('its .shp file is not a shapefile');
  }
  const length = shp.length < 100 ? Infinity : shp.readInt32BE(24) * 2;
  if (length > shp.length) throw new InputError('its .shp file is cut short');
  const offsets = guarded(() => recordOffsets(shp, length, index && asBuffer(index)));
  return {
    length: offsets.length,
    shapeAt(record: number): Parts {
      const at = offsets[record] ?? length;
      return guarded(() => readShape(shp.subarray(at + 8, at + 8 + shp.readUInt32BE(at + 4) * 2)));
    },
  };
}
