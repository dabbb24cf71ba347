import { useEffect, useEffectEvent, useState } from 'react';
import type { SendOptions } from '../api/hooks';
import { problemOf } from '../api/request';

/** The preview of exactly these choices, and meanwhile the last one. Null means "not yet". */
export function usePreview<Choices, Preview>(
  choices: Choices | null,
  ask: (choices: Choices, options: SendOptions) => Promise<Preview>,
) {
  const [read, setRead] = useState<{ choices: Choices; preview?: Preview; fault?: string }>();
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    if (!choices) return;
    const controller = new AbortController();
    const { signal } = controller;
    askNow(choices, { signal }).then(
      (preview) => setRead({ choices, preview }),
      (error: unknown) => signal.aborted || setRead({ choices, fault: problemOf(error).detail }),
    );
    return () => controller.abort();
  }, [choices]);
  return { ...read, isCurrent: read?.choices === choices };
}
