import { ClipType, type Paths64 } from 'clipper2-ts';
import { at } from '../arrays';
import { clipPaths, ringToPath, toPolygons, union } from './clip';
import { findCrossings } from './crossings';
import { closeRing, encloses, nestRings, signedArea, withoutRepeats } from './rings';
import type { PolygonRings, Position, Ring } from './types';

export const tidyRing = (ring: Ring): Ring => closeRing(withoutRepeats(ring));

/** Whatever a ring runs round, in either direction: both halves of a bow tie. */
const fill = (ring: Ring) => clipPaths(ClipType.Union, [ringToPath(ring)], []);

/**
 * Makes one polygon from a file valid. Its largest ring is taken as the shell if it encloses the
 * first, and a "hole" that lies clear of the shell becomes a part of its own.
 */
export function repairPolygon(given: PolygonRings): { parts: PolygonRings[]; repaired: boolean } {
  const rings = given.map(tidyRing).filter((ring) => ring.length >= 4);
  if (findCrossings(rings).length === 0) {
    const parts = nestRings(rings);
    return { parts, repaired: parts.length !== 1 || rings.length < given.length };
  }
  const largest = rings.reduce((a, b) =>
    Math.abs(signedArea(b)) > Math.abs(signedArea(a)) ? b : a,
  );
  const shell = encloses(largest, at(rings, 0)) ? largest : at(rings, 0);
  const [ground, others] = [fill(shell), rings.filter((ring) => ring !== shell).map(fill)];
  const isClear = (other: Paths64) => clipPaths(ClipType.Intersection, ground, other).length === 0;
  const holes = others.filter((other) => !isClear(other)).flat();
  const solid = [...ground, ...others.filter(isClear).flat()];
  const parts = toPolygons(clipPaths(ClipType.Difference, solid, holes));
  return { parts, repaired: true };
}

/** Places that keep polygons from being one valid area, to be pointed out on the map. */
export function findFaults(polygons: readonly PolygonRings[]): Position[] {
  const tidy = polygons.map((rings) => rings.map(tidyRing));
  const rings = tidy.flat();
  const flat = rings.filter((ring) => ring.length < 4).flatMap((ring) => ring.slice(0, 1));
  const crossings = [...flat, ...findCrossings(rings)];
  if (crossings.length > 0) return crossings;
  const shellOf = (all: PolygonRings[]) =>
    new Map(all.flatMap((polygon) => polygon.map((ring) => [ring, polygon[0]])));
  const [claimed, actual] = [shellOf(tidy), shellOf(nestRings(rings))];
  return rings.filter((ring) => claimed.get(ring) !== actual.get(ring)).map((ring) => at(ring, 0));
}

/** Valid polygons as one area: the same ones, unless some of them overlap. */
export function mergeOverlaps(polygons: PolygonRings[]): PolygonRings[] {
  return polygons.length > 1 && findFaults(polygons).length > 0 ? union(polygons) : polygons;
}
