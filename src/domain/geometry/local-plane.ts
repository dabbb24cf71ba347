import { ECCENTRICITY_SQUARED, EQUATOR_RADIUS, RADIANS } from './measure';
import { closeRing } from './rings';
import type { Position } from './types';

export interface LocalPlane {
  /** Metres east and north of the origin. */
  toMetres: (position: Position) => Position;
  toPosition: (metres: Position) => Position;
}

const POLAR_SQUEEZE = 1 - ECCENTRICITY_SQUARED;

const normalRadius = (sine: number) =>
  EQUATOR_RADIUS / Math.sqrt(1 - ECCENTRICITY_SQUARED * sine * sine);

/**
 * The plane that touches the ellipsoid at the origin. Dropping points straight onto it can only
 * bring them closer together (by 3 cm a kilometre, 50 km out), so a buffer laid out in the plane
 * is never short on the ground.
 */
export function localPlane([longitude, latitude]: Position): LocalPlane {
  const sin0 = Math.sin(latitude * RADIANS);
  const cos0 = Math.cos(latitude * RADIANS);
  // Earth-centred axes, turned so that x lies in the origin's meridian.
  const x0 = normalRadius(sin0) * cos0;
  const z0 = normalRadius(sin0) * POLAR_SQUEEZE * sin0;
  return {
    toMetres(position) {
      const sine = Math.sin(position[1] * RADIANS);
      const fromAxis = normalRadius(sine) * Math.cos(position[1] * RADIANS);
      const angle = (position[0] - longitude) * RADIANS;
      const z = normalRadius(sine) * POLAR_SQUEEZE * sine;
      return [
        fromAxis * Math.sin(angle),
        (z - z0) * cos0 - (fromAxis * Math.cos(angle) - x0) * sin0,
      ];
    },
    toPosition([east, north]) {
      const planeX = x0 - north * sin0;
      const planeZ = z0 + north * cos0;
      // The ellipsoid lies below the plane by the small root of a·h² + 2b·h + c = 0.
      const a = cos0 * cos0 + (sin0 * sin0) / POLAR_SQUEEZE;
      const b = planeX * cos0 + (planeZ * sin0) / POLAR_SQUEEZE;
      const c = planeX ** 2 + east ** 2 + planeZ ** 2 / POLAR_SQUEEZE - EQUATOR_RADIUS ** 2;
      const height = -c / (b + Math.sqrt(b * b - a * c));
      const x = planeX + height * cos0;
      const z = planeZ + height * sin0;
      return [
        longitude + Math.atan(east / x) / RADIANS,
        Math.atan(z / (POLAR_SQUEEZE * Math.sqrt(x * x + east * east))) / RADIANS,
      ];
    },
  };
}

/** A circle on the ground, as a closed ring. */
export function ringAround(centre: Position, metres: number, sides: number): Position[] {
  const { toPosition } = localPlane(centre);
  const angles = Array.from({ length: sides }, (_, side) => (2 * Math.PI * side) / sides);
  return closeRing(
    angles.map((angle) => toPosition([metres * Math.cos(angle), metres * Math.sin(angle)])),
  );
}
