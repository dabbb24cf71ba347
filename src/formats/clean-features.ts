import { geometryOf, mapPositions, type Parts, pathsOf } from '../domain/geometry/parts';
import { repairPolygon } from '../domain/geometry/repair';
import { samePosition } from '../domain/geometry/rings';
import type { Position } from '../domain/geometry/types';
import { InputError } from '../domain/input-error';
import { count, nameSome } from '../domain/text';
import { reprojectionFrom } from './crs/reproject';
import type { Feature, RawFeature } from './format';

const isOnEarth = (position: Position) =>
  Math.abs(position[0]) <= 180 && Math.abs(position[1]) <= 90;

const strayPosition = (parts: Parts) =>
  pathsOf(parts)
    .find((path) => !path.every(isOnEarth))
    ?.find((position) => !isOnEarth(position));

export function fitsDegrees(features: Iterable<RawFeature>): boolean {
  for (const { parts } of features) if (strayPosition(parts)) return false;
  return true;
}

function repair(parts: Parts): { parts: Parts; repaired: boolean } {
  const hasLength = (line: Position[]) => line.some((p) => line[0] && !samePosition(p, line[0]));
  const lines = parts.lines.filter(hasLength);
  // A line that never moves still marks a place.
  const stills = parts.lines.filter((line) => !hasLength(line)).flatMap((line) => line.slice(0, 1));
  const polygons = parts.polygons.map(repairPolygon);
  return {
    parts: {
      points: [...parts.points, ...stills],
      lines,
      polygons: polygons.flatMap((p) => p.parts),
    },
    repaired: stills.length > 0 || polygons.some((polygon) => polygon.repaired),
  };
}

/** Brings features into WGS 84 with valid rings, noting each one that is changed or left out. */
export function* cleanFeatures(
  raw: Iterable<RawFeature>,
  crs: string,
  notes: string[],
): Generator<Feature & { number: number }> {
  const { move, notes: own } = reprojectionFrom(crs);
  notes.push(...own);
  const shapeless: number[] = [];
  const repaired: number[] = [];
  let number = 0;
  for (const { parts, properties } of raw) {
    number++;
    const finite = (position: Position) => Number.isFinite(position[0] + position[1]);
    if (!pathsOf(parts).every((path) => path.every(finite))) {
      throw new InputError(`feature ${number} has a coordinate that is not a number`);
    }
    const moved = move ? mapPositions(parts, move) : parts;
    const stray = strayPosition(moved);
    if (stray) {
      throw new InputError(
        `feature ${number} lies at ${stray.join(', ')}, which is not a longitude and a latitude`,
        { needs: 'crs' },
      );
    }
    const mended = repair(moved);
    const geometry = geometryOf(mended.parts);
    if (!geometry) shapeless.push(number);
    else {
      yield { number, geometry, properties };
      if (mended.repaired) repaired.push(number);
    }
  }
  if (shapeless.length > 0) {
    notes.push(
      `Left out ${count(shapeless.length, 'record')} with no shape (number ${nameSome(shapeless)}).`,
    );
  }
  if (repaired.length > 0) {
    notes.push(
      `Repaired ${count(repaired.length, 'invalid shape')} (number ${nameSome(repaired)}).`,
    );
  }
}
