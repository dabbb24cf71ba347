import type { Overlay, OverlayInput } from '../../../contract/overlays';
import { boxAround } from '../../../domain/geometry/box';
import { boxColumns, nameColumns, withBox } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import type { Db, Spatial } from '../../db/tables';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import type { Write } from '../../records/write';
import { readOverlay } from './queries';

export type OverlayShape = Spatial & { name: string; bufferFeet: number };

const audited = auditor('overlay', readOverlay, (overlay) =>
  pickFields(overlay, ['name', 'isExclusion', 'bufferFeet', 'active', 'featureCount', 'fileName']),
);

const columnsOf = (input: OverlayInput) => ({
  ...nameColumns(input.name),
  ...pickFields(input, ['isExclusion', 'bufferFeet', 'active']),
});

/** An overlay is added in steps, so that its shapes can be written a chunk at a time. */
export async function beginOverlay(
  { trx, actor, now }: Write,
  input: OverlayInput,
  shapes: OverlayShape[],
  importBatchId: number | null,
): Promise<number> {
  const box = boxColumns(boxAround(shapes.map((shape) => withBox(shape).box)));
  const { id } = await trx
    .insertInto('overlays')
    .values({
      ...columnsOf(input),
      ...box,
      featureCount: shapes.length,
      importBatchId,
      createdAt: now,
      createdBy: actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export function addOverlayShapes(
  { trx }: Write,
  overlayId: number,
  shapes: OverlayShape[],
): Promise<void> {
  return insertMany(
    trx,
    'overlayFeatures',
    shapes.map((shape) => ({ ...shape, overlayId })),
  );
}

export const finishOverlay = (write: Write, id: number) => audited(write, 'created', id);

export async function updateOverlay(
  write: Write,
  id: number,
  input: OverlayInput & { version: number },
): Promise<Overlay> {
  const { trx } = write;
  await lockRows(trx, 'overlays', [id]);
  const before = await readOverlay(trx, id);
  await checkVersion(trx, 'overlay', before, input.version);
  await trx
    .updateTable('overlays')
    .set({ ...columnsOf(input), version: before.version + 1 })
    .where('id', '=', id)
    .execute();
  return audited(write, 'edited', before);
}

export async function removeOverlaysOfBatches(trx: Db, batchIds: number[]): Promise<void> {
  await trx.deleteFrom('overlays').where(isOneOf('importBatchId', batchIds)).execute();
}
