import type { Selectable } from 'kysely';
import type { TestInput } from '../../../contract/samples';
import { at, unique } from '../../../domain/arrays';
import {
  finalTests,
  sampleCode,
  type SampleSource,
  sampleStatusOf,
} from '../../../domain/rules/samples';
import { nameColumns } from '../../db/columns';
import { lockSection } from '../../db/dialect';
import { insertMany, insertReturningIds } from '../../db/insert-many';
import type { Db, Tables } from '../../db/tables';
import { pickFields } from '../../records/audit';
import type { Write } from '../../records/write';
import { updateSample } from './operations';

const TAKEN = ['collectedOn', 'speciesId', 'siteId', 'longitude', 'latitude', 'notes'] as const;

/** A sample from another system. A positive among its tests opens no response and mails nobody. */
export interface EarlierSample extends Pick<Selectable<Tables['samples']>, (typeof TAKEN)[number]> {
  /** It keeps this number if its year has it free. */
  number: number | null;
  tests: (TestInput & { sensitivityRank: number })[];
}

const yearOf = ({ collectedOn }: EarlierSample) => Number(collectedOn.slice(0, 4));
const columnsOf = (sample: EarlierSample) => ({
  ...pickFields(sample, TAKEN),
  status: sampleStatusOf(sample.tests, false),
});

function testRows(sampleId: number, { tests }: EarlierSample) {
  const finals = finalTests(tests);
  return tests.map((test) => ({
    ...pickFields(test, ['pathogenId', 'testingMethodId', 'testedOn', 'value', 'result']),
    sampleId,
    isFinal: finals.includes(test),
  }));
}

async function numberer(trx: Db, source: SampleSource, samples: EarlierSample[]) {
  await lockSection(trx, 'sample numbers');
  const ofYears = trx
    .selectFrom('samples')
    .where('source', '=', source)
    .where('year', 'in', unique(samples.map(yearOf)));
  const wanted = samples.map(({ number }) => number ?? 0);
  const used = await ofYears.select(['year', 'number']).where('number', 'in', wanted).execute();
  const taken = new Set(used.map(({ year, number }) => `${year} ${number}`));
  const highest = await ofYears
    .select((eb) => ['year', eb.fn.max('number').as('number')])
    .groupBy('year')
    .execute();
  const last = new Map(highest.map(({ year, number }) => [year, number]));
  return (year: number, own: number | null) => {
    const before = last.get(year) ?? 0;
    const number = own && !taken.has(`${year} ${own}`) ? own : before + 1;
    taken.add(`${year} ${number}`);
    last.set(year, Math.max(before, number));
    return number;
  };
}

export async function insertEarlierSamples(
  { trx }: Write,
  source: SampleSource,
  samples: EarlierSample[],
): Promise<number[]> {
  const numberFor = await numberer(trx, source, samples);
  const rows = samples.map((sample) => {
    const year = yearOf(sample);
    const number = numberFor(year, sample.number);
    return {
      ...columnsOf(sample),
      ...nameColumns(sampleCode(source, year, number)),
      source,
      year,
      number,
    };
  });
  const ids = await insertReturningIds(trx, 'samples', rows);
  await insertMany(
    trx,
    'sampleTests',
    samples.flatMap((sample, index) => testRows(at(ids, index), sample)),
  );
  return ids;
}

export async function replaceEarlierSample(
  write: Write,
  id: number,
  sample: EarlierSample,
): Promise<void> {
  await updateSample(write, id, columnsOf(sample));
  await write.trx.deleteFrom('sampleTests').where('sampleId', '=', id).execute();
  await insertMany(write.trx, 'sampleTests', testRows(id, sample));
}
