import { at } from '../../../domain/arrays';
import { multiLine, multiPolygon } from '../../../domain/geometry/parts';
import { between, closeRing, covers } from '../../../domain/geometry/rings';
import type { MultiLineString, MultiPolygon, Position } from '../../../domain/geometry/types';

/** A drawing, and the pure steps that change it. */

export type Drawn = MultiPolygon | MultiLineString;

export interface Sketch {
  type: Drawn['type'];
  /** A polygon is its shell and holes, not closed. A line is one path. */
  shapes: Position[][][];
  /** The outline being drawn, if any. */
  pen: { draws: 'shape' | 'hole'; points: Position[] } | null;
}

export interface Vertex {
  shape: number;
  path: number;
  index: number;
  position: Position;
}

const isArea = (sketch: Sketch) => sketch.type === 'MultiPolygon';
export const leastPoints = (sketch: Sketch) => (isArea(sketch) ? 3 : 2);

export function shapesOf(geometry: Drawn | null): Sketch['shapes'] {
  if (geometry?.type === 'MultiLineString') return geometry.coordinates.map((line) => [line]);
  return geometry?.coordinates.map((rings) => rings.map((ring) => ring.slice(0, -1))) ?? [];
}

export function geometryOf(sketch: Sketch): Drawn | null {
  if (sketch.shapes.length === 0) return null;
  return isArea(sketch)
    ? multiPolygon(sketch.shapes.map((paths) => paths.map(closeRing)))
    : multiLine(sketch.shapes.flat());
}

export function addPoint(sketch: Sketch, position: Position): Sketch {
  const { pen } = sketch;
  return pen ? { ...sketch, pen: { ...pen, points: [...pen.points, position] } } : sketch;
}

/** Turns the pen's outline into a shape, or a hole in the polygon where it began. */
export function liftPen(sketch: Sketch): Sketch {
  const { pen, shapes } = sketch;
  if (!pen || pen.points.length < leastPoints(sketch)) return sketch;
  if (pen.draws === 'shape' || shapes.length === 0)
    return { ...sketch, pen: null, shapes: [...shapes, [pen.points]] };
  const found = shapes.findIndex((paths) => covers([paths.map(closeRing)], at(pen.points, 0)));
  const owner = Math.max(0, found);
  return { ...sketch, pen: null, shapes: shapes.with(owner, [...at(shapes, owner), pen.points]) };
}

function changePath(
  sketch: Sketch,
  { shape, path }: Vertex,
  change: (points: Position[]) => Position[],
): Sketch {
  const paths = at(sketch.shapes, shape);
  const points = change(at(paths, path));
  if (points.length >= leastPoints(sketch))
    return { ...sketch, shapes: sketch.shapes.with(shape, paths.with(path, points)) };
  // A shell that is worn away takes its holes with it.
  const shapes =
    path === 0
      ? sketch.shapes.toSpliced(shape, 1)
      : sketch.shapes.with(shape, paths.toSpliced(path, 1));
  return { ...sketch, shapes };
}

export const moveVertex = (sketch: Sketch, vertex: Vertex) =>
  changePath(sketch, vertex, (points) => points.with(vertex.index, vertex.position));
export const insertVertex = (sketch: Sketch, vertex: Vertex) =>
  changePath(sketch, vertex, (points) => points.toSpliced(vertex.index, 0, vertex.position));
export const removeVertex = (sketch: Sketch, vertex: Vertex) =>
  changePath(sketch, vertex, (points) => points.toSpliced(vertex.index, 1));

/** The vertices that can be dragged, and the midpoints that become vertices when they are. */
export function handlesOf(sketch: Sketch): { vertices: Vertex[]; midpoints: Vertex[] } {
  const vertices = sketch.shapes.flatMap((paths, shape) =>
    paths.flatMap((points, path) =>
      points.map((position, index) => ({ shape, path, index, position })),
    ),
  );
  const midpoints = vertices.flatMap((vertex) => {
    const points = at(at(sketch.shapes, vertex.shape), vertex.path);
    const next = points[vertex.index + 1] ?? (isArea(sketch) ? points[0] : undefined);
    return next
      ? [{ ...vertex, index: vertex.index + 1, position: between(vertex.position, next, 0.5) }]
      : [];
  });
  return { vertices, midpoints };
}
