import { useState } from 'react';
import { problemOf } from '../api/request';

/** Runs something that may take a moment or fail, for a control that shows both beside itself. */
export function useAttempt() {
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState<string | null>(null);
  async function attempt(work: () => unknown): Promise<void> {
    setBusy(true);
    setFault(null);
    try {
      await work();
    } catch (error) {
      setFault(problemOf(error).detail);
    } finally {
      setBusy(false);
    }
  }
  return { attempt, isBusy, fault, clear: () => setFault(null) };
}
