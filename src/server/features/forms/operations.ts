import {
  type Form,
  type FormInput,
  type FormOwner,
  OPTION_SOURCE_LABELS,
  type Question,
  type QuestionInput,
} from '../../../contract/forms';
import {
  DISPLAY_TYPE_LABELS,
  isText,
  retypedOptions,
  takesOptions,
} from '../../../domain/forms/fields';
import { VALIDATORS } from '../../../domain/inputs';
import { quoted } from '../../../domain/text';
import { lockSection } from '../../db/dialect';
import { insertMany } from '../../db/insert-many';
import type { Tables } from '../../db/tables';
import { audit, checkVersion } from '../../records/audit';
import { invalidField } from '../../records/refusal';
import type { Write } from '../../records/write';
import { readForm } from './queries';

/** What an answer looks like. Between types that share this, old answers still fit. */
function answerShape(
  { displayType, optionSource }: Pick<QuestionInput, 'displayType' | 'optionSource'>,
  hasChoices: boolean,
): string {
  if (isText(displayType)) return 'text';
  if (displayType === 'checkbox' && optionSource === 'own' && !hasChoices) return 'yes or no';
  if (!takesOptions(displayType)) return displayType === 'calendar' ? 'date' : displayType;
  return displayType === 'checkbox' || displayType === 'multiselectbox' ? 'several' : 'one';
}

function editionOf(asked: QuestionInput, before: Tables['questions'] | undefined): number {
  if (!before) return 1;
  const isSame =
    (asked.sameMeaning || asked.label === before.label) &&
    answerShape(asked, asked.choices.length > 0) === answerShape(before, before.choices !== '[]');
  return isSame ? before.edition : before.edition + 1;
}

export function withRenames(stored: string, renames: [string, string][]): string {
  const latest = new Map(renames);
  const earlier = (JSON.parse(stored) as [string, string][]).map(([was, is]) => [
    was,
    latest.get(is) ?? is,
  ]);
  return JSON.stringify([...earlier, ...renames]);
}

function describe(question: Question): string {
  const { label, displayType, choices, optionSource, validators, help, link, parentAnswer } =
    question;
  const facts = [
    label,
    DISPLAY_TYPE_LABELS[displayType],
    question.mandatory && 'mandatory',
    question.disabled && 'read-only',
    optionSource === 'own' ? choices.join(' / ') : OPTION_SOURCE_LABELS[optionSource],
    ...validators.map((name) => VALIDATORS[name].label),
    parentAnswer && `after ${quoted(parentAnswer)}`,
    help,
    link,
    question.spanishLabel,
    question.spanishChoices.join(' / '),
    question.spanishHelp,
  ];
  return facts.filter(Boolean).join(', ');
}

const snapshot = ({ name, questions }: Form) => ({
  name,
  ...Object.fromEntries(
    questions.map((question, index) => [`Question ${index + 1}`, describe(question)]),
  ),
});

export async function saveForm(write: Write, owner: FormOwner, input: FormInput): Promise<Form> {
  const { trx } = write;
  await lockSection(trx, 'forms');
  const before = await readForm(trx, owner);
  const version = before.version + 1;
  const { id } = await trx
    .insertInto('forms')
    .values({ ...owner, version })
    .onConflict((conflict) => conflict.columns(['source', 'owner']).doUpdateSet({ version }))
    .returning('id')
    .executeTakeFirstOrThrow();
  await checkVersion(trx, 'form', { id, ...before }, input.version);
  const keys = input.questions.map(({ key }) => key);
  // A record can be asked the questions of several forms, and its answers go by key alone.
  const taken = await trx
    .selectFrom('questions')
    .select('key')
    .where('formId', '<>', id)
    .where('key', 'in', ['', ...keys])
    .executeTakeFirst();
  if (taken)
    throw invalidField('questions', `Another form already uses the key ${quoted(taken.key)}`);
  const earlier = await trx.selectFrom('questions').selectAll().where('formId', '=', id).execute();
  await trx.deleteFrom('questions').where('formId', '=', id).execute();
  await insertMany(trx, 'questions', [
    ...earlier
      .filter(({ key }) => !keys.includes(key))
      .map((removed) => ({ ...removed, position: null })),
    ...input.questions.map((asked, position) => {
      const { sameMeaning, choices, validators, ...columns } = asked;
      const was = earlier.find(({ key }) => key === asked.key);
      const edition = editionOf(asked, was);
      const retyped =
        was && sameMeaning ? retypedOptions(JSON.parse(was.choices) as string[], choices) : [];
      return {
        ...columns,
        formId: id,
        position,
        edition,
        renamed: withRenames(was?.edition === edition ? was.renamed : '[]', retyped),
        choices: JSON.stringify(choices),
        spanishChoices: JSON.stringify(asked.spanishChoices),
        validators: JSON.stringify(isText(asked.displayType) ? validators : []),
      };
    }),
  ]);
  const after = await readForm(trx, owner);
  await audit(write, {
    entity: 'form',
    id,
    version,
    action: 'edited',
    before: snapshot(before),
    after: snapshot(after),
  });
  return after;
}
