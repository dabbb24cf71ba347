import { ModalsProvider } from '@mantine/modals';
import { useEffect, useMemo } from 'react';
import { Navigate, useLocation, useNavigate, useRoutes } from 'react-router';
import { sessionsApi } from '../../contract/sessions';
import { useChangeFeed } from '../api/change-feed';
import { useApi } from '../api/hooks';
import { sessionEvents } from '../api/request';
import { type Guarded, isOffered, SessionContext, useSession } from '../api/session';
import { RegistryContext } from '../map/registry';
import { MAP_ENTRY, Workspace } from '../map/workspace/workspace';
import { Guard } from '../ui/guard';
import { Loaded } from '../ui/states';
import { AccessDenied, NotFound } from './dead-ends';
import type { MenuEntry } from './feature';
import { FEATURES } from './features';
import { Frame } from './frame';

const MENU: MenuEntry[] = [
  { ...MAP_ENTRY, section: 'main' },
  ...FEATURES.flatMap((feature) => feature.menu ?? []),
];

/** The map, or for someone without it the first screen that they do have. */
function Home() {
  const session = useSession();
  const first = MENU.find((entry) => entry.section !== 'footer' && isOffered(session, entry));
  if (first?.to === MAP_ENTRY.to) return <Workspace />;
  return <Navigate to={first?.to ?? '/app/accessdenied'} replace />;
}

const ROUTES = [
  { index: true, element: <Home /> },
  ...FEATURES.flatMap((feature) => feature.screens ?? []).map((screen) => ({
    path: screen.path,
    element: (
      <Guard key={screen.path} needs={screen}>
        <screen.Component />
      </Guard>
    ),
  })),
  { path: 'accessdenied', element: <AccessDenied /> },
  { path: '*', element: <NotFound /> },
];

function Console() {
  const session = useSession();
  useChangeFeed();
  const registry = useMemo(() => {
    const offered = (item: Guarded) => isOffered(session, item);
    return {
      layers: FEATURES.flatMap((feature) => feature.layers ?? [])
        .filter(offered)
        .sort((a, b) => a.height - b.height),
      modes: FEATURES.flatMap((feature) => feature.modes ?? []).filter(offered),
      tabs: FEATURES.flatMap((feature) => feature.tabs ?? []).filter(offered),
    };
  }, [session]);
  return (
    <RegistryContext value={registry}>
      <ModalsProvider>
        <Frame menu={MENU.filter((entry) => isOffered(session, entry))}>{useRoutes(ROUTES)}</Frame>
      </ModalsProvider>
    </RegistryContext>
  );
}

/** Everything under /app. Without a sign-in it goes to sign-in, and comes back to the same page. */
export function StaffApp() {
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const session = useApi(sessionsApi.current, {});
  useEffect(() => {
    const toSignIn = () =>
      void navigate(`/signin?${new URLSearchParams({ returnUrl: pathname + search })}`, {
        replace: true,
      });
    if (session.error?.status === 401) toSignIn();
    sessionEvents.addEventListener('expired', toSignIn);
    return () => sessionEvents.removeEventListener('expired', toSignIn);
  }, [navigate, pathname, search, session.error]);
  if (session.error?.status === 401) return null;
  return (
    <Loaded query={session}>
      {(current) => (
        <SessionContext value={current}>
          <Console />
        </SessionContext>
      )}
    </Loaded>
  );
}
