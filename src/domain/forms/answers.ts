import { unique } from '../arrays';
import { collapseSpaces, formatPhone, VALIDATORS } from '../inputs';
import { sameValue } from '../merging';
import { withoutControls } from '../text';
import { type Clock, formatDateTime, formatDay, isDay } from '../time-text';
import {
  type DisplayType,
  type FieldValue,
  type FieldValues,
  type FormField,
  isEmpty,
  isText,
  takesOptions,
  visibleFields,
} from './fields';

/** A question's edition goes up when its meaning changes, and answers name the one they were for. */
export type Asked = FormField & { edition: number; renamed?: [string, string][] };

/** An answer carries its question's words, so that it still reads when the question is gone. */
export interface StoredAnswer {
  key: string;
  edition: number;
  question: string;
  displayType: DisplayType;
  value: FieldValue;
}

const LONGEST_ANSWER = 4000;
const INSTANT = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;

type Checked = { value: FieldValue } | { error: string };

function checkText({ displayType, validators = [] }: FormField, given: string): Checked {
  const value = displayType === 'text' ? collapseSpaces(given) : given.trim();
  if (value.length > LONGEST_ANSWER) return { error: 'Please use at most 4,000 characters' };
  if (withoutControls(value) !== value) return { error: 'Please remove the control characters' };
  const failed = validators.find((name) => !VALIDATORS[name].pattern.test(value));
  if (failed) return { error: VALIDATORS[failed].message };
  return { value: validators.includes('phone') ? formatPhone(value) : value };
}

function checkChoice(
  { displayType, options = [] }: FormField,
  value: FieldValue,
  before: FieldValue,
): Checked {
  if (displayType === 'checkbox' && options.length === 0)
    return typeof value === 'boolean' ? { value } : { error: 'Please answer yes or no' };
  // An option that has since been withdrawn may stay where it was already chosen.
  const offered: unknown[] = [...options.map((option) => option.value), ...[before].flat()];
  const takesSeveral = displayType === 'checkbox' || displayType === 'multiselectbox';
  const fits =
    Array.isArray(value) === takesSeveral && [value].flat().every((item) => offered.includes(item));
  return fits
    ? { value: Array.isArray(value) ? unique(value) : value }
    : { error: 'Please choose from the list' };
}

function checkValue(field: FormField, value: FieldValue, before: FieldValue): Checked {
  if (takesOptions(field.displayType)) return checkChoice(field, value, before);
  if (typeof value !== 'string') return { error: 'Please answer with text' };
  if (isText(field.displayType)) return checkText(field, value);
  if (field.displayType !== 'datetime')
    return isDay(value) ? { value } : { error: 'Please enter a valid date' };
  return INSTANT.test(value) && isDay(value.slice(0, 10)) && !Number.isNaN(Date.parse(value))
    ? { value: new Date(value).toISOString() }
    : { error: 'Please enter a valid date and time' };
}

const isAnswerTo = (answer: StoredAnswer, { key, edition }: Asked) =>
  answer.key === key && answer.edition === edition;

/** Where an option has only been renamed, the answers that chose it go by its new name. */
function followRenames(
  questions: readonly Asked[],
  stored: readonly StoredAnswer[],
): StoredAnswer[] {
  return stored.map((answer) => {
    const names = new Map(questions.find((asked) => isAnswerTo(answer, asked))?.renamed);
    const follow = (name: string) => names.get(name) ?? name;
    const { value } = answer;
    return {
      ...answer,
      value: Array.isArray(value)
        ? value.map(follow)
        : typeof value === 'string'
          ? follow(value)
          : value,
    };
  });
}

/** The stored answers that are still current, as a form's values, and the questions they lead to. */
function currentOf(questions: readonly Asked[], stored: readonly StoredAnswer[]) {
  const current = stored.filter((answer) => questions.some((asked) => isAnswerTo(answer, asked)));
  const values: FieldValues = Object.fromEntries(current.map(({ key, value }) => [key, value]));
  return { values, asked: visibleFields(questions, values) };
}

/**
 * What to store for a submitted form. An answer is dropped only by whoever answers: those to
 * questions that an editor has changed, hidden or removed are all kept.
 */
export function checkAnswers(
  questions: readonly Asked[],
  given: FieldValues,
  before: readonly StoredAnswer[] = [],
) {
  const stored = followRenames(questions, before);
  const errors: Record<string, string> = {};
  const asked = visibleFields(questions, given);
  const inPlay = [...asked, ...currentOf(questions, stored).asked];
  const answers = stored.filter(
    (answer) => !inPlay.some((question) => isAnswerTo(answer, question)),
  );
  for (const key of Object.keys(given)) {
    if (![...questions, ...stored].some((known) => known.key === key))
      errors[key] = 'There is no such question';
  }
  for (const question of asked) {
    const { key, edition, label, displayType } = question;
    const earlier = stored.find((answer) => isAnswerTo(answer, question));
    const value = given[key] ?? null;
    const isBlank = isEmpty(typeof value === 'string' ? value.trim() : value);
    if (displayType === 'button') continue;
    if (question.mandatory && !question.disabled && (isBlank || value === false))
      errors[key] = `Please answer “${label}”`;
    else if (question.disabled || sameValue(value, earlier?.value))
      answers.push(...(earlier ? [earlier] : []));
    else if (!isBlank) {
      const checked = checkValue(question, value, earlier?.value ?? null);
      if ('error' in checked) errors[key] = checked.error;
      else answers.push({ key, edition, question: label, displayType, value: checked.value });
    }
  }
  return { answers, errors };
}

/** The faults of some answers, keyed as fields of the record that has them. */
export const underAnswers = (errors: Record<string, string>) =>
  Object.fromEntries(Object.entries(errors).map(([key, message]) => [`answers.${key}`, message]));

function textOf({ displayType, value }: StoredAnswer, clock: Clock): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  const text = [value].flat().join(', ');
  if (displayType === 'datetime') return formatDateTime(text, clock);
  return displayType === 'date' || displayType === 'calendar' ? formatDay(text, clock) : text;
}

/** Stored answers as a form's values, and as words. */
export function readAnswers(
  questions: readonly Asked[],
  given: readonly StoredAnswer[],
  clock: Clock,
) {
  const stored = followRenames(questions, given);
  const { values, asked } = currentOf(questions, stored);
  return {
    answers: values,
    answerTexts: stored.map((answer) => ({
      question: answer.question,
      text: textOf(answer, clock),
      isEarlier: !asked.some((question) => isAnswerTo(answer, question)),
    })),
  };
}
