import { at } from '../arrays';
import type { Geometry, MultiLineString, MultiPolygon, PolygonRings, Position } from './types';

/** Any geometry taken apart by dimension, so that code handles three cases instead of seven. */
export interface Parts {
  points: Position[];
  lines: Position[][];
  polygons: PolygonRings[];
}

export const noParts = (): Parts => ({ points: [], lines: [], polygons: [] });

export function joinParts(all: Parts[]): Parts {
  return {
    points: all.flatMap((parts) => parts.points),
    lines: all.flatMap((parts) => parts.lines),
    polygons: all.flatMap((parts) => parts.polygons),
  };
}

export function partsOf(geometry: Geometry): Parts {
  switch (geometry.type) {
    case 'Point':
      return { ...noParts(), points: [geometry.coordinates] };
    case 'MultiPoint':
      return { ...noParts(), points: geometry.coordinates };
    case 'LineString':
      return { ...noParts(), lines: [geometry.coordinates] };
    case 'MultiLineString':
      return { ...noParts(), lines: geometry.coordinates };
    case 'Polygon':
      return { ...noParts(), polygons: [geometry.coordinates] };
    case 'MultiPolygon':
      return { ...noParts(), polygons: geometry.coordinates };
    case 'GeometryCollection':
      return joinParts(geometry.geometries.map(partsOf));
  }
}

export function multiPolygon(coordinates: PolygonRings[]): MultiPolygon {
  return { type: 'MultiPolygon', coordinates };
}

export function multiLine(coordinates: Position[][]): MultiLineString {
  return { type: 'MultiLineString', coordinates };
}

/** The plainest geometry that holds the parts, or null when there are none. */
export function geometryOf({ points, lines, polygons }: Parts): Geometry | null {
  const members: Geometry[] = [];
  if (points.length === 1) members.push({ type: 'Point', coordinates: at(points, 0) });
  if (points.length > 1) members.push({ type: 'MultiPoint', coordinates: points });
  if (lines.length === 1) members.push({ type: 'LineString', coordinates: at(lines, 0) });
  if (lines.length > 1) members.push(multiLine(lines));
  if (polygons.length === 1) members.push({ type: 'Polygon', coordinates: at(polygons, 0) });
  if (polygons.length > 1) members.push(multiPolygon(polygons));
  if (members.length > 1) return { type: 'GeometryCollection', geometries: members };
  return members[0] ?? null;
}

/** Every run of positions: the points as one, then each line and each ring. */
export function pathsOf({ points, lines, polygons }: Parts): Position[][] {
  // Every feature of every file passes here several times, and `flat` is slow.
  const paths = [points, ...lines];
  for (const rings of polygons) for (const ring of rings) paths.push(ring);
  return paths;
}

export function mapPositions(parts: Parts, move: (position: Position) => Position): Parts {
  return {
    points: parts.points.map(move),
    lines: parts.lines.map((line) => line.map(move)),
    polygons: parts.polygons.map((rings) => rings.map((ring) => ring.map(move))),
  };
}

/** The point itself, or the first vertex of a line or outline. */
export function startOf(geometry: Geometry): Position {
  const { points, lines, polygons } = partsOf(geometry);
  return at([points, ...lines, ...polygons.flat()].flat(), 0);
}

export const withoutHoles = ({ coordinates }: MultiPolygon) =>
  multiPolygon(coordinates.map((rings) => rings.slice(0, 1)));
