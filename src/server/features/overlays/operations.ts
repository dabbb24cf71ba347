import type { Overlay, OverlayInput } from '../../../contract/overlays';
import { boxAround } from '../../../domain/geometry/box';
import { whyNotChangeOverlay } from '../../../domain/rules/overlays';
import { nameSome } from '../../../domain/text';
import { boxColumns, nameColumns, withBox } from '../../db/columns';
import { isOneOf } from '../../db/conditions';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import type { Db, Spatial } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce } from '../../records/refusal';
import type { Write } from '../../records/write';
import { readOverlay } from './queries';

export type OverlayShape = Spatial & { name: string; bufferFeet: number };

const snapshot = (overlay: Overlay) =>
  pickFields(overlay, [
    'name',
    'isExclusion',
    'bufferFeet',
    'active',
    'locked',
    'featureCount',
    'fileName',
  ]);
const audited = auditor('overlay', readOverlay, snapshot);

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

async function claimOverlay({ trx }: Write, id: number, version: number): Promise<Overlay> {
  await lockRows(trx, 'overlays', [id]);
  const overlay = await readOverlay(trx, id);
  await checkVersion(trx, 'overlay', overlay, version);
  return overlay;
}

export async function updateOverlay(
  write: Write,
  id: number,
  input: OverlayInput & { version: number },
): Promise<Overlay> {
  const before = await claimOverlay(write, id, input.version);
  enforce(whyNotChangeOverlay(before));
  await write.trx
    .updateTable('overlays')
    .set({ ...columnsOf(input), version: before.version + 1 })
    .where('id', '=', id)
    .execute();
  return audited(write, 'edited', before);
}

export async function setOverlayLocked(
  write: Write,
  id: number,
  { locked, version }: { locked: boolean; version: number },
): Promise<Overlay> {
  const before = await claimOverlay(write, id, version);
  await write.trx
    .updateTable('overlays')
    .set({ locked, version: version + 1 })
    .where('id', '=', id)
    .execute();
  return audited(write, locked ? 'locked' : 'unlocked', before);
}

export async function deleteOverlay(write: Write, id: number, version: number): Promise<void> {
  const { trx } = write;
  const before = await claimOverlay(write, id, version);
  enforce(whyNotChangeOverlay(before));
  const files = await trx
    .selectFrom('exportExclusions')
    .innerJoin('overlayFeatures', 'overlayFeatures.id', 'overlayFeatureId')
    .innerJoin('exports', 'exports.id', 'exportId')
    .select('fileName')
    .distinct()
    .where('overlayId', '=', id)
    .execute();
  enforce(
    files.length > 0
      ? `It was cut from ${nameSome(
          files.map(({ fileName }) => fileName),
          3,
        )}, so it must be kept. Deactivate it instead.`
      : null,
  );
  await trx.deleteFrom('overlays').where('id', '=', id).execute();
  await audit(write, { entity: 'overlay', id, action: 'deleted', before: snapshot(before) });
}

export async function removeOverlaysOfBatches(trx: Db, batchIds: number[]): Promise<void> {
  await trx.deleteFrom('overlays').where(isOneOf('importBatchId', batchIds)).execute();
}
