import { Stack, Text } from '@mantine/core';
import type { ImportResult } from '../../../contract/imports';
import { describeProblems } from '../../../domain/import-problems';
import { count, nameSome } from '../../../domain/text';
import { formatNumber } from '../../../domain/units';
import { Figures } from '../../ui/facts';
import { Failure, Warnings } from '../../ui/states';

const MOST_SHOWN = 4;

const someOf = (texts: string[]) =>
  texts.length > MOST_SHOWN + 1
    ? [...texts.slice(0, MOST_SHOWN), `And ${count(texts.length - MOST_SHOWN, 'more problem')}.`]
    : texts;

/** What an import would do, or did. */
export function Findings({ result, isDone = false }: { result: ImportResult; isDone?: boolean }) {
  const described = describeProblems(result.problems);
  const textsOf = (isBad: boolean) =>
    someOf(described.filter(({ level }) => (level === 'bad') === isBad).map(({ text }) => text));
  const known =
    result.unchanged > 0
      ? [`${count(result.unchanged, 'row')} came in before and did not change.`]
      : [];
  return (
    <>
      <Figures
        items={{
          'Rows read': formatNumber(result.read),
          Skipped: formatNumber(result.skipped),
          [isDone ? 'Updated' : 'To update']: formatNumber(result.updated),
          [isDone ? 'Added' : 'To add']: formatNumber(result.created),
        }}
      />
      {result.bad > 0 && (
        <Failure>
          <Stack gap={4}>
            {textsOf(true).map((text) => (
              <Text key={text}>{text}</Text>
            ))}
          </Stack>
        </Failure>
      )}
      <Warnings items={[...known, ...textsOf(false), ...someOf(result.notes)]} />
    </>
  );
}

export const Additions = ({ result }: { result: ImportResult }) =>
  result.additions.map(({ list, names }) => (
    <Text key={list} span display="block" inherit>
      {list}: {nameSome(names, 4)}
    </Text>
  ));
