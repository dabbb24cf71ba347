import { type Insertable, sql, type Updateable } from 'kysely';
import type { z } from 'zod';
import type { Sample, submissionInput } from '../../../contract/samples';
import {
  sampleCode,
  type SampleSource,
  whyNotDeleteSample,
  whyNotTestedOn,
} from '../../../domain/rules/samples';
import { nameColumns } from '../../db/columns';
import { lockRows, lockSection } from '../../db/dialect';
import type { Tables } from '../../db/tables';
import { audit, auditor, checkVersion, pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { districtDay } from '../settings/queries';
import { readSample } from './queries';

export const sampleSnapshot = (sample: Sample) => ({
  ...pickFields(sample, ['name', 'status', 'species', 'site', 'collectedOn']),
  ...pickFields(sample, ['testingLab', 'sentOn', 'notes']),
  tests: sample.tests.map(
    ({ pathogen, result, testingMethod, testedOn, value }) =>
      `${pathogen} ${result} by ${testingMethod} on ${testedOn}${value === null ? '' : ` (${value})`}`,
  ),
});
export const auditedSample = auditor('sample', readSample, sampleSnapshot);

type Taken = Pick<
  Insertable<Tables['samples']>,
  'collectedOn' | 'speciesId' | 'siteId' | 'longitude' | 'latitude' | 'notes'
>;

/** Numbers run from 1 in each calendar year, separately for each source. */
export async function insertSample(
  { trx }: Write,
  source: SampleSource,
  values: Taken,
  chosenNumber: number | null = null,
): Promise<number> {
  const year = Number(values.collectedOn.slice(0, 4));
  await lockSection(trx, 'sample numbers');
  const ofYear = trx.selectFrom('samples').where('source', '=', source).where('year', '=', year);
  const next = ofYear.select(sql<number>`coalesce(max(number), 0) + 1`.as('number'));
  const number = chosenNumber ?? (await next.executeTakeFirstOrThrow()).number;
  if (chosenNumber && (await ofYear.select('id').where('number', '=', number).executeTakeFirst()))
    throw invalidField('number', `Number ${number} has already been used in ${year}`);
  const name = nameColumns(sampleCode(source, year, number));
  const added = trx
    .insertInto('samples')
    .values({ ...values, ...name, source, year, number, status: 'unsent' });
  return (await added.returning('id').executeTakeFirstOrThrow()).id;
}

export async function holdSample({ trx }: Write, id: number, version?: number): Promise<Sample> {
  await lockRows(trx, 'samples', [id]);
  const sample = await readSample(trx, id);
  if (version !== undefined) await checkVersion(trx, 'sample', sample, version);
  return sample;
}

export async function updateSample(
  { trx }: Write,
  id: number,
  values: Updateable<Tables['samples']>,
) {
  await trx
    .updateTable('samples')
    .set({ ...values, version: sql`version + 1` })
    .where('id', '=', id)
    .execute();
}

export async function submitSamples(
  write: Write,
  { sampleIds, ...sending }: z.output<typeof submissionInput>,
): Promise<void> {
  const { trx, now } = write;
  await checkPicked(trx, 'testingLabs', 'testingLabId', [sending.testingLabId]);
  await lockRows(trx, 'samples', sampleIds);
  const today = await districtDay(trx, now);
  for (const id of sampleIds) {
    const before = await holdSample(write, id);
    const fault = whyNotTestedOn(sending.sentOn, before.collectedOn, today);
    if (fault) throw invalidField('sentOn', `${before.name}: ${fault}`);
    const status = before.status === 'unsent' ? 'pending' : before.status;
    await updateSample(write, id, { ...sending, status });
    await auditedSample(write, 'sent', before);
  }
}

export async function deleteSample(write: Write, id: number, version: number): Promise<void> {
  const before = await holdSample(write, id, version);
  enforce(whyNotDeleteSample(before));
  await write.trx.deleteFrom('samples').where('id', '=', id).execute();
  await audit(write, { entity: 'sample', id, action: 'deleted', before: sampleSnapshot(before) });
}
