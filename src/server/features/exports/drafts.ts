import {
  type DraftExport,
  type ExportRecord,
  MOST_DRAFT_BUFFER_FEET,
} from '../../../contract/exports';
import { count } from '../../../domain/text';
import { isOneOf } from '../../db/conditions';
import { lockRows, lockSection } from '../../db/dialect';
import type { Db } from '../../db/tables';
import { pickFields } from '../../records/audit';
import type { Write } from '../../records/write';
import { currentBasis, isOutdated } from './gather';
import { insertExport, type MadeFile } from './operations';
import { readExport } from './queries';
import { markStalePlans, REGISTRY_LOCK } from './stale';

/** The items whose rows are still there, each once. */
async function surviving<T>(
  db: Db,
  table: 'plans' | 'sites' | 'overlayFeatures' | 'noSprayEntries',
  items: T[],
  idOf: (item: T) => number,
): Promise<T[]> {
  const rows = await db
    .selectFrom(table)
    .select('id')
    .where(isOneOf('id', items.map(idOf)))
    .execute();
  const left = new Set(rows.map(({ id }) => id));
  return items.filter((item) => left.delete(idOf(item)));
}

/** A draft of shapes that still stand takes the basis that an ordinary export would have. */
async function basisOf(
  { trx, now }: Write,
  { planId, bufferFeet, basis }: DraftExport,
): Promise<string> {
  const at = (feet: number) =>
    currentBasis(trx, { planIds: [planId], blockIds: [], bufferFeet: feet }, now);
  const stands = (await at(MOST_DRAFT_BUFFER_FEET)) === basis;
  return (stands && (await at(bufferFeet))) || 'outdated';
}

/** The file may have been flown by now, so it is recorded whatever has become of its plan. */
export async function recordDraft(
  write: Write,
  draft: DraftExport,
  file: Pick<MadeFile, 'fileName' | 'sha256' | 'byteCount'>,
): Promise<ExportRecord> {
  const { trx, actor } = write;
  await lockSection(trx, REGISTRY_LOCK);
  await lockRows(trx, 'plans', [draft.planId]);
  const earlier = await trx
    .selectFrom('exports')
    .select('id')
    .where('sha256', '=', file.sha256)
    .where('createdAt', '=', draft.madeAt)
    .where('createdBy', '=', actor.id)
    .executeTakeFirst();
  const record = earlier
    ? await readExport(trx, earlier.id)
    : await insertDraft(write, draft, file);
  return { ...record, isOutdated: await isOutdated(trx, record, write.now) };
}

async function insertDraft(...[write, draft, file]: Parameters<typeof recordDraft>) {
  const { trx } = write;
  const planIds = await surviving(trx, 'plans', [draft.planId], (id) => id);
  const sites = await surviving(trx, 'sites', draft.sites, ({ id }) => id);
  const exclusions = await surviving(
    trx,
    'overlayFeatures',
    draft.exclusions,
    ({ overlayFeatureId }) => overlayFeatureId,
  );
  const entries = await surviving(trx, 'noSprayEntries', draft.entries, ({ entryId }) => entryId);
  const gone = draft.sites.length + draft.exclusions.length - sites.length - exclusions.length;
  const warnings = [
    ...draft.warnings,
    planIds.length === 0 && 'Its plan was deleted before it could be recorded.',
    gone > 0 && `It was cut from ${count(gone, 'shape')} deleted before it could be recorded.`,
  ].filter((warning) => warning !== false);
  const row = {
    ...file,
    ...pickFields(draft, ['format', 'jobNumber', 'bufferFeet', 'squareMetres']),
    ...pickFields(draft, ['subject', 'kind', 'method']),
    basis: await basisOf(write, draft),
    draftAsOf: draft.asOf,
    createdAt: draft.madeAt,
  };
  const record = await insertExport(write, row, { warnings, planIds, sites, exclusions, entries });
  // Entries may have been added while the console was out of reach.
  if (planIds.length > 0) await markStalePlans(write, { planId: draft.planId });
  return record;
}
