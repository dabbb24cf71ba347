import type { Blocker } from './verdict';

export function whyNotUseRoutes(settings: { ROUTES: boolean }): Blocker {
  return settings.ROUTES ? null : 'Routes are switched off in this district.';
}

export function whyNotDeactivateRoute(route: { planned: boolean }): Blocker {
  return route.planned ? 'This route is in an open plan.' : null;
}
