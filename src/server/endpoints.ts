import { activityEndpoints } from './features/activities/routes';
import { approvalEndpoints } from './features/approvals/routes';
import { basemapEndpoints } from './features/basemap/routes';
import { blockEndpoints } from './features/blocks/routes';
import { exportEndpoints } from './features/exports/routes';
import { lookupEndpoints } from './features/lookups/routes';
import { overlayEndpoints } from './features/overlays/routes';
import { planRequestEndpoints } from './features/plan-requests/routes';
import { planEndpoints } from './features/plans/routes';
import { routeEndpoints } from './features/routes/routes';
import { sessionEndpoints } from './features/sessions/routes';
import { settingsEndpoints } from './features/settings/routes';
import { siteEndpoints } from './features/sites/routes';
import { systemEndpoints } from './features/system/routes';
import { zoneEndpoints } from './features/zones/routes';
import { importEndpoints } from './flows/importing';
import { planningEndpoints } from './flows/planning';
import { setupEndpoints } from './flows/setup';
import type { Endpoint } from './http/endpoint';

export const ENDPOINTS: Endpoint[] = [
  ...systemEndpoints,
  ...setupEndpoints,
  ...sessionEndpoints,
  ...settingsEndpoints,
  ...lookupEndpoints,
  ...basemapEndpoints,
  ...zoneEndpoints,
  ...siteEndpoints,
  ...blockEndpoints,
  ...routeEndpoints,
  ...overlayEndpoints,
  ...importEndpoints,
  ...activityEndpoints,
  ...planRequestEndpoints,
  ...approvalEndpoints,
  ...planEndpoints,
  ...planningEndpoints,
  ...exportEndpoints,
];
