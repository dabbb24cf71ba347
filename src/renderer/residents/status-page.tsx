import { Alert, Group, Paper, Stack, Text, ThemeIcon, Title, VisuallyHidden } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { useState } from 'react';
import type { RequestProgress } from '../../contract/residents';
import { MOST_PHOTOS } from '../../domain/rules/service-requests';
import { call, useAnswer } from './api';
import { type Photo, PhotoPicker } from './photo-picker';
import type { Receipt } from './request-form';
import classes from './residents.module.css';
import { explain, useVisit } from './visit';

const STEPS = ['received', 'accepted', 'visited', 'finished'] as const;

function Steps({ progress }: { progress: RequestProgress }) {
  const { words, when } = useVisit();
  const { step, receivedAt, firstResponseAt, closedAt } = progress;
  const times = {
    received: receivedAt,
    accepted: null,
    visited: firstResponseAt,
    finished: closedAt,
  };
  const reached = STEPS.findIndex((one) => one === step);
  // A request can be finished with no visit, and must not claim one.
  const shown = STEPS.filter((one) => one !== 'visited' || firstResponseAt !== null || reached < 2);
  return (
    <ol className={classes.steps}>
      {shown.map((one) => {
        const [isDone, time] = [STEPS.indexOf(one) <= reached, times[one]];
        return (
          <Group component="li" key={one} gap="sm" wrap="nowrap">
            <ThemeIcon radius="xl" variant={isDone ? 'filled' : 'default'}>
              {isDone && <IconCheck size={18} aria-hidden />}
            </ThemeIcon>
            <div>
              <Text fw={isDone ? 600 : 400} c={isDone ? undefined : 'dimmed'}>
                {words.steps[one]}
                {isDone && <VisuallyHidden>, {words.done}</VisuallyHidden>}
              </Text>
              <Text size="xs" c="dimmed">
                {time && when(time)}
              </Text>
            </div>
          </Group>
        );
      })}
    </ol>
  );
}

export function StatusPage({ token, receipt }: { token: string; receipt: Receipt | null }) {
  const { words, language, when } = useVisit();
  const { answer: progress, failure, setAnswer } = useAnswer('progress', token);
  const [refusal, setRefusal] = useState<unknown>();
  if (!progress)
    return failure ? <Alert color="red">{explain(failure, words)}</Alert> : <div aria-busy />;
  const { number, step, status, outcome, appointmentAt, replies, photoCount } = progress;
  async function addPhotos(photos: Photo[]) {
    setRefusal(undefined);
    for (const { blob } of photos)
      await call('addPhoto', { token, body: blob }).then(setAnswer, setRefusal);
  }
  const news = step === 'declined' ? words.declined : (outcome ?? status)?.[language];
  return (
    <Stack pb="xl">
      {receipt && (
        <Alert color="teal" title={words.thanks} role="status">
          {words.keepLink}
        </Alert>
      )}
      {receipt?.hasLostPhotos && <Alert color="yellow">{words.photosLost}</Alert>}
      <div>
        <Title order={1}>
          {words.number} {number}
        </Title>
        <Text c="dimmed">{progress.types.map((type) => type[language]).join(', ')}</Text>
      </div>
      {news && (
        <Text size="xl" fw={600}>
          {news}
        </Text>
      )}
      {progress.isMerged && <Text>{words.merged}</Text>}
      {appointmentAt && (
        <Text>
          <b>{words.appointment}:</b> {when(appointmentAt)}
        </Text>
      )}
      {step !== 'declined' && <Steps progress={progress} />}
      {replies.length > 0 && <Title order={2}>{words.replies}</Title>}
      {replies.map(({ text, createdAt }, index) => (
        <Paper key={index} withBorder p="sm">
          <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{text}</Text>
          <Text size="xs" c="dimmed">
            {when(createdAt)}
          </Text>
        </Paper>
      ))}
      {photoCount > 0 && (
        <Text role="status">
          {words.photosSent}: {photoCount}
        </Text>
      )}
      {progress.takesPhotos && <PhotoPicker room={MOST_PHOTOS - photoCount} onPick={addPhotos} />}
      {refusal !== undefined && <Alert color="red">{explain(refusal, words)}</Alert>}
    </Stack>
  );
}
