import { accessGroups } from '../features/access-groups/feature';
import { activities } from '../features/activities/feature';
import { analysis } from '../features/analysis/feature';
import { approvals } from '../features/approvals/feature';
import { audit } from '../features/audit/feature';
import { backups } from '../features/backups/feature';
import { billing } from '../features/billing/feature';
import { blocks } from '../features/blocks/feature';
import { calculator } from '../features/calculator/feature';
import { contacts } from '../features/contacts/feature';
import { dashboards } from '../features/dashboards/feature';
import { deadBirds } from '../features/dead-birds/feature';
import { exportedFiles } from '../features/exports/feature';
import { fish } from '../features/fish/feature';
import { forms } from '../features/forms/feature';
import { imports } from '../features/imports/feature';
import { mail } from '../features/mail/feature';
import { mapTools } from '../features/map-tools/feature';
import { masters } from '../features/masters/feature';
import { emergencies } from '../features/emergencies/feature';
import { noSpray } from '../features/no-spray/feature';
import { overlays } from '../features/overlays/feature';
import { planRequests } from '../features/plan-requests/feature';
import { missions } from '../features/missions/feature';
import { sprayPapers } from '../features/spray-papers/feature';
import { plans } from '../features/plans/feature';
import { pools } from '../features/pools/feature';
import { positives } from '../features/positives/feature';
import { preferences } from '../features/preferences/feature';
import { readings } from '../features/readings/feature';
import { reconciliations } from '../features/reconciliations/feature';
import { routes } from '../features/routes/feature';
import { notices } from '../features/notices/feature';
import { reports } from '../features/reports/feature';
import { requestWork } from '../features/request-work/feature';
import { samples } from '../features/samples/feature';
import { sentinels } from '../features/sentinels/feature';
import { requestsOnMap, serviceRequests } from '../features/service-requests/feature';
import { settings } from '../features/settings/feature';
import { siteMap } from '../features/site-map/feature';
import { sites } from '../features/sites/feature';
import { stock } from '../features/stock/feature';
import { fieldRecords } from '../features/field-records/feature';
import { larvalInspections } from '../features/larval-inspections/feature';
import { operations } from '../features/operations/feature';
import { today } from '../features/today/feature';
import { traps } from '../features/traps/feature';
import { treatments } from '../features/treatments/feature';
import { tires } from '../features/tires/feature';
import { inspectionPlans } from '../features/inspection-plans/feature';
import { parcels } from '../features/parcels/feature';
import { tracking } from '../features/tracking/feature';
import { upkeep } from '../features/upkeep/feature';
import { users } from '../features/users/feature';
import { workflows } from '../features/workflows/feature';
import { zones } from '../features/zones/feature';
import type { Feature } from './feature';

/** In the order of the menu. */
export const FEATURES: Feature[] = [
  today,
  approvals,
  dashboards,
  reports,
  serviceRequests,
  requestWork,
  notices,
  workflows,
  activities,
  operations,
  treatments,
  larvalInspections,
  fieldRecords,
  fish,
  tires,
  zones,
  sites,
  siteMap,
  requestsOnMap,
  mapTools,
  blocks,
  routes,
  parcels,
  inspectionPlans,
  contacts,
  overlays,
  planRequests,
  plans,
  missions,
  sprayPapers,
  emergencies,
  noSpray,
  exportedFiles,
  tracking,
  calculator,
  traps,
  samples,
  pools,
  sentinels,
  deadBirds,
  positives,
  readings,
  analysis,
  stock,
  reconciliations,
  upkeep,
  billing,
  settings,
  users,
  accessGroups,
  masters,
  imports,
  forms,
  mail,
  backups,
  audit,
  preferences,
];
