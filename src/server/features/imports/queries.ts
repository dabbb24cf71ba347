import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../db/tables';
import type { ImportKind } from './tables';

/** Hides the rows of an import until its last write publishes them all at once. */
export function isPublished(table: 'sites' | 'overlays'): RawBuilder<boolean> {
  return sql`coalesce(${sql.ref(`${table}.importBatchId`)}, 0) not in
    (select id from import_batches where published_at is null)`;
}

export async function lastImportOf(
  db: Db,
  sha256: string,
  kind: ImportKind,
): Promise<string | null> {
  const batch = await db
    .selectFrom('importBatches')
    .innerJoin('uploads', 'uploads.id', 'importBatches.uploadId')
    .select('publishedAt')
    .where('sha256', '=', sha256)
    .where('kind', '=', kind)
    .where('publishedAt', 'is not', null)
    .orderBy('publishedAt', 'desc')
    .executeTakeFirst();
  return batch?.publishedAt ?? null;
}
