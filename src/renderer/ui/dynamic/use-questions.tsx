import type { FormErrors } from '@mantine/form';
import { type Answered, type FormOwner, formsApi } from '../../../contract/forms';
import { checkAnswers, underAnswers } from '../../../domain/forms/answers';
import type { FieldValues } from '../../../domain/forms/fields';
import { useApi } from '../../api/hooks';
import { AnswerList } from './answer-list';
import { DynamicForm } from './dynamic-form';

interface AnsweringForm {
  values: { answers: FieldValues };
  errors: FormErrors;
  field: (path: string) => { onChange: (value: unknown) => void };
}

/** The questions that a record is asked: those of its type and then its sub type, or of its list. */
export function useQuestions(
  [first, second]: [FormOwner | null, (FormOwner | null)?],
  saved: Answered | undefined,
) {
  const forms = [
    useApi(formsApi.get, first && { params: first }).current,
    useApi(formsApi.get, second ? { params: second } : null).current,
  ];
  const isLoaded = [first, second].every((owner, index) => !owner || forms[index]);
  const questions = forms.flatMap((form) => form?.questions ?? []);
  const stored = questions.map(({ key, edition, label, displayType }) => ({
    key,
    edition,
    question: label,
    displayType,
    value: saved?.answers[key] ?? null,
  }));
  /** Without what was typed for another type, before the user changed their mind. */
  const toSend = (answers: FieldValues) =>
    Object.fromEntries(
      Object.entries(answers).filter(
        ([key]) => !isLoaded || questions.some((question) => question.key === key),
      ),
    );
  return {
    toSend,
    faultsOf(answers: FieldValues): FormErrors {
      const { errors } = checkAnswers(questions, isLoaded ? toSend(answers) : {}, stored);
      return underAnswers(errors);
    },
    fields: ({ values, errors, field }: AnsweringForm) => (
      <>
        <DynamicForm
          fields={questions}
          values={values.answers}
          errorOf={(key) => errors[`answers.${key}`] as string | undefined}
          onChange={(next, key) => field(`answers.${key}`).onChange(next[key])}
        />
        <AnswerList
          title="Answers to earlier questions"
          answers={saved?.answerTexts.filter(({ isEarlier }) => isEarlier) ?? []}
        />
      </>
    ),
  };
}

export type Questions = ReturnType<typeof useQuestions>;
