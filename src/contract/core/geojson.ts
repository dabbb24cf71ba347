import { z } from 'zod';
import { multiLine, multiPolygon } from '../../domain/geometry/parts';
import type { Geometry, MultiLineString, MultiPolygon } from '../../domain/geometry/types';
import { between } from './fields';

export const longitude = between(-180, 180);
export const latitude = between(-90, 90);

const MOST_VERTICES = 100_000;
export const position = z
  .tuple([longitude, latitude], z.number())
  .transform(([x, y]): [number, number] => [x, y]);
const line = z.array(position).min(2, 'A line needs at least two points').max(MOST_VERTICES);
const rings = z
  .array(z.array(position).min(3, 'A polygon needs at least three corners').max(MOST_VERTICES))
  .min(1);

const NO_POLYGON = 'Please draw at least one polygon on map.';
const NO_LINE = 'Please draw at least one line on map.';

export const givenPoint = z.object({ type: z.literal('Point'), coordinates: position });

export const givenArea = z
  .discriminatedUnion(
    'type',
    [
      z.object({ type: z.literal('Polygon'), coordinates: rings }),
      z.object({ type: z.literal('MultiPolygon'), coordinates: z.array(rings).min(1, NO_POLYGON) }),
    ],
    NO_POLYGON,
  )
  .transform((given) =>
    multiPolygon(given.type === 'Polygon' ? [given.coordinates] : given.coordinates),
  );

export const givenLines = z
  .discriminatedUnion(
    'type',
    [
      z.object({ type: z.literal('LineString'), coordinates: line }),
      z.object({ type: z.literal('MultiLineString'), coordinates: z.array(line).min(1, NO_LINE) }),
    ],
    NO_LINE,
  )
  .transform((given) =>
    multiLine(given.type === 'LineString' ? [given.coordinates] : given.coordinates),
  );

/** Stored geometry was checked on its way in. Checking each vertex again would slow every layer. */
const stored = <G>(description: string) => z.any().describe(description) as z.ZodType<G, G>;

export const area = stored<MultiPolygon>('A GeoJSON MultiPolygon in WGS 84');
export const lines = stored<MultiLineString>('A GeoJSON MultiLineString in WGS 84');
export const geometry = stored<Geometry>('A GeoJSON geometry in WGS 84');
export const point = z.tuple([z.number(), z.number()]);
export const box = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .describe('West, south, east, north');

export function featureCollection<G extends z.ZodType, P extends z.ZodObject>(
  shape: G,
  properties: P,
) {
  return z.object({
    type: z.literal('FeatureCollection'),
    version: z.string(),
    removed: z.array(z.int()).optional().describe('Present when this holds only changes'),
    features: z.array(
      z.object({
        type: z.literal('Feature'),
        id: z.int(),
        geometry: shape,
        bbox: box.optional(),
        properties,
      }),
    ),
  });
}
