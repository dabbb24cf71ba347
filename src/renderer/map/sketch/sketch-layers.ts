import type { Layer } from '@deck.gl/core';
import { ScatterplotLayer, TextLayer } from '@deck.gl/layers';
import type { Position } from '../../../domain/geometry/types';
import { COLOURS, rgba, shapes } from '../paint';
import type { Drawn } from './sketch';

interface Picture {
  geometry: Drawn | null;
  /** The outline being drawn, up to the pointer. */
  trail: Position[];
  vertices: Position[];
  midpoints: Position[];
  faults: Position[];
}

function dots(id: string, data: Position[], radius: number, fill: string, line: string): Layer {
  return new ScatterplotLayer<Position>({
    id,
    data,
    getPosition: (position) => position,
    radiusUnits: 'pixels',
    lineWidthUnits: 'pixels',
    stroked: true,
    getRadius: radius,
    getLineWidth: 1.5,
    getFillColor: rgba(fill),
    getLineColor: rgba(line),
  });
}

/** The shape being edited has layers of its own, so that the district's are never rebuilt for it. */
export function sketchLayers(
  { geometry, trail, vertices, midpoints, faults }: Picture,
  isDark: boolean,
): Layer[] {
  const ink = isDark ? '#7fd6cd' : COLOURS.sketch;
  const paint = {
    getFillColor: rgba(COLOURS.blockFill, 0.35),
    getLineColor: rgba(ink),
    getLineWidth: 2.5,
  };
  return [
    shapes('sketch', geometry ?? [], paint),
    shapes(
      'sketch-trail',
      trail.length > 1 ? { type: 'LineString', coordinates: trail } : [],
      paint,
    ),
    dots('sketch-midpoints', midpoints, 2.5, ink, COLOURS.white),
    dots('sketch-vertices', vertices, 4.5, COLOURS.white, COLOURS.sketch),
    dots('sketch-faults', faults, 11, COLOURS.exclusion, COLOURS.white),
    new TextLayer<Position>({
      id: 'sketch-fault-marks',
      data: faults,
      getPosition: (position) => position,
      getText: () => '!',
      characterSet: ['!'],
      fontFamily: 'sans-serif',
      fontWeight: 700,
      getSize: 15,
      getColor: rgba(COLOURS.white),
    }),
  ];
}
