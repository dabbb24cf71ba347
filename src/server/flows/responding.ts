import { blockInput } from '../../contract/blocks';
import type { DecisionInput } from '../../contract/core/decision';
import { DONE } from '../../contract/core/fields';
import { planRequestsApi } from '../../contract/plan-requests';
import { type PositiveResponse, positivesApi } from '../../contract/positives';
import { whyNotAllowed } from '../../domain/rights';
import { describeFinding, responseCircle, whyNotRequestFor } from '../../domain/rules/positives';
import { truncate } from '../../domain/text';
import type { Db } from '../db/tables';
import { createBlock, decideBlocks } from '../features/blocks/operations';
import { decideRequests, insertRequest, lockBlocksOf } from '../features/plan-requests/operations';
import { readRequest } from '../features/plan-requests/queries';
import { changeResponse, holdResponse } from '../features/positives/operations';
import { readSettings } from '../features/settings/queries';
import { listSiteTypes } from '../features/sites/queries';
import { handle } from '../http/endpoint';
import { forbid, enforce, invalidField } from '../records/refusal';
import type { Write } from '../records/write';

/** From a positive result to an approved request, in one action and one decision. */

async function usualBlockType(db: Db): Promise<number> {
  const types = (await listSiteTypes(db))
    .filter(({ kind }) => kind === 'block')
    .map(({ id }) => id);
  const last = await db
    .selectFrom('planRequests')
    .innerJoin('sites', 'sites.id', 'blockId')
    .select('siteTypeId')
    .where('responseId', 'is not', null)
    .orderBy('planRequests.id', 'desc')
    .executeTakeFirst();
  if (types.length === 0) throw invalidField('siteTypeId', 'Please add a site type for blocks');
  return last && types.includes(last.siteTypeId) ? last.siteTypeId : Math.max(...types);
}

async function requestTreatment(
  write: Write,
  id: number,
  { version, siteTypeId }: { version: number; siteTypeId: number | null },
): Promise<PositiveResponse> {
  const { trx } = write;
  const response = await holdResponse(write, id, version);
  enforce(whyNotRequestFor(response));
  const alertMessage = describeFinding(response, await readSettings(trx));
  const input = blockInput.parse({
    name: `${truncate(response.name, 84)} (${response.sample})`,
    siteTypeId: siteTypeId ?? (await usualBlockType(trx)),
    geometry: responseCircle(response.position, response.radiusMiles),
    comments: `${response.radiusMiles} mi around a positive result.`,
    confirmOutsideZones: true,
  });
  const block = await createBlock(write, { ...input, parentId: null });
  await insertRequest(write, { blockId: block.id, alertMessage, responseId: id });
  return changeResponse(write, response, 'requested');
}

async function decideWithBlocks(write: Write, input: DecisionInput): Promise<void> {
  const { trx, actor } = write;
  if ((await readSettings(trx)).SITE_WORKFLOW) {
    await lockBlocksOf(trx, input.items);
    for (const { id } of input.items) {
      const { blockId, decidesBlock } = await readRequest(trx, id);
      if (!decidesBlock) continue;
      forbid(whyNotAllowed(actor, { module: 'sites', right: 'status' }));
      await decideBlocks(write, { ...input, items: [{ id: blockId, version: 1 }] });
    }
  }
  await decideRequests(write, input);
}

export const respondingEndpoints = [
  handle(positivesApi.requestTreatment, ({ write, params, body }) =>
    write((w) => requestTreatment(w, params.id, body)),
  ),
  handle(planRequestsApi.decide, ({ write, body }) =>
    write((w) => decideWithBlocks(w, body)).then(() => DONE),
  ),
];
