import type { Insertable } from 'kysely';
import type { ExportInput, ExportRecord } from '../../../contract/exports';
import { searchKey } from '../../../domain/text';
import { lockRows, lockSection } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import type { Tables } from '../../db/tables';
import { audit, pickFields } from '../../records/audit';
import { enforce, Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { clearanceOf, gatherExport } from './gather';
import { readExport } from './queries';
import { REGISTRY_LOCK } from './stale';

export interface MadeFile {
  /** What the file was worked out from. */
  basis: string;
  fileName: string;
  isUnchecked: boolean;
  sha256: string;
  byteCount: number;
  squareMetres: number;
  notes: string[];
  exclusions: { overlayFeatureId: number; bufferFeet: number }[];
  entries: { entryId: number; bufferFeet: number }[];
}

export function checkBasis(seen: string | undefined, current: string): void {
  if (seen === undefined || seen === current) return;
  throw new Refusal(
    'blocked',
    'A block or an exclusion has just changed, so look at the preview again.',
  );
}

type Row = Omit<Insertable<Tables['exports']>, 'searchKey' | 'warnings' | 'createdBy'>;

interface Contents {
  warnings: string[];
  planIds: number[];
  checkIds?: Map<number, number>;
  sites: { id: number; version: number }[];
  exclusions: MadeFile['exclusions'];
  entries: MadeFile['entries'];
}

export async function insertExport(write: Write, row: Row, contents: Contents) {
  const { trx, actor } = write;
  const { id: exportId } = await trx
    .insertInto('exports')
    .values({
      ...row,
      jobNumber: row.format === 'job' ? row.jobNumber : null,
      searchKey: searchKey(`${row.fileName} ${row.subject} ${row.sha256}`),
      warnings: JSON.stringify(contents.warnings),
      createdBy: actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertMany(
    trx,
    'exportPlans',
    contents.planIds.map((planId) => ({
      exportId,
      planId,
      checkId: contents.checkIds?.get(planId) ?? null,
    })),
  );
  await insertMany(
    trx,
    'exportSites',
    contents.sites.map(({ id, version }) => ({ exportId, siteId: id, siteVersion: version })),
  );
  await insertMany(
    trx,
    'exportExclusions',
    contents.exclusions.map((used) => ({ exportId, ...used })),
  );
  await insertMany(
    trx,
    'exportNoSprayEntries',
    contents.entries.map((used) => ({ exportId, ...used })),
  );
  const record = await readExport(trx, exportId);
  const after = pickFields(record, ['fileName', 'subject', 'sha256', 'bufferFeet', 'acres']);
  await audit(write, { entity: 'export', id: exportId, action: 'created', after });
  return record;
}

/** Records a file, unless what it was made from changed while it was being made. */
export async function recordExport(
  write: Write,
  input: ExportInput,
  file: MadeFile,
): Promise<ExportRecord> {
  await lockSection(write.trx, REGISTRY_LOCK);
  await lockRows(write.trx, 'plans', input.planIds);
  const { job, choice, subject } = await gatherExport(write.trx, input, write.now);
  checkBasis(file.basis, job.basis);
  const { checkIds, draftReason } = await clearanceOf(write.trx, input, write.now);
  if (!file.isUnchecked) enforce(draftReason);
  const row = {
    ...pickFields(input, ['format', 'bufferFeet', 'jobNumber']),
    ...pickFields(file, [
      'fileName',
      'sha256',
      'byteCount',
      'basis',
      'squareMetres',
      'isUnchecked',
    ]),
    ...pickFields(choice, ['kind', 'method']),
    treatmentOn: input.blockIds.length > 0 ? choice.days.from : null,
    subject,
    createdAt: write.now,
  };
  const record = await insertExport(write, row, {
    warnings: [...choice.warnings, ...file.notes],
    planIds: input.planIds,
    checkIds,
    sites: [...job.blocks, ...job.routes],
    exclusions: file.exclusions,
    entries: file.entries,
  });
  return { ...record, isOutdated: false };
}
