import type { Sample, TestInput } from '../../../contract/samples';
import { finalTests, sampleStatusOf, whyNotTestedOn } from '../../../domain/rules/samples';
import { lockRows } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import { pickFields } from '../../records/audit';
import { enforce, invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { checkPicked } from '../../records/options';
import { followResults } from '../positives/opening';
import { districtDay } from '../settings/queries';
import { auditedSample, holdSample, updateSample } from './operations';

type FieldOf = (key: keyof TestInput, index: number) => string;

/** A bird's later positive opened no response, and must once the first has been withdrawn. */
async function followLaterBleeds(write: Write, sampleId: number): Promise<void> {
  const others = await write.trx
    .selectFrom('sentinelSamples as own')
    .innerJoin('sentinelSamples as other', (join) =>
      join.onRef('other.flockId', '=', 'own.flockId').onRef('other.band', '=', 'own.band'),
    )
    .innerJoin('samples', 'samples.id', 'other.sampleId')
    .select('samples.id')
    .where('own.sampleId', '=', sampleId)
    .where('samples.id', '<>', sampleId)
    .where('samples.status', '=', 'positive')
    .orderBy('samples.collectedOn')
    .execute();
  for (const { id } of others) {
    const sample = await holdSample(write, id);
    const positives = sample.tests.filter(
      ({ isFinal, result }) => isFinal && result === 'positive',
    );
    await followResults(write, sample, positives);
  }
}

async function saveTests(write: Write, before: Sample, given: TestInput[], fieldOf: FieldOf) {
  const { trx, now } = write;
  const today = await districtDay(trx, now);
  const methods = await trx
    .selectFrom('testingMethods')
    .select(['id', 'sensitivityRank'])
    .execute();
  const tests = [];
  for (const [index, test] of given.entries()) {
    for (const [key, list] of [
      ['pathogenId', 'pathogens'],
      ['testingMethodId', 'testingMethods'],
    ] as const) {
      const kept = before.tests.map((earlier) => earlier[key]);
      await checkPicked(trx, list, fieldOf(key, index), [test[key]], kept);
    }
    const fault = whyNotTestedOn(test.testedOn, before.collectedOn, today);
    if (fault) throw invalidField(fieldOf('testedOn', index), `${before.name}: ${fault}`);
    const { sensitivityRank = 0 } = methods.find(({ id }) => id === test.testingMethodId) ?? {};
    tests.push({ ...test, sensitivityRank });
  }
  const finals = finalTests(tests);
  await trx.deleteFrom('sampleTests').where('sampleId', '=', before.id).execute();
  await insertMany(
    trx,
    'sampleTests',
    tests.map((test) => ({
      ...pickFields(test, ['pathogenId', 'testingMethodId', 'testedOn', 'value', 'result']),
      sampleId: before.id,
      isFinal: finals.includes(test),
    })),
  );
  await updateSample(write, before.id, { status: sampleStatusOf(tests, before.sentOn !== null) });
  await followResults(
    write,
    before,
    finals.filter(({ result }) => result === 'positive'),
  );
  if (before.responses.length > 0) await followLaterBleeds(write, before.id);
  return auditedSample(write, 'tested', before);
}

export async function setTests(
  write: Write,
  id: number,
  { version, tests }: { version: number; tests: TestInput[] },
): Promise<Sample> {
  const before = await holdSample(write, id, version);
  const isErasing = tests.length === 0 && before.responses.length > 0;
  enforce(isErasing ? 'This sample has had a positive result. Correct the test instead.' : null);
  return saveTests(write, before, tests, (key, index) => `tests.${index}.${key}`);
}

/** A result takes the place of the same test when that was pending or of the same day. */
export async function addResults(write: Write, results: (TestInput & { sampleId: number })[]) {
  await lockRows(
    write.trx,
    'samples',
    results.map(({ sampleId }) => sampleId),
  );
  for (const test of results) {
    const before = await holdSample(write, test.sampleId);
    const isSame = (other: TestInput) =>
      other.pathogenId === test.pathogenId && other.testingMethodId === test.testingMethodId;
    const replaced = before.tests.filter(
      (other) => isSame(other) && (other.result === 'pending' || other.testedOn === test.testedOn),
    );
    const isKnown = (other: TestInput) =>
      other.testedOn === test.testedOn &&
      other.result === test.result &&
      other.value === test.value;
    const isDecided = replaced.some(({ result }) => result !== 'pending');
    if (replaced.some(isKnown) || (isDecided && test.result === 'pending')) continue;
    if (test.result !== 'positive' && replaced.some(({ result }) => result === 'positive'))
      enforce(
        'This test is on record as positive, and a file cannot undo that. Correct it on its own page, or leave the row out.',
        before.name,
      );
    const kept = before.tests.filter((other) => !replaced.includes(other));
    await saveTests(write, before, [...kept, test], (key) => key);
  }
}
