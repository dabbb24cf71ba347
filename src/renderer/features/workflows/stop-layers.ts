import { useMemo } from 'react';
import { boxOfPaths } from '../../../domain/geometry/box';
import type { Geometry, Position } from '../../../domain/geometry/types';
import { type Layer, shapes } from '../../map/layer';
import { COLOURS, labelStyle } from '../../map/paint';

export interface Placed {
  position: Position;
  visit?: unknown;
}

/** Past this, numbered discs would bury one another while the whole workflow is in view. */
const MOST_NUMBERED = 60;

export const boxOfStops = (stops: Placed[]) => boxOfPaths([stops.map(({ position }) => position)]);

function layersOf(stops: Placed[]): Layer[] {
  const path: Geometry = {
    type: 'MultiLineString',
    coordinates: [stops.map(({ position }) => position)],
  };
  const marks = stops.map(({ position, visit }, index) => ({
    geometry: { type: 'Point' as const, coordinates: position },
    text: String(index + 1),
    isVisited: Boolean(visit),
  }));
  const isCrowded = stops.length > MOST_NUMBERED;
  const dots = shapes('workflow-stops', marks, ({ text, isVisited }) => {
    const [fill, ink] = isVisited
      ? [COLOURS.white, COLOURS.sketch]
      : [COLOURS.sketch, COLOURS.white];
    const label = labelStyle(text, { isDark: false });
    return {
      fill,
      line: ink,
      width: 1.5,
      radius: isCrowded ? 4 : 10,
      label: isCrowded
        ? { ...label, isBelow: true, zooms: [14, 99] }
        : { ...label, colour: ink, halo: fill },
    };
  });
  const style = { line: COLOURS.routeHighlight, width: 3 };
  return stops.length > 1 ? [shapes('workflow-path', path, style), dots] : [dots];
}

/** The stops, numbered and joined in order. A visited one is hollow. */
export const useStopLayers = (stops: Placed[]) => useMemo(() => layersOf(stops), [stops]);
