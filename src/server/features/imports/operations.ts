import { chunk } from '../../../domain/arrays';
import { mappingPurpose, type SavedMapping } from './queries';
import { isOneOf } from '../../db/conditions';
import type { Db } from '../../db/tables';
import { Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import type { ImportedRow, Origin } from './tables';

export async function openBatch({ trx, now }: Write, origin: Origin): Promise<number> {
  const values = { ...origin, touchedAt: now };
  return (
    await trx.insertInto('importBatches').values(values).returning('id').executeTakeFirstOrThrow()
  ).id;
}

/** Shows that the import is still alive, and with `publish` makes its rows visible. */
export async function touchBatch(
  { trx, now }: Write,
  id: number,
  { publish = false } = {},
): Promise<void> {
  const { numUpdatedRows } = await trx
    .updateTable('importBatches')
    .set({ touchedAt: now, publishedAt: publish ? now : null })
    .where('id', '=', id)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw new Refusal('blocked', 'The import stalled and was undone.');
}

export async function abandonedBatches(trx: Db, untouchedSince: string): Promise<number[]> {
  const unpublished = trx.selectFrom('importBatches').select('id').where('publishedAt', 'is', null);
  return (await unpublished.where('touchedAt', '<', untouchedSince).execute()).map(({ id }) => id);
}

export async function removeBatches(trx: Db, ids: number[]): Promise<void> {
  await trx.deleteFrom('importBatches').where(isOneOf('id', ids)).execute();
}

export async function rememberRows({ trx }: Write, rows: ImportedRow[]): Promise<void> {
  for (const part of chunk(rows, 500))
    await trx
      .insertInto('importedRows')
      .values(part)
      .onConflict((conflict) =>
        conflict.columns(['entity', 'sourceKey']).doUpdateSet((eb) => ({
          recordId: eb.ref('excluded.recordId'),
          recordVersion: eb.ref('excluded.recordVersion'),
          asRead: eb.ref('excluded.asRead'),
        })),
      )
      .execute();
}

export async function saveMapping(
  { trx }: Write,
  kind: string,
  saved: SavedMapping,
): Promise<void> {
  const mapping = JSON.stringify(saved);
  await trx
    .insertInto('columnMappings')
    .values({ purpose: mappingPurpose(kind), mapping })
    .onConflict((conflict) => conflict.column('purpose').doUpdateSet({ mapping }))
    .execute();
}

/** The file behind a finished import is kept for good. */
export async function removeUnusedUploads(trx: Db, before: string): Promise<void> {
  await trx
    .deleteFrom('uploads')
    .where('createdAt', '<', before)
    .where('kept', '=', false)
    .where(
      'id',
      'not in',
      trx.selectFrom('importBatches').select('uploadId').where('uploadId', 'is not', null),
    )
    .execute();
}
