import { boxCovers } from '../../domain/geometry/box';
import { metresPerDegree } from '../../domain/geometry/measure';
import type { Box } from '../../domain/geometry/types';
import { pixelsPerDegree } from './shape-styles';

/** What a map has in view. */
export interface Frame {
  box: Box;
  zoom: number;
}

const MARGIN = 0.2;

export const metresPerPixel = (latitude: number, zoom: number) =>
  metresPerDegree(latitude).east / pixelsPerDegree(zoom);

/** Crowds are drawn a little beyond the view, so that a pan does not uncover bare ground. */
export function margined([west, south, east, north]: Box): Box {
  const [across, up] = [(east - west) * MARGIN, (north - south) * MARGIN];
  return [west - across, south - up, east + across, north + up];
}

/** Whether what was drawn for one frame will do for another, while the map is still moving. */
export const stillServes = (drawn: Frame, now: Frame) =>
  Math.floor(2 * drawn.zoom) === Math.floor(2 * now.zoom) &&
  boxCovers(margined(drawn.box), now.box);
