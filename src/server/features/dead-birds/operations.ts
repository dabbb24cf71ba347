import type { Changes } from '../../../contract/core/changes';
import type { DeadBird, DeadBirdInput } from '../../../contract/dead-birds';
import { formatPosition } from '../../../domain/coordinates';
import { searchKey } from '../../../domain/text';
import { auditor, pickFields } from '../../records/audit';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { checkCollectedOn, checkRequest, checkSpecies, readSampleSite } from '../samples/checks';
import { holdSample, insertSample, sampleSnapshot, updateSample } from '../samples/operations';
import { checkNotAhead } from '../settings/not-ahead';
import { readDeadBird } from './queries';
import { REPORTED } from './tables';

const TAKEN = ['collectedOn', 'longitude', 'latitude', 'siteId', 'speciesId', 'notes'] as const;

const audited = auditor('sample', readDeadBird, (bird) => ({
  ...sampleSnapshot(bird),
  ...pickFields(bird, ['address', 'caller', 'phone', 'surrounding', 'condition', 'submissionCode']),
  position: formatPosition(bird.position),
}));

async function check(write: Write, input: DeadBirdInput, before?: DeadBird): Promise<void> {
  const { trx } = write;
  await checkNotAhead(write, 'collectedOn', input.collectedOn);
  await checkSpecies(trx, 'speciesId', input.speciesId, 'bird', [before?.speciesId]);
  await checkPicked(
    trx,
    'surroundings',
    'surroundingId',
    [input.surroundingId],
    [before?.surroundingId],
  );
  await checkRequest(trx, input.serviceRequestId);
  if (input.siteId !== null) await readSampleSite(trx, input.siteId);
}

const keyOf = (name: string, { address, submissionCode }: DeadBirdInput) =>
  searchKey(`${name} ${address} ${submissionCode}`);

export async function reportDeadBird(write: Write, input: DeadBirdInput): Promise<DeadBird> {
  await check(write, input);
  const sampleId = await insertSample(write, 'carcass', pickFields(input, TAKEN));
  await write.trx
    .insertInto('deadBirds')
    .values({ ...pickFields(input, REPORTED), sampleId })
    .execute();
  const { name } = await readDeadBird(write.trx, sampleId);
  await updateSample(write, sampleId, { searchKey: keyOf(name, input) });
  return audited(write, 'created', sampleId);
}

export async function updateDeadBird(
  write: Write,
  id: number,
  changes: Changes<DeadBirdInput>,
): Promise<DeadBird> {
  const { trx } = write;
  await holdSample(write, id, changes.version);
  const before = await readDeadBird(trx, id);
  const [longitude, latitude] = before.position;
  const input = { ...before, longitude, latitude, ...changes };
  await check(write, input, before);
  await checkCollectedOn(trx, id, input.collectedOn);
  await updateSample(write, id, {
    ...pickFields(input, TAKEN),
    searchKey: keyOf(before.name, input),
  });
  await trx
    .updateTable('deadBirds')
    .set(pickFields(input, REPORTED))
    .where('sampleId', '=', id)
    .execute();
  return audited(write, 'edited', before);
}
