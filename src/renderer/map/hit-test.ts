import { boxOf, growBox, indexByBox } from '../../domain/geometry/box';
import { distanceTo } from '../../domain/geometry/distance-to';
import { distanceMetres, nearestOnPath } from '../../domain/geometry/measure';
import { partsOf, pathsOf } from '../../domain/geometry/parts';
import type { Box, Position } from '../../domain/geometry/types';
import type { Shaped } from './layer';
import type { Pointer } from './tool';

const indexes = new WeakMap<readonly Shaped[], (box: Box) => Shaped[]>();

/** The features whose own boxes touch this one. */
export function featuresNear<F extends Shaped>(features: readonly F[], box: Box): F[] {
  const near =
    indexes.get(features) ?? indexByBox<Shaped>(features, (feature) => boxOf(feature.geometry));
  indexes.set(features, near);
  return near(box) as F[];
}

const reachOf = ({ position, reachMetres }: Pointer) =>
  growBox([...position, ...position], reachMetres);

/**
 * The features under the pointer, topmost first. Geometry answers this rather than the graphics
 * card, which finds only what is uppermost and stalls a frame to do it.
 */
export function featuresAt<F extends Shaped>(features: readonly F[], pointer: Pointer): F[] {
  return featuresNear(features, reachOf(pointer))
    .reverse()
    .filter(({ geometry }) => {
      const reach = geometry.type.endsWith('Polygon') ? 0 : pointer.reachMetres;
      return distanceTo(pointer.position, partsOf(geometry)) <= reach;
    });
}

/** The nearest corner or point within the pointer's reach, or else the nearest place on an edge. */
export function snap(
  pointer: Pointer,
  layers: readonly (readonly Shaped[])[],
  points: Position[] = [],
): Position | undefined {
  const { position, reachMetres } = pointer;
  const paths = layers
    .flatMap((features) => featuresNear(features, reachOf(pointer)))
    .flatMap(({ geometry }) =>
      pathsOf(partsOf(geometry)).map((path, i) => ({ path, isLine: i > 0 })),
    );
  const closest = (places: Position[]) =>
    places
      .map((place) => ({ place, metres: distanceMetres(position, place) }))
      .filter(({ metres }) => metres <= reachMetres)
      .sort((a, b) => a.metres - b.metres)[0]?.place;
  return (
    closest([...points, ...paths.flatMap(({ path }) => path)]) ??
    closest(paths.flatMap(({ path, isLine }) => (isLine ? [nearestOnPath(position, path)] : [])))
  );
}
