import { Button, Group, Progress, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { type Answer, HEADERS } from '../../contract/core/route';
import { systemApi } from '../../contract/system';
import type { SendOptions } from '../api/hooks';
import { randomKey, request } from '../api/request';

const POLL_MILLISECONDS = 400;

interface Job {
  name: string;
  controller: AbortController;
}

function JobProgress({ job }: { job: Job }) {
  const [progress, setProgress] = useState<Answer<typeof systemApi.task>>(null);
  useEffect(() => {
    const poll = async () => {
      const response = await request(systemApi.task, { params: { name: job.name } });
      setProgress(
        ((await response.json()) as typeof progress) ?? { stage: 'Sending', fraction: 0.05 },
      );
    };
    // A poll that fails only leaves the bar where it was. The work itself reports its errors.
    const timer = setInterval(() => void poll().catch(() => undefined), POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, [job]);
  if (!progress) return null;
  return (
    <Group gap="sm" wrap="nowrap">
      <Text flex="none">{progress.stage}…</Text>
      <Progress flex={1} value={progress.fraction * 100} animated aria-label="Progress" />
      <Button variant="default" onClick={() => job.controller.abort()}>
        Stop
      </Button>
    </Group>
  );
}

/** Runs calls that may take long. `progress` shows how far they are, with a way to stop them. */
export function useLongWork() {
  const [job, setJob] = useState<Job | null>(null);
  async function run<T>(
    work: (options: SendOptions) => Promise<T>,
    options: SendOptions = {},
  ): Promise<T> {
    const started = { name: randomKey(), controller: new AbortController() };
    setJob(started);
    try {
      return await work({
        signal: started.controller.signal,
        headers: { ...options.headers, [HEADERS.task]: started.name },
      });
    } finally {
      setJob((current) => (current === started ? null : current));
    }
  }
  return {
    run,
    isRunning: job !== null,
    progress: job && <JobProgress key={job.name} job={job} />,
  };
}
