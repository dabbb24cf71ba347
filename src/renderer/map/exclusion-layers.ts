import { ringAround } from '../../domain/geometry/local-plane';
import { geometryOf, multiPolygon, partsOf } from '../../domain/geometry/parts';
import type { Geometry } from '../../domain/geometry/types';
import { METRES_PER_FOOT } from '../../domain/units';
import { type Layer, shapes, type Style } from './layer';
import { COLOURS, faded } from './paint';
import type { LegendItem } from './registry';
import { BAND_OPACITY } from './shape-styles';

export const EXCLUSION_LEGEND: LegendItem = {
  label: 'Exclusion and its buffer',
  shape: 'area',
  fill: COLOURS.exclusion,
  line: COLOURS.exclusion,
};

interface Buffered {
  geometry: Geometry;
  properties: { bufferFeet: number };
}

const EXCLUSIONS = 'exclusions-';
const HALO = faded(COLOURS.exclusion, BAND_OPACITY);
const HALO_SIDES = 48;

/** A picture of the buffer. Cutting the true one for a county's streams would freeze the page. */
function halosOf({ geometry, properties }: Buffered): { geometry: Geometry; style: Style }[] {
  const metres = properties.bufferFeet * METRES_PER_FOOT;
  if (metres === 0) return [];
  const parts = partsOf(geometry);
  const discs = multiPolygon(parts.points.map((point) => [ringAround(point, metres, HALO_SIDES)]));
  const edges = geometryOf({ ...parts, points: [] });
  return [
    ...(parts.points.length > 0 ? [{ geometry: discs, style: { fill: HALO } }] : []),
    ...(edges
      ? [{ geometry: edges, style: { line: COLOURS.exclusion, widthMetres: 2 * metres } }]
      : []),
  ];
}

/** Exclusions, each inside a halo as wide on the ground as its buffer. */
export function exclusionLayers(id: string, features: Buffered[]): Layer[] {
  return [
    shapes(`${EXCLUSIONS}${id}-buffers`, features.flatMap(halosOf), ({ style }) => style),
    shapes(EXCLUSIONS + id, features, ({ geometry }) =>
      geometry.type.endsWith('Point')
        ? { fill: COLOURS.exclusion, line: COLOURS.white, radius: 3 }
        : { fill: faded(COLOURS.exclusion, 0.22), line: COLOURS.exclusion, width: 1.2 },
    ),
  ];
}

/** Exclusions go over everything, since nothing may hide one. */
export const exclusionsOnTop = (layers: Layer[]) =>
  layers.toSorted(
    (a, b) => Number(a.id.startsWith(EXCLUSIONS)) - Number(b.id.startsWith(EXCLUSIONS)),
  );
