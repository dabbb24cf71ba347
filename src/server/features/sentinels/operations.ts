import type { z } from 'zod';
import type { Changes } from '../../../contract/core/changes';
import type { bleedInput, Flock, FlockInput } from '../../../contract/sentinels';
import { nameColumns } from '../../db/columns';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { readSampleSite } from '../samples/checks';
import { auditedSample, insertSample } from '../samples/operations';
import { checkNotAhead } from '../settings/not-ahead';
import { readFlock } from './queries';

const snapshot = (flock: Flock) =>
  pickFields(flock, ['name', 'site', 'year', 'bands', 'lastBledOn', 'notes']);
const audited = auditor('sentinelFlock', readFlock, snapshot);

async function holdFlock({ trx }: Write, id: number, version?: number): Promise<Flock> {
  await lockRows(trx, 'sentinelFlocks', [id]);
  const flock = await readFlock(trx, id);
  if (version !== undefined) await checkVersion(trx, 'sentinelFlock', flock, version);
  return flock;
}

async function columnsOf({ trx }: Write, input: FlockInput) {
  await readSampleSite(trx, input.siteId);
  return { ...nameColumns(input.name), ...pickFields(input, ['siteId', 'year', 'notes']) };
}

async function setBands({ trx }: Write, flockId: number, bands: string[]): Promise<void> {
  await trx.deleteFrom('sentinelBands').where('flockId', '=', flockId).execute();
  await insertMany(
    trx,
    'sentinelBands',
    bands.map((band) => ({ flockId, band })),
  );
}

export async function createFlock(write: Write, input: FlockInput): Promise<Flock> {
  const added = write.trx.insertInto('sentinelFlocks').values(await columnsOf(write, input));
  const { id } = await added.returning('id').executeTakeFirstOrThrow();
  await setBands(write, id, input.bands);
  return audited(write, 'created', id);
}

export async function updateFlock(
  write: Write,
  id: number,
  changes: Changes<FlockInput>,
): Promise<Flock> {
  const before = await holdFlock(write, id, changes.version);
  const input = { ...before, ...changes };
  const columns = { ...(await columnsOf(write, input)), version: before.version + 1 };
  await write.trx.updateTable('sentinelFlocks').set(columns).where('id', '=', id).execute();
  await setBands(write, id, input.bands);
  return audited(write, 'edited', before);
}

export async function bleedFlock(
  write: Write,
  flockId: number,
  { bledOn, bands }: z.output<typeof bleedInput>,
): Promise<Flock> {
  const before = await holdFlock(write, flockId);
  await checkNotAhead(write, 'bledOn', bledOn);
  const { place } = await readSampleSite(write.trx, before.siteId);
  for (const band of bands) {
    if (!before.bands.includes(band))
      throw invalidField('bands', `Band ${band} is not in this flock`);
    if (before.samples.some((sample) => sample.band === band && sample.collectedOn === bledOn))
      throw invalidField('bands', `Band ${band} has already been bled on this day`);
    const sampleId = await insertSample(write, 'sentinel', { ...place, collectedOn: bledOn });
    await write.trx.insertInto('sentinelSamples').values({ sampleId, flockId, band }).execute();
    await auditedSample(write, 'created', sampleId);
  }
  return audited(write, 'bled', before);
}

export async function deleteFlock(write: Write, id: number, version: number): Promise<void> {
  const before = await holdFlock(write, id, version);
  enforce(before.samples.length > 0 ? 'A flock that has been bled cannot be deleted.' : null);
  await write.trx.deleteFrom('sentinelFlocks').where('id', '=', id).execute();
  await audit(write, { entity: 'sentinelFlock', id, action: 'deleted', before: snapshot(before) });
}
