import type { ExportInput, ExportRecord } from '../../../contract/exports';
import { searchKey } from '../../../domain/text';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import { audit, pickFields } from '../../records/audit';
import { Refusal } from '../../records/refusal';
import type { Write } from '../../records/write';
import { gatherExport } from './gather';
import { readExport } from './queries';

export interface MadeFile {
  /** What the file was worked out from. */
  basis: string;
  fileName: string;
  sha256: string;
  byteLength: number;
  squareMetres: number;
  notes: string[];
  exclusions: { overlayFeatureId: number; bufferFeet: number }[];
}

export function checkBasis(seen: string | undefined, current: string): void {
  if (seen === undefined || seen === current) return;
  throw new Refusal(
    'blocked',
    'A block or an exclusion has just changed, so look at the preview again.',
  );
}

/** Records a file, unless what it was made from changed while it was being made. */
export async function recordExport(
  write: Write,
  input: ExportInput,
  file: MadeFile,
): Promise<ExportRecord> {
  const { trx, actor, now } = write;
  await lockRows(trx, 'plans', input.planIds);
  const { job, choice, subject } = await gatherExport(trx, input);
  checkBasis(file.basis, job.basis);
  const { id: exportId } = await trx
    .insertInto('exports')
    .values({
      ...pickFields(input, ['format', 'bufferFeet']),
      ...pickFields(file, ['fileName', 'sha256', 'byteLength', 'basis', 'squareMetres']),
      ...pickFields(choice, ['kind', 'method']),
      subject,
      searchKey: searchKey(`${file.fileName} ${subject} ${file.sha256}`),
      jobNumber: input.format === 'job' ? input.jobNumber : null,
      warnings: JSON.stringify([...choice.warnings, ...file.notes]),
      createdAt: now,
      createdBy: actor.id,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const sites = [...job.blocks, ...job.routes];
  await insertMany(
    trx,
    'exportPlans',
    input.planIds.map((planId) => ({ exportId, planId })),
  );
  await insertMany(
    trx,
    'exportSites',
    sites.map(({ id, version }) => ({ exportId, siteId: id, siteVersion: version })),
  );
  await insertMany(
    trx,
    'exportExclusions',
    file.exclusions.map((used) => ({ exportId, ...used })),
  );
  const record = await readExport(trx, exportId);
  const after = pickFields(record, ['fileName', 'subject', 'sha256', 'bufferFeet', 'acres']);
  await audit(write, { entity: 'export', id: exportId, action: 'created', after });
  return { ...record, isOutdated: false };
}
