import { Button, Group, Paper, SegmentedControl, Stack, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { type Answered, type FormOwner, formsApi, type Question } from '../../../contract/forms';
import { checkAnswers, readAnswers } from '../../../domain/forms/answers';
import type { FieldValues } from '../../../domain/forms/fields';
import type { TypeSelection } from '../../../domain/forms/type-selection';
import { useApi } from '../../api/hooks';
import { useSettings } from '../../api/session';
import { AnswerList } from '../../ui/dynamic/answer-list';
import { DynamicForm } from '../../ui/dynamic/dynamic-form';
import { isAskedOf, RequestCards } from '../../ui/dynamic/request-cards';
import { Scroll } from '../../ui/page';
import classes from '../../ui/page.module.css';

const AUDIENCES = ['Staff', 'Public'];

/** The form as it will be asked, to be tried out. Nothing that is typed here is saved. */
export function FormPreview({ owner, questions }: { owner: FormOwner; questions: Question[] }) {
  const [clock, ownId] = [useSettings(), Number(owner.owner)];
  const [values, setValues] = useState<FieldValues>({});
  const [isTried, setTried] = useState(false);
  const [audience, setAudience] = useState('Staff');
  const [selection, setSelection] = useState<TypeSelection>({ typeIds: [ownId], primaryId: ownId });
  const isPublic = audience === 'Public';
  const saved = useApi(formsApi.requestCards, owner.source === 'requestTypes' ? {} : null).data;
  const cards =
    saved?.some(({ id }) => id === ownId) &&
    saved.map((card) => (card.id === ownId ? { ...card, questions } : card));
  const asked = cards
    ? cards
        .filter((card) => selection.typeIds.includes(card.id) && isAskedOf(card, isPublic))
        .flatMap((card) => card.questions)
    : questions;
  const { answers, errors } = checkAnswers(
    asked,
    Object.fromEntries(asked.map(({ key }) => [key, values[key] ?? null])),
  );
  const accepted: Answered | null =
    isTried && Object.keys(errors).length === 0 ? readAnswers(asked, answers, clock) : null;
  const form = {
    values,
    errorOf: (key: string) => (isTried ? errors[key] : undefined),
    onChange: setValues,
  };
  return (
    <section
      className={classes.column}
      style={{ background: 'var(--dipper-sunken)' }}
      aria-label="Preview"
    >
      <Scroll>
        <Group justify="space-between" maw={560}>
          <Title order={2}>Preview</Title>
          {cards && (
            <SegmentedControl
              size="xs"
              aria-label="As seen by"
              data={AUDIENCES}
              value={audience}
              onChange={setAudience}
            />
          )}
        </Group>
        <Paper withBorder p="md" maw={560} flex="none">
          <Stack gap={cards ? 8 : 14}>
            {cards ? (
              <RequestCards
                cards={cards}
                selection={selection}
                onSelect={setSelection}
                isPublic={isPublic}
                {...form}
              />
            ) : (
              <DynamicForm fields={questions} {...form} />
            )}
            {asked.length > 0 ? (
              <Button variant="default" w="fit-content" onClick={() => setTried(true)}>
                Try submitting
              </Button>
            ) : (
              <Text c="dimmed">Questions appear here as you write them.</Text>
            )}
            {accepted && (
              <div role="status">
                <Text c="dimmed">This would be accepted.</Text>
                <AnswerList title="Answers" answers={accepted.answerTexts} />
              </div>
            )}
          </Stack>
        </Paper>
      </Scroll>
    </section>
  );
}
