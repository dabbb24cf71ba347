import { sum } from './arrays';
import { boxOf, indexByBox } from './geometry/box';
import { intersection } from './geometry/clip';
import { squareMetres } from './geometry/measure';
import { type Parts, partsOf } from './geometry/parts';
import { covers } from './geometry/rings';
import type { Geometry, MultiPolygon } from './geometry/types';

export interface Zone {
  id: number;
  name: string;
  /** Set on a sub-zone. */
  parentId: number | null;
  geometry: MultiPolygon;
}

export interface Placement {
  zone: Zone | null;
  subZone: Zone | null;
  /** The other zones that the shape reaches into. */
  otherZones: Zone[];
  /** The district has zones, and the shape is in none: most likely a wrong coordinate. */
  outsideZones: boolean;
}

function shareIn(zone: Zone, { points, lines, polygons }: Parts): number {
  const area = zone.geometry.coordinates;
  if (polygons.length > 0) return Math.floor(squareMetres(intersection(polygons, area)));
  return sum([...points, ...lines.flat()].map((position) => Number(covers(area, position))));
}

/** Places shapes in the zone, and its sub-zone, that hold most of them. */
export function zonePlacer(zones: readonly Zone[]): (geometry: Geometry) => Placement {
  const near = indexByBox(zones, (zone) => boxOf(zone.geometry));
  return (geometry) => {
    const [parts, candidates] = [partsOf(geometry), near(boxOf(geometry))];
    const ranked = (parentId: number | null) =>
      candidates
        .filter((zone) => zone.parentId === parentId)
        .map((zone) => ({ zone, share: shareIn(zone, parts) }))
        .filter(({ share }) => share > 0)
        .sort((a, b) => b.share - a.share)
        .map(({ zone }) => zone);
    const [zone = null, ...otherZones] = ranked(null);
    const subZone = zone && (ranked(zone.id)[0] ?? null);
    return { zone, subZone, otherZones, outsideZones: !zone && zones.length > 0 };
  };
}
