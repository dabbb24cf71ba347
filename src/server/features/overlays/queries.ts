import type { Overlay } from '../../../contract/overlays';
import { growBox } from '../../../domain/geometry/box';
import type { Box } from '../../../domain/geometry/types';
import { fromWkb } from '../../../domain/geometry/wkb';
import { DRIFT_METRES } from '../../../domain/treatment/treatment-area';
import { METRES_PER_FOOT } from '../../../domain/units';
import { withBox } from '../../db/columns';
import { touchesBox } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { found } from '../../records/refusal';
import { userName } from '../../records/names';
import { isPublished } from '../imports/queries';

export function selectOverlays(db: Db) {
  return db
    .selectFrom('overlays')
    .leftJoin('importBatches', 'importBatches.id', 'overlays.importBatchId')
    .leftJoin('uploads', 'uploads.id', 'importBatches.uploadId')
    .select(['overlays.id', 'version', 'overlays.name', 'isExclusion', 'bufferFeet', 'active'])
    .select(['locked', 'featureCount', 'west', 'south', 'east', 'north', 'overlays.createdAt'])
    .select(['uploads.name as fileName', userName('overlays.createdBy').as('createdBy')])
    .where(isPublished('overlays'));
}

export async function readOverlay(db: Db, id: number): Promise<Overlay> {
  return withBox(
    found(await selectOverlays(db).where('overlays.id', '=', id).executeTakeFirst(), 'overlay', id),
  );
}

function activeShapes(db: Db) {
  return db
    .selectFrom('overlayFeatures')
    .innerJoin('overlays', 'overlays.id', 'overlayFeatures.overlayId')
    .where('overlays.active', '=', true)
    .where(isPublished('overlays'));
}

export async function readOverlayShapes(db: Db, exclusionsTouching?: Box) {
  let query = activeShapes(db)
    .select(['overlayFeatures.id', 'overlayFeatures.name', 'geometry', 'overlayId', 'isExclusion'])
    .select([
      'overlays.name as overlayName',
      'overlays.bufferFeet',
      'overlayFeatures.bufferFeet as ownFeet',
    ])
    .orderBy('overlayFeatures.id');
  if (exclusionsTouching) {
    query = query
      .where('isExclusion', '=', true)
      .where(touchesBox(db, 'overlayFeatures', exclusionsTouching));
  }
  return (await query.execute()).map(({ ownFeet, ...row }) => ({
    ...row,
    geometry: fromWkb(row.geometry),
    bufferFeet: Math.max(row.bufferFeet, ownFeet),
  }));
}

/** Every exclusion that could reach a box, given its own buffer and the feet that will be added. */
export async function exclusionsNear(db: Db, box: Box, moreFeet: number) {
  const widest = await activeShapes(db)
    .select((eb) => [
      eb.fn.max<number | null>('overlays.bufferFeet').as('overlay'),
      eb.fn.max<number | null>('overlayFeatures.bufferFeet').as('own'),
    ])
    .where('isExclusion', '=', true)
    .executeTakeFirstOrThrow();
  const feet = Math.max(widest.overlay ?? 0, widest.own ?? 0) + moreFeet;
  return readOverlayShapes(db, growBox(box, feet * METRES_PER_FOOT + DRIFT_METRES));
}

/** Text that changes whenever the exclusions in force do. */
export async function exclusionsSignature(db: Db): Promise<string> {
  const rows = await selectOverlays(db)
    .where('isExclusion', '=', true)
    .where('active', '=', true)
    .orderBy('overlays.id')
    .execute();
  return rows.map(({ id, version }) => `${id}.${version}`).join();
}
