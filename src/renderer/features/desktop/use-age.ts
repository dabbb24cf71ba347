import { useInterval } from '@mantine/hooks';
import { useState } from 'react';
import { describeAge } from '../../../domain/time';
import { useDates } from '../../ui/use-dates';

/** Gives an instant as "Jul 01, 2026, 06:30 AM (3 hours ago)", and keeps that true. */
export function useAge(): (instant: string) => string {
  const { dateTime } = useDates();
  const [now, setNow] = useState(() => new Date().toISOString());
  useInterval(() => setNow(new Date().toISOString()), 30_000, { autoInvoke: true });
  return (instant) => `${dateTime(instant)} (${describeAge(instant, now)})`;
}
