import { boxOf } from '../../domain/geometry/box';
import { multiLine, multiPolygon, partsOf } from '../../domain/geometry/parts';
import type { Box, Geometry } from '../../domain/geometry/types';
import { fromWkb, toWkb } from '../../domain/geometry/wkb';
import { searchKey, sortKey } from '../../domain/text';
import type { Bounded, Searchable, Spatial } from './tables';

export function nameColumns(name: string): Searchable {
  return { name, searchKey: searchKey(name), sortKey: sortKey(name) };
}

export function boxColumns([west, south, east, north]: Box): Bounded {
  return { west, south, east, north };
}

export function geometryColumns(geometry: Geometry): Spatial {
  return { geometry: toWkb(geometry), ...boxColumns(boxOf(geometry)) };
}

/** A row with its four edge columns gathered into a box. */
export function withBox<Row extends Bounded>({ west, south, east, north, ...rest }: Row) {
  const box: Box = [west, south, east, north];
  return { ...rest, box };
}

export const readArea = (wkb: Uint8Array) => multiPolygon(partsOf(fromWkb(wkb)).polygons);
export const readLines = (wkb: Uint8Array) => multiLine(partsOf(fromWkb(wkb)).lines);
