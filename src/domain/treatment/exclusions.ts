import { bboxClip } from '@turf/bbox-clip';
import type { Paths64 } from 'clipper2-ts';
import { boxCovers, boxOf, growBox, indexByBox } from '../geometry/box';
import { grow, PADDING_METRES } from '../geometry/grow';
import { multiLine, multiPolygon, type Parts, partsOf } from '../geometry/parts';
import type { Box, Geometry } from '../geometry/types';
import { InputError } from '../input-error';
import { quoted } from '../text';
import { METRES_PER_FOOT } from '../units';

/** Five miles: past any label's or ordinance's distance. */
export const MOST_BUFFER_FEET = 26_400;

export interface Exclusion {
  name: string;
  geometry: Geometry;
  /** The distance to keep: already the largest of its own, the export's and the district's. */
  bufferFeet: number;
}

export interface GrownExclusion<E extends Exclusion> {
  exclusion: E;
  box: Box;
  /** Grown on first use, since most exclusions are near no block. */
  paths: () => Paths64;
}

/** Far smaller than the hemisphere at which a local plane folds over. */
const WIDEST_DEGREES = 30;

/** Drops what lies far away, such as the rest of a state-wide habitat layer. */
function partsWithin(box: Box, parts: Parts): Parts {
  const lines = partsOf(bboxClip(multiLine(parts.lines), box).geometry as Geometry).lines;
  const clipped = bboxClip(multiPolygon(parts.polygons), box).geometry as Geometry;
  return {
    points: parts.points,
    lines: lines.filter((line) => line.length > 1),
    polygons: partsOf(clipped).polygons.filter((rings) => rings.length > 0),
  };
}

const widthOf = (box: Box) => Math.max(box[2] - box[0], box[3] - box[1]);

function growExclusion(exclusion: Exclusion, metres: number, region: Box): Paths64 {
  const all = partsOf(exclusion.geometry);
  // A point or line has no area of its own, so without a distance it excludes nothing.
  const parts = metres > 0 ? all : { ...all, points: [], lines: [] };
  const own = boxOf(exclusion.geometry);
  const reach = growBox(region, metres + 1000);
  if (widthOf(own) < 1 || boxCovers(reach, own)) {
    if (widthOf(own) < WIDEST_DEGREES) return grow(parts, metres);
  } else if (Math.min(widthOf(own), widthOf(reach)) < WIDEST_DEGREES) {
    return grow(partsWithin(reach, parts), metres);
  }
  throw new InputError(
    `The exclusion ${quoted(exclusion.name)} spans too much of the globe to buffer.`,
  );
}

/** Finds the exclusions that can reach a box inside the region, each grown at most once. */
export function indexExclusions<E extends Exclusion>(
  exclusions: readonly E[],
  region: Box,
  extraFeet = 0,
): (box: Box) => GrownExclusion<E>[] {
  const grown = exclusions.map((exclusion): GrownExclusion<E> => {
    const metres = (exclusion.bufferFeet + extraFeet) * METRES_PER_FOOT;
    let paths: Paths64 | undefined;
    return {
      exclusion,
      box: growBox(boxOf(exclusion.geometry), metres + 2 * PADDING_METRES),
      paths: () => (paths ??= growExclusion(exclusion, metres, region)),
    };
  });
  return indexByBox(grown, (item) => item.box);
}

/** A point or line with no buffer: listed as an exclusion, yet protecting nothing. */
export function excludesNothing({ geometry, bufferFeet }: Exclusion): boolean {
  const { points, lines } = partsOf(geometry);
  return bufferFeet === 0 && points.length + lines.length > 0;
}
