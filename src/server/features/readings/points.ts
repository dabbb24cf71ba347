import type { Box, Position } from '../../../domain/geometry/types';

/** A layer whose usual contents move with the calendar. It is read afresh, and never by changes. */
export function pointsOf<Row extends { id: number; position: Position; bbox?: Box }, Properties>(
  now: string,
  rows: Row[],
  propertiesOf: (row: Row) => Properties,
) {
  return {
    type: 'FeatureCollection' as const,
    version: now,
    features: rows.map((row) => ({
      type: 'Feature' as const,
      id: row.id,
      geometry: { type: 'Point' as const, coordinates: row.position },
      bbox: row.bbox,
      properties: propertiesOf(row),
    })),
  };
}
