import { boxAround, boxOfPaths } from '../../domain/geometry/box';
import type { Box, Position } from '../../domain/geometry/types';
import { SHAPE_TYPES, SHP_MAGIC } from './shp-read';

/** One record: a polygon's rings, a line's parts, or a single run of points. */
export type Shape = Position[][];

const pointCount = (shape: Shape) => shape.reduce((total, path) => total + path.length, 0);

function contentLength(type: number, shape: Shape): number {
  if (type === SHAPE_TYPES.point) return 20;
  return (type === SHAPE_TYPES.multipoint ? 40 : 44 + 4 * shape.length) + 16 * pointCount(shape);
}

function startFile(length: number, type: number, box: Box): DataView {
  const view = new DataView(new ArrayBuffer(length));
  view.setInt32(0, SHP_MAGIC);
  view.setInt32(24, length / 2);
  view.setInt32(28, 1000, true);
  view.setInt32(32, type, true);
  box.forEach((edge, index) => view.setFloat64(36 + 8 * index, edge, true));
  return view;
}

export function writeShp(type: number, shapes: Shape[]): { shp: Uint8Array; shx: Uint8Array } {
  const records = shapes.map((shape) => ({
    shape,
    box: boxOfPaths(shape),
    length: contentLength(type, shape),
  }));
  const bounds = boxAround(records.map((record) => record.box));
  const total = records.reduce((bytes, record) => bytes + 8 + record.length, 100);
  const shp = startFile(total, type, bounds);
  const shx = startFile(100 + 8 * records.length, type, bounds);
  let offset = 100;
  const integer = (value: number) => shp.setInt32((offset += 4) - 4, value, true);
  const double = (value: number) => shp.setFloat64((offset += 8) - 8, value, true);

  for (const [index, { shape, box, length }] of records.entries()) {
    // Offsets and lengths are big-endian counts of 16-bit words.
    shx.setInt32(100 + 8 * index, offset / 2);
    shx.setInt32(104 + 8 * index, length / 2);
    shp.setInt32(offset, index + 1);
    shp.setInt32(offset + 4, length / 2);
    offset += 8;
    integer(type);
    if (type !== SHAPE_TYPES.point) box.forEach(double);
    if (type === SHAPE_TYPES.multipoint) integer(pointCount(shape));
    else if (type !== SHAPE_TYPES.point) {
      integer(shape.length);
      integer(pointCount(shape));
      let start = 0;
      for (const path of shape) integer((start += path.length) - path.length);
    }
    for (const path of shape) {
      for (const position of path) {
        double(position[0]);
        double(position[1]);
      }
    }
  }
  return { shp: new Uint8Array(shp.buffer), shx: new Uint8Array(shx.buffer) };
}
