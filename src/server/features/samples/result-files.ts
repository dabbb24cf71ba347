import type { ResultFile, ResultPreview } from '../../../contract/samples';
import { InputError } from '../../../domain/input-error';
import { whyNotTestedOn } from '../../../domain/rules/samples';
import { count, quoted, searchKey } from '../../../domain/text';
import { addDays } from '../../../domain/time';
import type { Mapping } from '../../../formats/tables/read-table';
import type { Db } from '../../db/tables';
import type { Caller } from '../../http/endpoint';
import { loadFile } from '../../records/files';
import { Refusal } from '../../records/refusal';
import { keepUpload, readUpload } from '../../records/uploads';
import type { Write } from '../../records/write';
import { districtDay } from '../settings/queries';
import { addResults } from './results';
import { readResultTable } from './tasks';

const PURPOSE = 'labResults';
const MOST_RESULTS = 5000;
const SOURCES = { p: 'mosquito', s: 'sentinel', b: 'carcass' } as const;

async function savedMapping(db: Db): Promise<Mapping> {
  const query = db.selectFrom('columnMappings').select('mapping').where('purpose', '=', PURPOSE);
  return JSON.parse((await query.executeTakeFirst())?.mapping ?? '{}') as Mapping;
}

/** By its code, or by a bare number, which is the latest sample to have had it within a year. */
function findSample(db: Db, text: string, source: ResultFile['source'], testedOn: string) {
  const [, letter, year, digits] =
    /^(?:([psb])(\d\d)[-– ]|#)?0*(\d{1,6})(?:\.0)?$/.exec(text.toLowerCase()) ?? [];
  const own = letter ? SOURCES[letter as keyof typeof SOURCES] : source;
  const testYear = Number(testedOn.slice(0, 4));
  const years = year ? [2000 + Number(year), 1900 + Number(year)] : [testYear, testYear - 1];
  return db
    .selectFrom('samples')
    .select(['id', 'name', 'collectedOn'])
    .where('source', '=', own)
    .where('year', 'in', years)
    .where('number', '=', Number(digits ?? 0))
    .$if(!year, (query) => query.where('collectedOn', '>', addDays(testedOn, -365)))
    .orderBy('year', 'desc')
    .executeTakeFirst();
}

const squeezed = (text: string) => searchKey(text).replaceAll(' ', '');

function entryFor<Entry extends { id: number; name: string; short: string }>(
  entries: Entry[],
  text: string | null,
  usualId: number | null,
) {
  return entries.find(({ id, name, short }) =>
    text === null ? id === usualId : [name, short].map(squeezed).includes(squeezed(text)),
  );
}

async function readUploaded(call: Caller, file: ResultFile) {
  const { name, sha256 } = await readUpload(call.db, file.uploadId, call.actor.id);
  const mapping = { ...(await savedMapping(call.db)), ...file.mapping };
  try {
    const table = await call.compute(readResultTable, {
      bytes: await loadFile(call.db, sha256),
      mapping,
    });
    if (table.rows.length <= MOST_RESULTS) return table;
    throw new InputError(`it has more than ${count(MOST_RESULTS, 'row')}, so split it`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new Refusal('unusable', `Cannot read ${name}: ${error.message}.`);
  }
}

export async function previewResults(call: Caller, file: ResultFile): Promise<ResultPreview> {
  const { db } = call;
  const { rows, ...table } = await readUploaded(call, file);
  const today = await districtDay(db, call.now);
  const pathogens = await db
    .selectFrom('pathogens')
    .select(['id', 'name', 'acronym as short'])
    .where('active', '=', true)
    .execute();
  const methods = await db
    .selectFrom('testingMethods')
    .select(['id', 'name', 'code as short'])
    .where('active', '=', true)
    .execute();
  const results: ResultPreview['results'] = [];
  for (const { number: row, result, value, ...given } of rows) {
    const refuse = (key: keyof typeof table.mapping, cause: string) =>
      table.faults.push({ row, column: table.mapping[key] ?? '', cause });
    const unknown = (key: 'target' | 'method') =>
      refuse(
        key,
        given[key] ? `${quoted(given[key])} is not a known ${key}` : `no ${key} is given`,
      );
    const testedOn = given.testedOn ?? file.testedOn;
    const pathogen = entryFor(pathogens, given.target, file.pathogenId);
    const method = entryFor(methods, given.method, file.testingMethodId);
    const sample = await findSample(db, given.sample ?? '', file.source, testedOn ?? today);
    const misdated = sample && testedOn && whyNotTestedOn(testedOn, sample.collectedOn, today);
    if (!sample) refuse('sample', `there is no sample ${quoted(given.sample ?? '')}`);
    else if (!result) refuse('result', 'it is empty');
    else if (!pathogen) unknown('target');
    else if (!method) unknown('method');
    else if (!testedOn) refuse('testedOn', 'no test date is given');
    else if (misdated) refuse('testedOn', misdated.toLowerCase());
    else if (value !== null && (value < 0 || value > 1e9)) refuse('value', 'it is out of range');
    else {
      const same = {
        sampleId: sample.id,
        pathogenId: pathogen.id,
        testingMethodId: method.id,
        testedOn,
      };
      const rival = results.find(
        (other) =>
          other.result !== result &&
          Object.entries(same).every(([key, own]) => other[key as keyof typeof same] === own),
      );
      if (rival) refuse('result', `row ${rival.row} gives the same test as ${rival.result}`);
      else
        results.push({
          ...same,
          row,
          result,
          value,
          sample: sample.name,
          pathogen: pathogen.short,
          testingMethod: method.name,
        });
    }
  }
  return { ...table, results, faults: table.faults.sort((a, b) => a.row - b.row) };
}

/** The file is kept as the evidence for its results, and the chosen headers for the next one. */
export async function importResults(write: Write, file: ResultFile, { results }: ResultPreview) {
  await addResults(write, results);
  await keepUpload(write, file.uploadId);
  const chosen = Object.entries(file.mapping).filter(([, header]) => header);
  const mapping = JSON.stringify({
    ...(await savedMapping(write.trx)),
    ...Object.fromEntries(chosen),
  });
  await write.trx
    .insertInto('columnMappings')
    .values({ purpose: PURPOSE, mapping })
    .onConflict((conflict) => conflict.column('purpose').doUpdateSet({ mapping }))
    .execute();
  const positives = results.filter(({ result }) => result === 'positive').length;
  return { results: results.length, positives };
}
