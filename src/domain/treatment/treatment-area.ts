import { sum, unique } from '../arrays';
import { boxOf, boxOfPaths, growBox, indexByBox } from '../geometry/box';
import { squareMetres } from '../geometry/measure';
import type { Position } from '../geometry/types';
import { count, nameSome, quoted } from '../text';
import { type Area, type Cut, cutBlocks } from './cut-blocks';
import { excludesNothing, type Exclusion } from './exclusions';
import { withFilledHoles } from './filled-holes';
import { markRoutes, type Stretch } from './mark-routes';

export interface NamedArea extends Area {
  name: string;
}

export interface NamedRoute {
  name: string;
  lines: Position[][];
}

export interface TreatmentInput<B, R, E> {
  blocks: B[];
  routes: R[];
  exclusions: E[];
  swathFeet: number;
  isAdulticide: boolean;
}

export interface TreatmentArea<B, R, E> {
  /** Only the blocks that have ground left. */
  pieces: Cut<B, E>['pieces'];
  routes: { route: R; stretches: Stretch[] }[];
  squareMetres: number;
  exclusionsUsed: E[];
  warnings: string[];
  /** Why no file may be made from this, if so. */
  refusal: string | null;
}

/** Spray drifts, so an unprotected hive matters even when it stands outside the block. */
export const DRIFT_METRES = 300;

const names = (items: { name: string }[]) => nameSome(items.map((item) => quoted(item.name)));

function unprotected<E extends Exclusion>(input: TreatmentInput<NamedArea, NamedRoute, E>): E[] {
  const near = indexByBox(input.exclusions.filter(excludesNothing), (item) => boxOf(item.geometry));
  const shapes = [
    ...input.blocks.map((block) => block.polygons.flat()),
    ...input.routes.map((route) => route.lines),
  ];
  return unique(shapes.flatMap((paths) => near(growBox(boxOfPaths(paths), DRIFT_METRES))));
}

/** What will be sprayed, with everything that the person exporting it should be told. */
export function treatmentArea<B extends NamedArea, R extends NamedRoute, E extends Exclusion>(
  input: TreatmentInput<B, R, E>,
): TreatmentArea<B, R, E> {
  const cut = cutBlocks(input.blocks, input.exclusions);
  const { marked, nearby } = markRoutes(input.routes, input.exclusions, input.swathFeet);
  const pieces = cut.pieces.filter((piece) => piece.polygons.length > 0);
  const warnings: string[] = [];
  let refusal: string | null = null;

  const emptied = cut.pieces.filter((piece) => piece.polygons.length === 0);
  if (emptied.length > 0) {
    warnings.push(
      `Nothing is left of ${names(emptied.map((piece) => piece.block))}: ` +
        'the ground is excluded, or belongs to a larger block.',
    );
  }
  const filled = withFilledHoles(cut.pieces);
  if (filled.length > 0)
    warnings.push(
      `Another block covers a hole in ${names(filled)}, so that ground will be sprayed.`,
    );
  const bare = unprotected(input);
  if (bare.length > 0) {
    const fault = `${count(bare.length, 'point or line exclusion')} nearby (${names(bare)}) would exclude nothing without a buffer`;
    if (input.isAdulticide) refusal = `${fault}, so set one before exporting an adulticide.`;
    else warnings.push(`${fault}.`);
  }
  const spraysRoute = marked.some(({ stretches }) => stretches.some((stretch) => stretch.spray));
  if (pieces.length === 0 && !spraysRoute) {
    refusal = 'No area is left to treat: the exclusions and their buffers cover all of it.';
  }
  return {
    pieces,
    routes: marked,
    squareMetres: sum(pieces.map((piece) => squareMetres(piece.polygons))),
    exclusionsUsed: unique([...cut.nearby, ...nearby]),
    warnings,
    refusal,
  };
}
