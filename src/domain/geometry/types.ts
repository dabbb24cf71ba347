/** Longitude and latitude in WGS 84 degrees. Edges are straight in these coordinates. */
export type Position = [number, number];
/** Closed: the last position repeats the first. */
export type Ring = Position[];
/** A shell, then its holes. */
export type PolygonRings = Ring[];
export type Box = [west: number, south: number, east: number, north: number];

export interface Point {
  type: 'Point';
  coordinates: Position;
}
export interface MultiLineString {
  type: 'MultiLineString';
  coordinates: Position[][];
}
export interface MultiPolygon {
  type: 'MultiPolygon';
  coordinates: PolygonRings[];
}

export type Geometry =
  | Point
  | { type: 'MultiPoint'; coordinates: Position[] }
  | { type: 'LineString'; coordinates: Position[] }
  | MultiLineString
  | { type: 'Polygon'; coordinates: PolygonRings }
  | MultiPolygon
  | { type: 'GeometryCollection'; geometries: Geometry[] };
