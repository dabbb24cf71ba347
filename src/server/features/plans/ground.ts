import type { Parts } from '../../../domain/geometry/parts';
import type { MultiLineString, MultiPolygon } from '../../../domain/geometry/types';
import type { Db } from '../../db/tables';
import { readBlockShapes } from '../blocks/queries';

/** Blocks and routes as one shape, with nothing cut out. */
export const groundOf = (
  blocks: { geometry: MultiPolygon }[],
  routes: { geometry: MultiLineString }[],
): Parts => ({
  points: [],
  lines: routes.flatMap(({ geometry }) => geometry.coordinates),
  polygons: blocks.flatMap(({ geometry }) => geometry.coordinates),
});

/** The ground that a plan has still to treat. */
export async function groundLeft(
  db: Db,
  plan: { blocks: { id: number; treated: boolean }[]; routes: { geometry: MultiLineString }[] },
): Promise<Parts> {
  const ids = plan.blocks.filter(({ treated }) => !treated).map(({ id }) => id);
  return groundOf(await readBlockShapes(db, { ids }), plan.routes);
}
