import { sql } from 'kysely';
import type { Box } from '../../../domain/geometry/types';
import { overlapsBox } from '../../db/conditions';
import { touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import type { Write } from '../../records/write';

/**
 * Redrawing a block or a line must not change where it was treated before. A point that is moved
 * was put in the wrong place, so its past moves with it.
 */
export async function keepFormerShape({ trx, now }: Write, id: number, geometry: Uint8Array) {
  const site = await trx
    .selectFrom('sites')
    .select(['geometry', 'west', 'south', 'east', 'north'])
    .where('id', '=', id)
    .where('kind', '<>', 'point')
    .where(
      sql<boolean>`exists (select 1 from operations where site_id = ${id} and kind = 'treatment')`,
    )
    .executeTakeFirst();
  if (!site || Buffer.compare(site.geometry, geometry) === 0) return;
  await trx
    .insertInto('formerShapes')
    .values({ ...site, siteId: id, replacedAt: now })
    .execute();
}

/** In a query of operations and their sites: the site as it was when the operation began. */
export const SHAPE_THEN = sql<Uint8Array | null>`coalesce(
  (select geometry from former_shapes
    where former_shapes.site_id = operations.site_id and replaced_at > operations.started_at
    order by replaced_at, former_shapes.id limit 1),
  sites.geometry)`;

/** The ids of the sites that may touch a box, or once did. */
export const sitesEverIn = (db: Db, box: Box) =>
  sql`select id from sites where ${touchesBox(db, 'sites', box)}
    union select site_id from former_shapes where ${overlapsBox(box)}`;
