import { boxAround, boxOfPaths, indexByBox } from '../geometry/box';
import { toPaths } from '../geometry/clip';
import { squareMetres } from '../geometry/measure';
import type { PolygonRings } from '../geometry/types';
import { type Exclusion, indexExclusions } from './exclusions';
import { subtractCleanly } from './subtract';

export interface Area {
  polygons: PolygonRings[];
}

export interface Cut<B, E> {
  /** A piece for each block, in their order. A piece with no polygons has nothing left. */
  pieces: { block: B; polygons: PolygonRings[] }[];
  /** The exclusions that come within their buffer of a block's bounding box. */
  nearby: E[];
}

/**
 * The treatment area: the blocks less the exclusions grown by their buffers.
 *
 * Shared ground goes to the larger block. The other way round, a child block would leave a hole
 * in its parent, and a guidance unit would switch the spray off over it.
 */
export function cutBlocks<B extends Area, E extends Exclusion>(
  blocks: readonly B[],
  exclusions: readonly E[],
): Cut<B, E> {
  const prepared = blocks.map((block, order) => ({
    block,
    order,
    size: squareMetres(block.polygons),
    box: boxOfPaths(block.polygons.flat()),
    paths: toPaths(block.polygons),
  }));
  const blocksNear = indexByBox(prepared, (item) => item.box);
  const exclusionsNear = indexExclusions(exclusions, boxAround(prepared.map((item) => item.box)));
  const nearby = new Set<E>();

  const pieces = prepared.map(({ block, order, size, box, paths }) => {
    const rivals = blocksNear(box).filter(
      (other) => other.size > size || (other.size === size && other.order < order),
    );
    const grown = exclusionsNear(box);
    for (const { exclusion } of grown) nearby.add(exclusion);
    const taken = rivals.flatMap((other) => other.paths);
    const clips = [...taken, ...grown.flatMap((item) => item.paths())];
    return { block, polygons: subtractCleanly(paths, clips) };
  });
  return { pieces, nearby: exclusions.filter((exclusion) => nearby.has(exclusion)) };
}
