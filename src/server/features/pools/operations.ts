import type { z } from 'zod';
import type { Changes } from '../../../contract/core/changes';
import type { Pool, PoolInput, splitInput } from '../../../contract/pools';
import type { Collection } from '../../../contract/traps';
import { sum } from '../../../domain/arrays';
import { splitCatch } from '../../../domain/rules/samples';
import { count } from '../../../domain/text';
import { auditor, pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { checkCollectedOn, checkSpecies, readSampleSite } from '../samples/checks';
import { holdSample, insertSample, sampleSnapshot, updateSample } from '../samples/operations';
import { checkNotAhead } from '../settings/not-ahead';
import { holdCollection, weekColumns } from '../traps/operations';
import { readPool } from './queries';

const MOST_POOLS_AT_ONCE = 500;

const audited = auditor('sample', readPool, (pool) => ({
  ...sampleSnapshot(pool),
  ...pickFields(pool, ['size', 'trapType']),
}));

async function insertPool(write: Write, input: PoolInput, collectionId: number | null) {
  const { place } = await readSampleSite(write.trx, input.siteId);
  const taken = { ...place, ...pickFields(input, ['collectedOn', 'speciesId', 'notes']) };
  const sampleId = await insertSample(write, 'mosquito', taken, input.number);
  const own = { ...pickFields(input, ['size', 'trapTypeId']), ...weekColumns(input.collectedOn) };
  await write.trx
    .insertInto('pools')
    .values({ ...own, sampleId, collectionId })
    .execute();
  return audited(write, 'created', sampleId);
}

function checkWithinCatch(trap: Collection, field: string, speciesId: number, more: number): void {
  const line = trap.counts.find((own) => own.speciesId === speciesId);
  if (!line) throw invalidField(field, 'The trap caught none of this species');
  if (line.pooled + more > line.females)
    throw invalidField(
      field,
      `The trap caught ${count(line.females, 'female')} of ${line.species}, and pools already hold ${line.pooled}`,
    );
}

export async function splitIntoPools(
  write: Write,
  collectionId: number,
  { lines, mostPerPool }: z.output<typeof splitInput>,
) {
  const trap = await holdCollection(write, collectionId);
  const { siteId, trapTypeId, collectedOn } = trap;
  const sampleIds: number[] = [];
  enforce(trap.status === 'identified' ? null : 'Count the catch before making pools of it.');
  const pools = lines.flatMap(({ speciesId, mosquitoes }, index) => {
    const alike = lines.filter((line) => line.speciesId === speciesId);
    checkWithinCatch(
      trap,
      `lines.${index}.mosquitoes`,
      speciesId,
      sum(alike.map((line) => line.mosquitoes)),
    );
    return splitCatch(mosquitoes, mostPerPool).map((size) => ({ speciesId, size }));
  });
  if (pools.length > MOST_POOLS_AT_ONCE)
    throw invalidField('mostPerPool', `This would make more than ${MOST_POOLS_AT_ONCE} pools`);
  const same = { siteId, trapTypeId, collectedOn: collectedOn ?? '', number: null, notes: '' };
  for (const pool of pools)
    sampleIds.push((await insertPool(write, { ...same, ...pool }, collectionId)).id);
  return { sampleIds };
}

async function check(
  write: Write,
  input: Pick<Pool, 'collectedOn' | 'speciesId' | 'trapTypeId'>,
  before?: Pool,
) {
  await checkNotAhead(write, 'collectedOn', input.collectedOn);
  await checkSpecies(write.trx, 'speciesId', input.speciesId, 'mosquito', [before?.speciesId]);
  await checkPicked(write.trx, 'trapTypes', 'trapTypeId', [input.trapTypeId], [before?.trapTypeId]);
}

export async function createPool(write: Write, input: PoolInput): Promise<Pool> {
  await check(write, input);
  return insertPool(write, input, null);
}

export async function updatePool(
  write: Write,
  id: number,
  changes: Changes<PoolInput>,
): Promise<Pool> {
  const { trx } = write;
  const { collectionId } = await readPool(trx, id);
  const trap = collectionId && (await holdCollection(write, collectionId));
  await holdSample(write, id, changes.version);
  const before = await readPool(trx, id);
  const input = { ...before, ...changes };
  if (trap) {
    const moved = (['collectedOn', 'trapTypeId'] as const).find(
      (key) => input[key] !== before[key],
    );
    if (moved) throw invalidField(moved, 'Please correct this on the trap that the pool came from');
    const held = input.speciesId === before.speciesId ? before.size : 0;
    checkWithinCatch(trap, 'size', input.speciesId ?? 0, input.size - held);
  }
  await check(write, input, before);
  await checkCollectedOn(trx, id, input.collectedOn);
  await updateSample(write, id, pickFields(input, ['collectedOn', 'speciesId', 'notes']));
  await trx
    .updateTable('pools')
    .set({ ...pickFields(input, ['size', 'trapTypeId']), ...weekColumns(input.collectedOn) })
    .where('sampleId', '=', id)
    .execute();
  return audited(write, 'edited', before);
}
