import type { Updateable } from 'kysely';
import type { Changes } from '../../../contract/core/changes';
import { type FishRequest, type FishRequestInput, fishRequestInput } from '../../../contract/fish';
import {
  FISH_OUTCOME_LABELS,
  FISH_STATUS_LABELS,
  HANDOVER_LABELS,
  whyNotWaiting,
} from '../../../domain/rules/fish';
import { searchKey } from '../../../domain/text';
import { nameColumns } from '../../db/columns';
import { lockSection } from '../../db/dialect';
import type { Tables } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked, pickedName } from '../../records/options';
import { readFishRequest, waitingAt } from './queries';

const snapshot = (request: FishRequest) => ({
  ...pickFields(request, ['name', 'site', 'requester', 'phone', 'address', 'fishWanted', 'user']),
  ...pickFields(request, ['notes', 'stockedOn', 'fishTank', 'fishStocked', 'isClosedWater']),
  ...pickFields(request, ['followUpDueOn', 'followedUpOn', 'closingNotes']),
  status: FISH_STATUS_LABELS[request.status],
  handover: HANDOVER_LABELS[request.handover],
  outcome: request.outcome && FISH_OUTCOME_LABELS[request.outcome],
});

const audited = auditor('fishRequest', readFishRequest, snapshot);

async function columnsOf({ trx }: Write, given: FishRequestInput, before?: FishRequest) {
  const input = fishRequestInput.parse(given);
  const site = await pickedName(trx, 'sites', 'siteId', input, before);
  if (!site && !input.requester)
    throw invalidField('requester', 'Please select a site, or enter who is asking');
  if (!site && !input.address)
    throw invalidField('address', 'Please enter the address of the water');
  await checkPicked(trx, 'users', 'userId', [input.userId], [before?.userId]);
  const waiting = await waitingAt(trx, input.siteId);
  if (waiting && waiting.id !== before?.id)
    throw invalidField('siteId', 'This site is already waiting for fish');
  const words = [site, input.requester, input.address, input.phone].join(' ');
  return { ...input, ...nameColumns(site ?? input.requester), searchKey: searchKey(words) };
}

export async function addFishRequest(
  write: Write,
  input: FishRequestInput,
  operationId: number | null = null,
): Promise<FishRequest> {
  const { trx, actor, now } = write;
  await lockSection(trx, 'fish');
  const origin = { operationId, createdAt: now, createdBy: actor.id };
  const { id } = await trx
    .insertInto('fishRequests')
    .values({ ...(await columnsOf(write, input)), ...origin, status: 'requested' })
    .returning('id')
    .executeTakeFirstOrThrow();
  return audited(write, 'requested', id);
}

/** Raises a request from a visit, unless the visit has one or its site is already waiting. */
export async function requestFish(
  write: Write,
  { siteId, operationId, notes = '' }: { siteId: number; operationId: number; notes?: string },
): Promise<void> {
  const { trx } = write;
  await lockSection(trx, 'fish');
  const own = trx.selectFrom('fishRequests').select('id').where('operationId', '=', operationId);
  if (await own.where('status', '<>', 'cancelled').executeTakeFirst()) return;
  if (await waitingAt(trx, siteId)) return;
  await addFishRequest(
    write,
    fishRequestInput.parse({ siteId, notes, userId: write.actor.id }),
    operationId,
  );
}

/** Cancels what a visit asked for, unless the fish have already gone out. */
export async function withdrawFishRequest(write: Write, operationId: number): Promise<void> {
  await lockSection(write.trx, 'fish');
  const waiting = await write.trx
    .selectFrom('fishRequests')
    .select(['id', 'version'])
    .where('operationId', '=', operationId)
    .where('status', '=', 'requested')
    .execute();
  for (const { id, version } of waiting)
    await cancelFishRequest(write, id, { version, reason: 'Its visit no longer asks for fish.' });
}

export async function claimFishRequest({ trx }: Write, id: number, version: number) {
  await lockSection(trx, 'fish');
  const request = await readFishRequest(trx, id);
  await checkVersion(trx, 'fishRequest', request, version);
  return request;
}

export async function advanceFishRequest(
  write: Write,
  before: FishRequest,
  action: string,
  columns: Updateable<Tables['fishRequests']>,
): Promise<FishRequest> {
  const update = write.trx.updateTable('fishRequests').where('id', '=', before.id);
  await update.set({ ...columns, version: before.version + 1 }).execute();
  return audited(write, action, before);
}

export async function updateFishRequest(
  write: Write,
  id: number,
  changes: Changes<FishRequestInput>,
) {
  const before = await claimFishRequest(write, id, changes.version);
  enforce(whyNotWaiting(before));
  const columns = await columnsOf(write, { ...before, ...changes }, before);
  return advanceFishRequest(write, before, 'edited', columns);
}

export async function cancelFishRequest(
  write: Write,
  id: number,
  { version, reason }: { version: number; reason: string },
) {
  const before = await claimFishRequest(write, id, version);
  enforce(whyNotWaiting(before));
  const columns = { status: 'cancelled', closingNotes: reason } as const;
  return advanceFishRequest(write, before, 'cancelled', columns);
}

export async function deleteFishRequest(write: Write, id: number, version: number): Promise<void> {
  const before = await claimFishRequest(write, id, version);
  enforce(whyNotWaiting(before));
  await write.trx.deleteFrom('fishRequests').where('id', '=', id).execute();
  await audit(write, { entity: 'fishRequest', id, action: 'deleted', before: snapshot(before) });
}
