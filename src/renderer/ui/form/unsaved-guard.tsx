import { useWindowEvent } from '@mantine/hooks';
import { useEffect, useEffectEvent } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { confirm } from '../confirm';

/** The state of a visit that takes the unsaved work along to the next screen. */
export const CARRIED = { carried: true };

/** A record's address up to its id. What follows is a tab of the same page. */
const pageOf = ({ pathname }: { pathname: string }) => pathname.split('/').slice(0, 5).join('/');

/** Asks before unsaved work is left. An expired sign-in is let through, since drafts outlive it. */
export function UnsavedGuard({
  hasUnsaved,
  onLeave,
}: {
  hasUnsaved: () => boolean;
  onLeave?: () => void;
}) {
  const blocker = useBlocker(({ currentLocation, nextLocation: next, historyAction }) => {
    const isCarried =
      historyAction !== NavigationType.Pop &&
      (next.state as Partial<typeof CARRIED> | null)?.carried;
    return (
      hasUnsaved() &&
      pageOf(currentLocation) !== pageOf(next) &&
      next.pathname !== '/signin' &&
      !isCarried
    );
  });
  const ask = useEffectEvent(async () => {
    const leaves = await confirm({
      message: 'Are you sure you want to leave this page? Your changes are not saved.',
    });
    if (!leaves) return blocker.reset?.();
    onLeave?.();
    blocker.proceed?.();
  });
  useEffect(() => {
    if (blocker.state === 'blocked') void ask();
  }, [blocker.state]);
  useWindowEvent('beforeunload', (event) => {
    if (hasUnsaved()) event.preventDefault();
  });
  return null;
}
