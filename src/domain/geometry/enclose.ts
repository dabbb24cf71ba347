import { geometryOf, partsOf } from './parts';
import { repairPolygon } from './repair';
import type { Geometry, Position } from './types';

const isClosed = (line: Position[]) => line.length >= 4 && line[0]?.join() === line.at(-1)?.join();

/**
 * A fence traced round a farm is often saved as a line. This gives the ground that such lines
 * enclose in their place, or the same geometry if it has none.
 */
export function enclose(geometry: Geometry): Geometry {
  const { points, lines, polygons } = partsOf(geometry);
  if (!lines.some(isClosed)) return geometry;
  const traced = lines.map((line) => ({ line, ...(isClosed(line) && repairPolygon([line])) }));
  const parts = {
    points,
    // A repair can drop a spur that the line ran out along and back.
    lines: traced.filter(({ repaired }) => repaired !== false).map(({ line }) => line),
    polygons: [...polygons, ...traced.flatMap((item) => item.parts ?? [])],
  };
  return geometryOf(parts) ?? geometry;
}
