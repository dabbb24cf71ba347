import { Text } from '@mantine/core';
import type { Answered } from '../../../contract/forms';
import { Section } from '../page';

/** Answers as words, beside the questions as they were put. */
export function AnswerList({
  title,
  answers,
}: {
  title: string;
  answers: Answered['answerTexts'];
}) {
  return (
    <Section title={title}>
      {answers.map(({ question, text }, index) => (
        <Text key={index} mt={4} style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
          <Text span c="dimmed">
            {question}
          </Text>{' '}
          {text}
        </Text>
      ))}
    </Section>
  );
}
