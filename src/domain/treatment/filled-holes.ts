import { boxOfPaths, indexByBox } from '../geometry/box';
import { difference, intersection } from '../geometry/clip';
import { squareMetres } from '../geometry/measure';
import type { Area } from './cut-blocks';

/** Less than this is two outlines rounded along one edge. */
const LEAST_SQUARE_METRES = 10;

/** The blocks with a hole that another block would spray, perhaps against their maker's intent. */
export function withFilledHoles<B extends Area>(pieces: (Area & { block: B })[]): B[] {
  const near = indexByBox(
    pieces.filter(({ polygons }) => polygons.length > 0),
    ({ polygons }) => boxOfPaths(polygons.flat()),
  );
  return pieces
    .map(({ block }) => block)
    .filter((block) => {
      const holes = block.polygons.flatMap((rings) => rings.slice(1));
      if (holes.length === 0) return false;
      const others = near(boxOfPaths(holes)).filter((piece) => piece.block !== block);
      if (others.length === 0) return false;
      const open = difference(
        holes.map((hole) => [hole]),
        block.polygons,
      );
      return (
        squareMetres(
          intersection(
            open,
            others.flatMap(({ polygons }) => polygons),
          ),
        ) > LEAST_SQUARE_METRES
      );
    });
}
