import { boxOf, growBox, indexByBox } from '../../domain/geometry/box';
import { distanceToPath } from '../../domain/geometry/measure';
import { partsOf } from '../../domain/geometry/parts';
import { covers } from '../../domain/geometry/rings';
import type { Box } from '../../domain/geometry/types';
import type { Shaped } from './layer';
import type { Pointer } from './tool';

const indexes = new WeakMap<readonly Shaped[], (box: Box) => Shaped[]>();

/**
 * The features under the pointer, topmost first. Geometry answers this rather than the graphics
 * card, which finds only what is uppermost and stalls a frame to do it.
 */
export function featuresAt<F extends Shaped>(
  features: readonly F[],
  { position, reachMetres }: Pointer,
): F[] {
  const near =
    indexes.get(features) ?? indexByBox<Shaped>(features, (feature) => boxOf(feature.geometry));
  indexes.set(features, near);
  const candidates = near(growBox([...position, ...position], reachMetres)) as F[];
  return candidates.reverse().filter(({ geometry }) => {
    const { points, lines, polygons } = partsOf(geometry);
    const paths = [...points.map((point) => [point, point]), ...lines];
    return (
      covers(polygons, position) ||
      paths.some((path) => distanceToPath(position, path) <= reachMetres)
    );
  });
}
