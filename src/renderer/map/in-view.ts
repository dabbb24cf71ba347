import type { View } from '../../contract/map-state';
import { RADIANS } from '../../domain/geometry/measure';
import { pixelsPerDegree } from './shape-styles';

/** About 250 m. A box on this grid stays the same through small moves of the map. */
const STEPS_A_DEGREE = 400;

/** A box that covers the window at a view, as a layer's `box` filter. */
export function boxInView({ longitude, latitude, zoom }: View): string {
  const across = innerWidth / 2 / pixelsPerDegree(zoom);
  const up = (innerHeight / 2 / pixelsPerDegree(zoom)) * Math.cos(latitude * RADIANS);
  return [
    ...[longitude - across, latitude - up].map((edge) => Math.floor(edge * STEPS_A_DEGREE)),
    ...[longitude + across, latitude + up].map((edge) => Math.ceil(edge * STEPS_A_DEGREE)),
  ]
    .map((steps) => steps / STEPS_A_DEGREE)
    .join();
}
