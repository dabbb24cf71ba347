import { ActionIcon, Button, Group, Paper, Text, UnstyledButton } from '@mantine/core';
import { type Icon, IconArrowDown, IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useParams } from 'react-router';
import { z } from 'zod';
import {
  type Form,
  FORM_SOURCE_LABELS,
  formInput,
  type FormOwner,
  formsApi,
  type FormSource,
  type QuestionInput,
} from '../../../contract/forms';
import { at } from '../../../domain/arrays';
import { DISPLAY_TYPE_LABELS } from '../../../domain/forms/fields';
import { mergeKeyed } from '../../../domain/merging';
import { useApi, useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { PageForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Page, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Loaded } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { blankQuestion, draftOf, tidied, useAsAsked, withChanges } from './drafted';
import { FormPreview } from './form-preview';
import { QuestionFields } from './question-fields';

const schema = z.preprocess(
  (draft: { questions: QuestionInput[] }) => ({ ...draft, questions: draft.questions.map(tidied) }),
  formInput,
);

const tool = (label: string, Symbol: Icon, onClick: (() => void) | false) => (
  <ActionIcon
    variant="subtle"
    color="gray"
    size="sm"
    bg="transparent"
    aria-label={label}
    disabled={!onClick}
    onClick={onClick || undefined}
  >
    <Symbol size={15} />
  </ActionIcon>
);

function FormEditor({ owner, saved }: { owner: FormOwner; saved: Form }) {
  const [send, session] = [useSend(), useSession()];
  const readOnly = whyNotOpen(session, formsApi.update);
  const [openKey, setOpenKey] = useState<string | null>(null);
  const form = useRecordForm({
    draft: `questions ${owner.source} ${owner.owner}`,
    initial: { version: saved.version, questions: saved.questions.map(draftOf) },
    schema,
    merge: { questions: mergeKeyed },
    save: (body) => send(formsApi.update, { params: owner, body }),
    onSaved: () => toastSuccess('Questions saved'),
  });
  const { questions } = form.values;
  const asked = useAsAsked(questions);
  const put = (next: QuestionInput[]) => {
    form.clearErrors();
    form.set({ questions: next });
  };
  const swap = (index: number) =>
    put(questions.toSpliced(index, 2, at(questions, index + 1), at(questions, index)));
  function add() {
    const question = blankQuestion();
    put([...questions, question]);
    setOpenKey(question.key);
  }
  const faultOf = (index: number) =>
    Object.entries(form.errors).find(
      ([path]) => path === `question${index + 1}` || path.startsWith(`questions.${index}.`),
    )?.[1];
  return (
    <Split map={<FormPreview owner={owner} questions={asked} />}>
      <PageForm form={form} readOnly={readOnly}>
        {questions.map((question, index) => {
          const { key, label, displayType, parentAnswer } = question;
          const [isOpen, fault] = [key === openKey || readOnly !== null, faultOf(index)];
          return (
            <Paper
              key={key}
              withBorder
              px="sm"
              py={8}
              role="group"
              aria-label={`Question ${index + 1}`}
            >
              <Group gap={2} wrap="nowrap" mb={isOpen ? 8 : 0}>
                <UnstyledButton
                  flex={1}
                  miw={0}
                  aria-expanded={isOpen}
                  onClick={() => setOpenKey(isOpen ? null : key)}
                >
                  <Text fw={600} truncate>
                    {index + 1}. {label || 'Untitled question'}
                  </Text>
                  <Text size="xs" c="dimmed" truncate>
                    {DISPLAY_TYPE_LABELS[displayType]}
                    {parentAnswer && ` · after “${parentAnswer}”`}
                  </Text>
                </UnstyledButton>
                {tool('Move up', IconArrowUp, index > 0 && (() => swap(index - 1)))}
                {tool(
                  'Move down',
                  IconArrowDown,
                  index < questions.length - 1 && (() => swap(index)),
                )}
                {tool('Remove', IconTrash, () => put(questions.toSpliced(index, 1)))}
              </Group>
              {fault && (
                <Text c="var(--mantine-color-error)" role="alert" data-fault my={4}>
                  {fault}
                </Text>
              )}
              {isOpen && (
                <QuestionFields
                  question={question}
                  saved={saved.questions.find((before) => before.key === key)}
                  earlier={asked.slice(0, index)}
                  isPublic={owner.source === 'requestTypes'}
                  onChange={(changes) => put(withChanges(questions, question, changes))}
                />
              )}
            </Paper>
          );
        })}
        <Button
          variant="default"
          w="fit-content"
          leftSection={<IconPlus size={15} />}
          onClick={add}
        >
          Add question
        </Button>
        <Text size="xs" c="dimmed">
          Answers that were already given are always kept, even if you change or remove their
          question.
        </Text>
      </PageForm>
    </Split>
  );
}

export function FormEditorScreen() {
  const [source = '', name = '0'] = useParams().form?.split('-') ?? [];
  const owner = { source: source as FormSource, owner: name };
  const query = useApi(formsApi.get, { params: owner });
  return (
    <Page
      title="Questions"
      name={query.current?.name}
      parent={{
        label: query.current ? `Questions: ${FORM_SOURCE_LABELS[owner.source]}` : 'Questions',
        to: paths.forms,
      }}
    >
      <Loaded query={query}>
        {(saved) => <FormEditor key={source + name} owner={owner} saved={saved} />}
      </Loaded>
    </Page>
  );
}
