import type { Geometry, Position } from './types';

/** Well-known binary, little-endian and flat: how geometry is stored in both databases. */
const CODES = {
  Point: 1,
  LineString: 2,
  Polygon: 3,
  MultiPoint: 4,
  MultiLineString: 5,
  MultiPolygon: 6,
  GeometryCollection: 7,
} as const;

function membersOf(geometry: Geometry): Geometry[] {
  switch (geometry.type) {
    case 'MultiPoint':
      return geometry.coordinates.map((coordinates) => ({ type: 'Point', coordinates }));
    case 'MultiLineString':
      return geometry.coordinates.map((coordinates) => ({ type: 'LineString', coordinates }));
    case 'MultiPolygon':
      return geometry.coordinates.map((coordinates) => ({ type: 'Polygon', coordinates }));
    case 'GeometryCollection':
      return geometry.geometries;
    default:
      return [];
  }
}

function byteLength(geometry: Geometry): number {
  if (geometry.type === 'Point') return 21;
  if (geometry.type === 'LineString') return 9 + 16 * geometry.coordinates.length;
  if (geometry.type === 'Polygon') {
    return geometry.coordinates.reduce((total, ring) => total + 4 + 16 * ring.length, 9);
  }
  return membersOf(geometry).reduce((total, member) => total + byteLength(member), 9);
}

export function toWkb(root: Geometry): Uint8Array {
  const view = new DataView(new ArrayBuffer(byteLength(root)));
  let offset = 0;
  const take = (bytes: number) => (offset += bytes) - bytes;
  const position = ([x, y]: Position) => {
    view.setFloat64(take(8), x, true);
    view.setFloat64(take(8), y, true);
  };
  const list = <T>(items: T[], write: (item: T) => void) => {
    view.setUint32(take(4), items.length, true);
    for (const item of items) write(item);
  };
  const path = (positions: Position[]) => list(positions, position);
  const write = (geometry: Geometry) => {
    view.setUint8(take(1), 1);
    view.setUint32(take(4), CODES[geometry.type], true);
    if (geometry.type === 'Point') position(geometry.coordinates);
    else if (geometry.type === 'LineString') path(geometry.coordinates);
    else if (geometry.type === 'Polygon') list(geometry.coordinates, path);
    else list(membersOf(geometry), write);
  };
  write(root);
  return new Uint8Array(view.buffer);
}

export function fromWkb(bytes: Uint8Array): Geometry {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let offset = 0;
  const take = (length: number) => (offset += length) - length;
  const header = () => view.getUint32(take(5) + 1, true);
  const position = (): Position => [view.getFloat64(take(8), true), view.getFloat64(take(8), true)];
  const list = <T>(read: () => T) => Array.from({ length: view.getUint32(take(4), true) }, read);
  const path = () => list(position);
  const rings = () => list(path);
  const members = <T>(read: () => T) =>
    list(() => {
      header();
      return read();
    });
  const read = (): Geometry => {
    switch (header()) {
      case CODES.Point:
        return { type: 'Point', coordinates: position() };
      case CODES.LineString:
        return { type: 'LineString', coordinates: path() };
      case CODES.Polygon:
        return { type: 'Polygon', coordinates: rings() };
      case CODES.MultiPoint:
        return { type: 'MultiPoint', coordinates: members(position) };
      case CODES.MultiLineString:
        return { type: 'MultiLineString', coordinates: members(path) };
      case CODES.MultiPolygon:
        return { type: 'MultiPolygon', coordinates: members(rings) };
      case CODES.GeometryCollection:
        return { type: 'GeometryCollection', geometries: list(read) };
      default:
        throw new Error('Stored geometry is not flat well-known binary.');
    }
  };
  return read();
}
