import type { Layer } from '@deck.gl/core';
import type { Geometry } from '../../domain/geometry/types';
import { METRES_PER_FOOT } from '../../domain/units';
import { COLOURS, rgba, shapes } from './paint';
import type { LegendItem } from './registry';

export const EXCLUSION_LEGEND: LegendItem = {
  label: 'Exclusion and its buffer',
  shape: 'area',
  fill: COLOURS.exclusion,
  line: COLOURS.exclusion,
};

/** Exclusions, each inside a halo as wide on the ground as its buffer. */
export function exclusionLayers(
  id: string,
  features: { geometry: Geometry; properties: { bufferFeet: number } }[],
): Layer[] {
  const halo = rgba(COLOURS.exclusion, 0.2);
  const isPoint = (geometry: { type: string }) => geometry.type.endsWith('Point');
  return [
    shapes(`${id}-buffers`, features, {
      lineWidthUnits: 'meters',
      pointRadiusUnits: 'meters',
      lineCapRounded: true,
      getFillColor: halo,
      getLineColor: halo,
      getPointRadius: ({ properties }) => properties.bufferFeet * METRES_PER_FOOT,
      getLineWidth: ({ geometry, properties }) =>
        isPoint(geometry) ? 0 : 2 * properties.bufferFeet * METRES_PER_FOOT,
    }),
    shapes(id, features, {
      getFillColor: ({ geometry }) => rgba(COLOURS.exclusion, isPoint(geometry) ? 1 : 0.22),
      getLineColor: ({ geometry }) => rgba(isPoint(geometry) ? COLOURS.white : COLOURS.exclusion),
      getLineWidth: 1.2,
      getPointRadius: 3.5,
    }),
  ];
}
