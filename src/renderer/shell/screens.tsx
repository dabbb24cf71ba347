import { Navigate, type RouteObject, useLocation, useParams } from 'react-router';
import { isOffered, useSession } from '../api/session';
import { MAP_ENTRY, Workspace } from '../map/workspace/workspace';
import { useDirectory } from '../ui/directory';
import { Guard } from '../ui/guard';
import { paths } from '../ui/paths';
import { AccessDenied, NotFound, UnderMaintenance } from './dead-ends';
import type { Screen } from './feature';
import { FEATURES } from './features';

export const SCREENS = FEATURES.flatMap((feature) => feature.screens ?? []);

/** The map, or for someone without it the first screen that they do have. */
function Home() {
  const [{ screens }, { startScreen }] = [useDirectory(), useSession().preferences];
  const location = useLocation();
  // A link to a view of the map wins over the usual first screen.
  const hasJustSignedIn =
    !location.hash &&
    !location.search &&
    (location.state as { isSignIn?: boolean } | null)?.isSignIn;
  const { to = paths.preferences } =
    screens.find((screen) => hasJustSignedIn && screen.to === startScreen) ?? screens[0] ?? {};
  return to === MAP_ENTRY.to ? <Workspace /> : <Navigate to={to} replace />;
}

/** Modules whose first screen is not their main one. */
const MAIN_SCREENS = [paths.traps, paths.plans];

/** A module's own address, such as /app/user, leads to its first screen. */
function ModuleHome() {
  const [session, { module }] = [useSession(), useParams()];
  const root = useLocation().pathname.split('/')[1];
  const own = SCREENS.filter(({ path }) => path.startsWith(`${module}/`) && !path.includes(':'));
  const offered = own.filter((screen) => isOffered(session, screen));
  const first =
    offered.find(({ path }) => MAIN_SCREENS.includes(`/app/${path}`)) ?? offered[0] ?? own[0];
  return first ? <Navigate to={`/${root}/${first.path}`} replace /> : <NotFound />;
}

const routeOf = (screen: Screen) => ({
  path: screen.path,
  element: (
    <Guard key={screen.path} needs={screen}>
      <screen.Component />
    </Guard>
  ),
});

export const APP_ROUTES = [
  { index: true, element: <Home /> },
  ...SCREENS.map(routeOf),
  { path: 'accessdenied', element: <AccessDenied /> },
  { path: 'maintainancepage', element: <UnderMaintenance /> },
  { path: ':module', element: <ModuleHome /> },
  { path: '*', element: <NotFound /> },
];

const PLAIN_MODULES = /^(site|surveillance|activitycard|sr|contact)(\/|$)/;

/** Under /module, these screens come plain, for a window of their own. */
const MODULE_ROUTES = [
  ...SCREENS.filter(({ path }) => PLAIN_MODULES.test(path)).map(routeOf),
  { path: ':module', element: <ModuleHome /> },
  { path: '*', element: <NotFound /> },
];

const routesUnder = (root: string) => [
  ...SCREENS.filter(({ path }) => path.startsWith(root)).map((screen) => ({
    ...routeOf(screen),
    path: screen.path.replace(root, ''),
  })),
  { path: '*', element: <NotFound /> },
];

/** The areas beside /app, by the first part of their addresses. None has the sidebar and header. */
export const PLAIN_AREAS: Record<string, RouteObject[] | undefined> = {
  module: MODULE_ROUTES,
  printmap: routesUnder('printmap/'),
  abundance: [
    { index: true, element: <Navigate to="map" replace /> },
    ...routesUnder('abundance/'),
  ],
};
