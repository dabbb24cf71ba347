import type {
  Answered,
  Form,
  FormOwner,
  FormSource,
  Question,
  RequestCard,
} from '../../../contract/forms';
import { MASTER_LISTS } from '../../../contract/masters/lists';
import { unique } from '../../../domain/arrays';
import {
  type Asked,
  checkAnswers,
  readAnswers,
  type StoredAnswer,
  underAnswers,
} from '../../../domain/forms/answers';
import { type FieldValues, takesOptions } from '../../../domain/forms/fields';
import type { Clock } from '../../../domain/time';
import type { Db } from '../../db/tables';
import { invalidFields, Refusal } from '../../records/refusal';
import { readOptions } from '../../records/options';
import { readSettings } from '../settings/queries';

const activeIn = async (db: Db, table: string) =>
  (await readOptions(db, table)).filter(({ active }) => active);

async function optionsOf(
  db: Db,
  { displayType, optionSource, choices }: Omit<Question, 'options'>,
) {
  if (!takesOptions(displayType)) return [];
  const names =
    optionSource === 'own' ? choices : (await activeIn(db, optionSource)).map(({ name }) => name);
  return unique(names).map((name) => ({ value: name, label: name }));
}

/** The questions of several owners, such as a site's type and sub type, one after the other. */
async function questionsOf(db: Db, owners: FormOwner[]): Promise<(Question & Asked)[]> {
  const questions: (Question & Asked)[] = [];
  for (const { source, owner } of owners) {
    const rows = await db
      .selectFrom('questions')
      .innerJoin('forms', 'forms.id', 'formId')
      .selectAll('questions')
      .where('source', '=', source)
      .where('owner', '=', owner)
      .where('position', 'is not', null)
      .orderBy('position')
      .execute();
    for (const row of rows) {
      const question = {
        ...row,
        choices: JSON.parse(row.choices) as string[],
        spanishChoices: JSON.parse(row.spanishChoices) as string[],
        validators: JSON.parse(row.validators) as Question['validators'],
      };
      const options = await optionsOf(db, question);
      // A name that is offered again means itself.
      const renamed = (JSON.parse(row.renamed) as [string, string][]).filter(
        ([was]) => !options.some(({ value }) => value === was),
      );
      questions.push({ ...question, options, renamed });
    }
  }
  return questions;
}

export async function readRequestCards(db: Db): Promise<RequestCard[]> {
  const types = await db
    .selectFrom('requestTypes')
    .selectAll()
    .where('active', '=', true)
    .orderBy('id')
    .execute();
  return Promise.all(
    types.map(async (type) => ({
      ...type,
      questions: await questionsOf(db, [{ source: 'requestTypes', owner: String(type.id) }]),
    })),
  );
}

export async function ownersIn(
  db: Db,
  source: FormSource,
): Promise<(FormOwner & { name: string })[]> {
  if (source === 'masterLists')
    return Object.entries(MASTER_LISTS).map(([owner, { title }]) => ({
      source,
      owner,
      name: title,
    }));
  const types =
    source === 'siteSubTypes'
      ? await db
          .selectFrom('siteSubTypes')
          .innerJoin('siteTypes', 'siteTypes.id', 'siteTypeId')
          .select(['siteSubTypes.id', 'siteTypes.name'])
          .execute()
      : [];
  return (await activeIn(db, source)).map(({ id, name }) => ({
    source,
    owner: String(id),
    name: [types.find((type) => type.id === id)?.name, name].filter(Boolean).join(': '),
  }));
}

async function nameOf(db: Db, { source, owner }: FormOwner): Promise<string | undefined> {
  const listed = (await ownersIn(db, source)).find((candidate) => candidate.owner === owner);
  if (listed || source === 'masterLists') return listed?.name;
  // An inactive type is not listed, but its records are still asked its questions.
  return (await readOptions(db, source)).find(({ id }) => String(id) === owner)?.name;
}

export async function readForm(db: Db, { source, owner }: FormOwner): Promise<Form> {
  const name = await nameOf(db, { source, owner });
  if (name === undefined)
    throw new Refusal('not-found', `There is nothing called ${owner} to have questions.`);
  const form = await db
    .selectFrom('forms')
    .select('version')
    .where('source', '=', source)
    .where('owner', '=', owner)
    .executeTakeFirst();
  return {
    name,
    version: form?.version ?? 0,
    questions: await questionsOf(db, [{ source, owner }]),
  };
}

const parse = (stored: string) => JSON.parse(stored) as StoredAnswer[];

export async function answersOf(db: Db, owners: FormOwner[], stored: string): Promise<Answered> {
  const answers = parse(stored);
  if (answers.length === 0) return { answers: {}, answerTexts: [] };
  return readAnswers(await questionsOf(db, owners), answers, await readSettings(db));
}

/** The column's new value. Answers that were not sent at all stay as they are. */
export async function answersToStore(
  db: Db,
  owners: FormOwner[],
  given: FieldValues | undefined,
  stored = '[]',
): Promise<string> {
  if (!given) return stored;
  const { answers, errors } = checkAnswers(await questionsOf(db, owners), given, parse(stored));
  if (Object.keys(errors).length > 0) throw invalidFields(underAnswers(errors));
  return JSON.stringify(answers);
}

/** In an order that only their words decide, so that the audit log sees no change where none is. */
export const answerLines = ({ answerTexts }: Answered) =>
  answerTexts.map(({ question, text }) => `${question}: ${text}`).sort();

export const summaryOf = (stored: string, clock: Clock) =>
  answerLines(readAnswers([], parse(stored), clock)).join('; ');
