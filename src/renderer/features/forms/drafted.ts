import type { Question, QuestionInput } from '../../../contract/forms';
import { isText, retypedOptions, takesOptions } from '../../../domain/forms/fields';
import { useOptions } from '../../ui/form/option-fields';

/** Questions while they are being written. */

export const blankQuestion = (): QuestionInput => ({
  key: `q${crypto.getRandomValues(new Uint32Array(2)).join('')}`,
  label: '',
  displayType: 'text',
  help: '',
  spanishLabel: '',
  spanishHelp: '',
  spanishChoices: [],
  mandatory: false,
  disabled: false,
  optionSource: 'own',
  choices: [],
  validators: [],
  link: '',
  parentKey: null,
  parentAnswer: null,
  sameMeaning: false,
});

export const draftOf = ({ edition: _, options: __, ...question }: Question): QuestionInput => ({
  ...question,
  sameMeaning: false,
});

/** Without the blank lines of its options, or what was typed for another display type. */
export function tidied(question: QuestionInput): QuestionInput {
  const { displayType, optionSource, choices, validators, link } = question;
  const hasOwn = takesOptions(displayType) && optionSource === 'own';
  return {
    ...question,
    optionSource: takesOptions(displayType) ? optionSource : 'own',
    choices: hasOwn ? choices.map((choice) => choice.trim()).filter(Boolean) : [],
    spanishChoices: hasOwn ? spanishFor(question) : [],
    validators: isText(displayType) ? validators : [],
    link: displayType === 'button' ? link : '',
  };
}

/** While an option is being retyped, the questions that it leads to follow it. */
export function withChanges(
  questions: QuestionInput[],
  question: QuestionInput,
  changes: Partial<QuestionInput>,
): QuestionInput[] {
  const changed = { ...question, ...changes };
  const retyped = new Map(retypedOptions(tidied(question).choices, tidied(changed).choices));
  return questions.map((other) => {
    const parentAnswer = other.parentKey === question.key && retyped.get(other.parentAnswer ?? '');
    return other === question ? changed : parentAnswer ? { ...other, parentAnswer } : other;
  });
}

/** The questions as the server would give them back once saved. */
export function useAsAsked(drafts: QuestionInput[]): Question[] {
  const lists = {
    siteProperties: useOptions('siteProperties'),
    siteTypes: useOptions('siteTypes'),
  };
  return drafts.map(tidied).map((question) => {
    const { optionSource, choices, label } = question;
    const names =
      optionSource === 'own'
        ? choices
        : lists[optionSource].filter(({ active }) => active).map(({ name }) => name);
    return {
      ...question,
      label: label || 'Untitled question',
      edition: 1,
      options: [...new Set(names)].map((name) => ({ value: name, label: name })),
    };
  });
}

/** A translation goes by its line, so one that is left blank keeps its place. */
function spanishFor({ choices, spanishChoices }: { choices: string[]; spanishChoices: string[] }) {
  const lines = choices.flatMap((choice, index) =>
    choice.trim() ? (spanishChoices[index]?.trim() ?? '') : [],
  );
  return lines.slice(0, lines.findLastIndex(Boolean) + 1);
}
