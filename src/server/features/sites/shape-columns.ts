import { lengthMetres, squareMetres } from '../../../domain/geometry/measure';
import { partsOf } from '../../../domain/geometry/parts';
import type { Geometry } from '../../../domain/geometry/types';
import type { Placement } from '../../../domain/zones';
import { geometryColumns } from '../../db/columns';

/** Every column of a site that follows from its geometry. */
export function shapeColumns(geometry: Geometry, { zone, subZone }: Placement) {
  const { points, lines, polygons } = partsOf(geometry);
  return {
    ...geometryColumns(geometry),
    zoneId: zone?.id ?? null,
    subZoneId: subZone?.id ?? null,
    partCount: points.length + lines.length + polygons.length,
    areaSquareMetres: squareMetres(polygons),
    lengthMetres: lengthMetres(lines),
  };
}
