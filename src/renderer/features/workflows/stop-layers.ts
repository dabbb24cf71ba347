import { useEffect, useMemo } from 'react';
import { boxOfPaths } from '../../../domain/geometry/box';
import type { Geometry, Position } from '../../../domain/geometry/types';
import { type Layer, shapes } from '../../map/layer';
import { COLOURS, labelStyle, routeHighlight } from '../../map/paint';
import { roomyBox } from '../../map/side-map';
import { useWorkspace } from '../../map/workspace/context';

export interface Placed {
  position: Position;
  visit?: unknown;
}

/** Past this, numbered discs would bury one another while the whole workflow is in view. */
const MOST_NUMBERED = 60;

export const boxOfStops = (stops: Placed[]) => boxOfPaths([stops.map(({ position }) => position)]);

function layersOf(stops: Placed[], isOverSites: boolean): Layer[] {
  const path: Geometry = {
    type: 'MultiLineString',
    coordinates: [stops.map(({ position }) => position)],
  };
  const marks = stops.map(({ position, visit }, index) => ({
    geometry: { type: 'Point' as const, coordinates: position },
    text: String(index + 1),
    fill: visit ? COLOURS.white : isOverSites ? COLOURS.highlight : COLOURS.sketch,
    ink: visit || isOverSites ? COLOURS.sketch : COLOURS.white,
  }));
  const isCrowded = stops.length > MOST_NUMBERED;
  // A site's own marker is drawn on top, so its disc has to show around it.
  const radius = isOverSites ? 17 : isCrowded ? 4 : 10;
  return [
    ...(stops.length > 1 ? routeHighlight('workflow-path', path) : []),
    shapes('workflow-stops', marks, ({ fill, ink }) => ({ fill, line: ink, width: 1.5, radius })),
    shapes('workflow-numbers', marks, ({ text, fill, ink }) => {
      const label = labelStyle(text, { isDark: false }, isOverSites ? 16 : 11);
      return isCrowded || isOverSites
        ? { label: { ...label, isBelow: true, zooms: [isCrowded ? 14 : 0, 99] } }
        : { label: { ...label, colour: ink, halo: fill } };
    }),
  ];
}

/** The stops, numbered and joined in order. A visited one is white. */
export const useStopLayers = (stops: Placed[], { isOverSites = false } = {}) =>
  useMemo(() => layersOf(stops, isOverSites), [stops, isOverSites]);

/** Brings the stops into view on the main map. It goes again only if their bounds change. */
export function useGoTo(stops: Placed[]): void {
  const [{ fit }, [west, south, east, north]] = [useWorkspace(), boxOfStops(stops)];
  useEffect(() => {
    const box = roomyBox([west, south, east, north]);
    if (box) fit(box);
  }, [fit, west, south, east, north]);
}
