import type { Updateable } from 'kysely';
import type { Changes } from '../../../contract/core/changes';
import {
  type PositiveResponse,
  type ResponseInput,
  responseInput,
} from '../../../contract/positives';
import { lockRows } from '../../db/dialect';
import type { Tables } from '../../db/tables';
import { auditor, checkVersion, pickFields } from '../../records/audit';
import { invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { checkNotAhead } from '../settings/not-ahead';
import { readResponse } from './queries';

export const auditedResponse = auditor('positiveResponse', readResponse, (response) => ({
  ...pickFields(response, ['name', 'sample', 'status', 'radiusMiles', 'dueOn', 'assignee']),
  ...pickFields(response, ['adultResponse', 'adulticideLocations', 'adulticidedOn']),
  ...pickFields(response, ['completedOn', 'notes', 'planRequestId']),
}));

export async function holdResponse({ trx }: Write, id: number, version?: number) {
  await lockRows(trx, 'positiveResponses', [id]);
  const response = await readResponse(trx, id);
  if (version !== undefined) await checkVersion(trx, 'positiveResponse', response, version);
  return response;
}

export async function changeResponse(
  write: Write,
  before: PositiveResponse,
  action: string,
  values: Updateable<Tables['positiveResponses']> = {},
): Promise<PositiveResponse> {
  await write.trx
    .updateTable('positiveResponses')
    .set({ ...values, version: before.version + 1 })
    .where('id', '=', before.id)
    .execute();
  return auditedResponse(write, action, before);
}

export async function updateResponse(
  write: Write,
  id: number,
  changes: Changes<ResponseInput>,
): Promise<PositiveResponse> {
  const before = await holdResponse(write, id, changes.version);
  const input = responseInput.parse({ ...before, ...changes });
  await checkPicked(write.trx, 'users', 'assigneeId', [input.assigneeId], [before.assigneeId]);
  for (const field of ['adulticidedOn', 'completedOn'] as const) {
    const day = input[field];
    await checkNotAhead(write, field, day);
    if (day && day < before.collectedOn)
      throw invalidField(field, 'This may not be before the sample was collected');
  }
  if (input.completedOn && !input.adultResponse)
    throw invalidField('adultResponse', 'Please say what was done before completing it');
  const done = input.completedOn ? 'completed' : 'open';
  const status = before.status === 'withdrawn' ? before.status : done;
  const action = status === before.status ? 'edited' : status === 'open' ? 'reopened' : status;
  return changeResponse(write, before, action, { ...input, status });
}
