import { Alert, Paper, Stack, Text, Title } from '@mantine/core';
import { formatDay } from '../../domain/time-text';
import { useAnswer } from './api';
import { explain, useVisit } from './visit';

export function Positives() {
  const { district, words, language } = useVisit();
  const { answer: positives, failure } = useAnswer('positives');
  if (!positives) return failure ? <Alert color="red">{explain(failure, words)}</Alert> : null;
  const clock = { TIME_ZONE: district.timeZone, LOCALE: `${language}-US` };
  return (
    <Stack gap="xs" mt="xs">
      <Title order={2}>{words.positives(district.recentDays)}</Title>
      {positives.length === 0 && <Text c="dimmed">{words.none}</Text>}
      {positives.map(({ zone, pathogen, source, count, testedOn }, index) => (
        <Paper key={index} withBorder p="sm">
          <Text fw={600}>{[pathogen, zone].filter(Boolean).join(' · ')}</Text>
          <Text>
            {words.sources[source]}: {count} · {formatDay(testedOn, clock)}
          </Text>
        </Paper>
      ))}
    </Stack>
  );
}
