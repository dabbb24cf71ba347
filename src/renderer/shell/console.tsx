import { Box } from '@mantine/core';
import { useLayoutEffect, useMemo } from 'react';
import { useDispatch, useSelector } from 'react-redux';
import { useMatch, useRoutes } from 'react-router';
import { useChangeFeed } from '../api/change-feed';
import { isGranted, isOffered, type Offered, useSession } from '../api/session';
import { RegistryContext } from '../map/registry';
import { MAP_ENTRY } from '../map/workspace/workspace';
import { workspaceActions } from '../map/workspace/workspace-slice';
import { Dialogs } from '../ui/confirm';
import { DirectoryContext } from '../ui/directory';
import type { MenuEntry } from './feature';
import { FEATURES } from './features';
import { Frame } from './frame';
import { APP_ROUTES, PLAIN_AREAS } from './screens';

const MENU: MenuEntry[] = [
  { ...MAP_ENTRY, section: 'main' },
  ...FEATURES.flatMap((feature) => feature.menu ?? []),
];
const LISTS = FEATURES.flatMap((feature) => feature.lists ?? []);

/** What the features offer to the person who is signed in. */
export function Console() {
  const [session, dispatch] = [useSession(), useDispatch()];
  const { user, preferences } = session;
  useChangeFeed();
  const isStarted = useSelector(
    (state: { workspace: { userId: number | null } }) => state.workspace.userId === user.id,
  );
  useLayoutEffect(() => {
    if (!isStarted) dispatch(workspaceActions.started({ userId: user.id, preferences }));
  }, [dispatch, isStarted, user.id, preferences]);

  const { registry, directory } = useMemo(() => {
    const offered = (item: Offered) => isOffered(session, item);
    return {
      registry: {
        layers: FEATURES.flatMap((feature) => feature.layers ?? [])
          .filter(offered)
          .sort((a, b) => a.height - b.height),
        modes: FEATURES.flatMap((feature) => feature.modes ?? []).filter(offered),
        tabs: FEATURES.flatMap((feature) => feature.tabs ?? []).filter(offered),
        quickSearches: FEATURES.flatMap((feature) => feature.quickSearches ?? []).filter(offered),
        companions: FEATURES.flatMap((feature) => feature.companions ?? []).filter(offered),
      },
      directory: {
        lists: LISTS,
        today: FEATURES.flatMap((feature) => feature.today ?? []).filter(offered),
        screens: MENU.filter(
          (entry) => entry.section !== 'footer' && !entry.outside && offered(entry),
        ),
      },
    };
  }, [session]);
  const plainRoutes = PLAIN_AREAS[useMatch('/:area/*')?.params.area ?? ''];
  const screen = useRoutes(plainRoutes ?? APP_ROUTES);
  if (!isStarted) return null;
  return (
    <RegistryContext value={registry}>
      <DirectoryContext value={directory}>
        <Dialogs>
          {plainRoutes ? (
            <Box component="main" h="100dvh">
              {screen}
            </Box>
          ) : (
            <Frame menu={MENU.filter((entry) => isGranted(session, entry))}>{screen}</Frame>
          )}
        </Dialogs>
      </DirectoryContext>
    </RegistryContext>
  );
}
