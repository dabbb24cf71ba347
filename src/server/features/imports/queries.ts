import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../../db/tables';
import type { Entity } from '../../../contract/core/entities';
import { chunk } from '../../../domain/arrays';
import type { Mapping } from '../../../formats/tables/read-table';

/** Hides the rows of an import until its last write publishes them all at once. */
export function isPublished(table: 'sites' | 'overlays'): RawBuilder<boolean> {
  return sql`coalesce(${sql.ref(`${table}.importBatchId`)}, 0) not in
    (select id from import_batches where published_at is null)`;
}

export async function countImports(db: Db, kind: string): Promise<number> {
  const published = db
    .selectFrom('importBatches')
    .where('kind', '=', kind)
    .where('publishedAt', 'is not', null);
  return (await published.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow())
    .total;
}

interface Earlier {
  sourceKey: string;
  id: number;
  version: number;
  recordVersion: number;
  asRead: string;
}

/** What became of source rows that were imported before. One whose record is gone counts as new. */
export async function readImportedRows(db: Db, entity: Entity, table: string, keys: string[]) {
  const found = new Map<string, Earlier>();
  for (const part of chunk(keys, 2000)) {
    const { rows } = await sql<Earlier>`select source_key, id, version, record_version, as_read
      from imported_rows join ${sql.table(table)} on id = record_id
      where entity = ${entity} and source_key in (${sql.join(part)})`.execute(db);
    for (const row of rows) found.set(row.sourceKey, row);
  }
  return found;
}

/** The columns that were chosen for a kind last time, and the headers of that file. */
export interface SavedMapping {
  mapping: Mapping;
  headers: string[];
}

export const mappingPurpose = (kind: string) => `import of ${kind}`;

export async function readMapping(db: Db, kind: string): Promise<SavedMapping> {
  const query = db
    .selectFrom('columnMappings')
    .select('mapping')
    .where('purpose', '=', mappingPurpose(kind));
  const saved = await query.executeTakeFirst();
  return saved ? (JSON.parse(saved.mapping) as SavedMapping) : { mapping: {}, headers: [] };
}

export async function lastImportOf(db: Db, sha256: string, kind: string): Promise<string | null> {
  const batch = await db
    .selectFrom('importBatches')
    .select('publishedAt')
    .where('sha256', '=', sha256)
    .where('kind', '=', kind)
    .where('publishedAt', 'is not', null)
    .orderBy('publishedAt', 'desc')
    .executeTakeFirst();
  return batch?.publishedAt ?? null;
}

/** The first rows are enough to tell that a file is an earlier one, mended. */
export async function wasReadBefore(db: Db, entity: Entity, rows: string[]): Promise<boolean> {
  const same = db.selectFrom('importedRows').select('recordId').where('entity', '=', entity);
  const asRead = sql<string>`cast(as_read as text)`;
  return (
    rows.length > 0 &&
    (await same.where(asRead, 'in', rows.slice(0, 200)).limit(1).executeTakeFirst()) !== undefined
  );
}
