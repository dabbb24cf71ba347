import { Box } from '@mantine/core';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { sessionsApi } from '../../contract/sessions';
import { useApi } from '../api/hooks';
import { sessionEvents } from '../api/request';
import { SessionContext } from '../api/session';
import { TimeZoneContext } from '../ui/form/time-zone';
import { Failure, Waiting } from '../ui/states';
import { Console } from './console';

/** Every staff screen. Without a sign-in it goes to sign-in, and comes back to the same page. */
export function StaffApp() {
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const session = useApi(sessionsApi.current, {});
  useEffect(() => {
    const toSignIn = () =>
      void navigate(`/signin?${new URLSearchParams({ returnUrl: pathname + search + hash })}`, {
        replace: true,
      });
    if (session.error?.status === 401) toSignIn();
    sessionEvents.addEventListener('expired', toSignIn);
    return () => sessionEvents.removeEventListener('expired', toSignIn);
  }, [navigate, pathname, search, hash, session.error]);
  if (session.error?.status === 401) return null;
  const { current, error, refetch } = session;
  if (!current)
    return error ? (
      <Box p="md">
        <Failure onRetry={refetch}>Unable to load master data. {error.detail}</Failure>
      </Box>
    ) : (
      <Waiting>Loading master data and settings…</Waiting>
    );
  return (
    <SessionContext value={current}>
      <TimeZoneContext value={current.settings.TIME_ZONE}>
        <Console />
      </TimeZoneContext>
    </SessionContext>
  );
}
