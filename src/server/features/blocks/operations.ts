import type { Block, BlockInput } from '../../../contract/blocks';
import type { Changes } from '../../../contract/core/changes';
import type { DecisionInput } from '../../../contract/core/decision';
import { at } from '../../../domain/arrays';
import {
  approvalAfterEdit,
  reachesBeyond,
  whyNotAddChild,
  whyNotDeactivateBlock,
  whyNotDecideBlock,
  whyNotTreatBlock,
} from '../../../domain/rules/blocks';
import { whyNotMyDecision } from '../../../domain/rules/people';
import { round } from '../../../domain/units';
import { lockRows } from '../../db/dialect';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce } from '../../records/refusal';
import { validShape } from '../../records/valid-shape';
import type { Write } from '../../records/write';
import { answerLines } from '../forms/queries';
import { checkPicked } from '../../records/options';
import { readSettings } from '../settings/queries';
import { setLinks } from '../sites/links';
import { insertSite, setOmittedSites, siteColumns, updateSite } from '../sites/operations';
import { readBlock, readBlockRows } from './queries';
import { checkFamily } from './shape-checks';

const audited = auditor('block', readBlock, (block) => ({
  ...pickFields(block, [
    'name',
    'siteType',
    'siteSubType',
    'zone',
    'subZone',
    'parentName',
    'comments',
    'alertMessage',
    'customer',
    'active',
    'approval',
    'decisionReason',
    'geometry',
  ]),
  acres: round(block.acres, 3),
  routes: block.routes.map(({ name }) => name),
  answers: answerLines(block),
  omittedSites: block.omittedSiteIds,
}));

export function submission({ actor, now }: Pick<Write, 'actor' | 'now'>) {
  const undecided = { decidedAt: null, decidedBy: null, decisionReason: '' };
  return { approval: 'pending' as const, submittedAt: now, submittedBy: actor.id, ...undecided };
}

/** The block, held against other writers, once it is sure that the caller saw this version. */
async function claimBlock({ trx }: Write, id: number, version: number): Promise<Block> {
  const [{ parentId } = { parentId: null }] = await trx
    .selectFrom('sites')
    .select('parentId')
    .where('id', '=', id)
    .execute();
  await lockRows(trx, 'sites', parentId === null ? [id] : [parentId, id]);
  const block = await readBlock(trx, id);
  await checkVersion(trx, 'block', block, version);
  return block;
}

async function saveLinks(
  write: Write,
  id: number,
  input: Omit<BlockInput, 'answers'>,
): Promise<void> {
  await setOmittedSites(write, id, input.omittedSiteIds);
  await setLinks(write, 'block', { id, name: input.name }, input.routeIds);
}

async function billingColumns({ trx }: Write, customerId: number | null, before?: Block) {
  await checkPicked(trx, 'customers', 'customerId', [customerId], [before?.customerId]);
  return { customerId, billable: customerId !== null };
}

export async function createBlock(
  write: Write,
  input: BlockInput & { parentId: number | null },
): Promise<Block> {
  const { trx } = write;
  const { parentId, alertMessage } = input;
  const geometry = validShape(input.geometry);
  if (parentId !== null) {
    await lockRows(trx, 'sites', [parentId]);
    const parent = at(await readBlockRows(trx, [parentId], 'parentId'), 0);
    enforce(whyNotAddChild(parent, await readSettings(trx)), parent.name);
    await checkFamily(trx, geometry, { parentId, children: [] });
  }
  const columns = await siteColumns(trx, 'block', { ...input, geometry });
  const id = await insertSite(write, {
    ...columns,
    ...(await billingColumns(write, input.customerId)),
    ...submission(write),
    parentId,
    alertMessage,
  });
  await saveLinks(write, id, input);
  return audited(write, 'created', id);
}

/** Part of a block as a block of its own. It has no new ground, so it needs no new approval. */
export async function createPartOfBlock(
  write: Write,
  wholeId: number,
  part: Pick<BlockInput, 'name' | 'geometry' | 'comments'>,
): Promise<Block> {
  const [whole, settings] = [await readBlock(write.trx, wholeId), await readSettings(write.trx)];
  enforce(whyNotTreatBlock(whole, settings), whole.name);
  await checkFamily(write.trx, part.geometry, { parentId: wholeId, children: [] });
  const block = await createBlock(write, {
    ...whole,
    ...part,
    parentId: whyNotAddChild(whole, settings) ? null : wholeId,
    routeIds: [],
    omittedSiteIds: [],
    confirmOutsideZones: true,
  });
  const decisionReason = `Part of ${whole.name}.`;
  await updateSite(write, block.id, { approval: whole.approval, decisionReason });
  return audited(write, 'carried over', block);
}

export async function updateBlock(
  write: Write,
  id: number,
  changes: Changes<BlockInput>,
): Promise<Block> {
  const before = await claimBlock(write, id, changes.version);
  const input = {
    ...before,
    routeIds: before.routes.map(({ id }) => id),
    confirmOutsideZones: false,
    answers: undefined,
    ...changes,
  };
  const geometry = validShape(input.geometry);
  await checkFamily(write.trx, geometry, before);
  const enlarged = reachesBeyond(geometry.coordinates, before.geometry.coordinates);
  const resubmitted = approvalAfterEdit(before.approval, enlarged) !== before.approval;
  await updateSite(write, id, {
    ...(await siteColumns(write.trx, 'block', { ...input, geometry }, before)),
    ...(await billingColumns(write, input.customerId, before)),
    ...(resubmitted && submission(write)),
    alertMessage: input.alertMessage,
  });
  await saveLinks(write, id, input);
  return audited(write, 'edited', before);
}

export async function setBlockActive(
  write: Write,
  id: number,
  { active, version }: { active: boolean; version: number },
): Promise<Block> {
  const before = await claimBlock(write, id, version);
  if (active) await checkFamily(write.trx, before.geometry, before);
  else enforce(whyNotDeactivateBlock(before));
  await updateSite(write, id, { active });
  return audited(write, active ? 'activated' : 'deactivated', before);
}

export async function decideBlocks(
  write: Write,
  { items, decision, reason }: DecisionInput,
): Promise<void> {
  const { trx, actor, now } = write;
  const settings = await readSettings(trx);
  await lockRows(
    trx,
    'sites',
    items.map(({ id }) => id),
  );
  for (const { id, version } of items) {
    const before = await claimBlock(write, id, version);
    enforce(
      whyNotDecideBlock(before, settings) ?? whyNotMyDecision(actor, before, settings),
      before.name,
    );
    await updateSite(write, id, {
      approval: decision,
      decidedAt: now,
      decidedBy: actor.id,
      decisionReason: reason,
    });
    await audited(write, decision, before);
  }
}
