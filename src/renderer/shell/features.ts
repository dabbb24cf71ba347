import { activities } from '../features/activities/feature';
import { approvals } from '../features/approvals/feature';
import { blocks } from '../features/blocks/feature';
import { exportedFiles } from '../features/exports/feature';
import { overlays } from '../features/overlays/feature';
import { planRequests } from '../features/plan-requests/feature';
import { plans } from '../features/plans/feature';
import { routes } from '../features/routes/feature';
import { settings } from '../features/settings/feature';
import { sites } from '../features/sites/feature';
import { zones } from '../features/zones/feature';
import type { Feature } from './feature';

/** In the order of the menu. */
export const FEATURES: Feature[] = [
  approvals,
  zones,
  sites,
  blocks,
  routes,
  overlays,
  planRequests,
  plans,
  exportedFiles,
  activities,
  settings,
];
