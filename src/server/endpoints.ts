import { groupEndpoints } from './features/access-groups/routes';
import { activityEndpoints } from './features/activities/routes';
import { addressEndpoints } from './features/addresses/routes';
import { alertEndpoints } from './features/alerts/routes';
import { analysisEndpoints } from './features/analysis/routes';
import { approvalEndpoints } from './features/approvals/routes';
import { auditEndpoints } from './features/audit/routes';
import { backupEndpoints } from './features/backups/routes';
import { basemapEndpoints } from './features/basemap/routes';
import { billingEndpoints } from './features/billing/routes';
import { blockEndpoints } from './features/blocks/routes';
import { contactEndpoints } from './features/contacts/routes';
import { calculatorEndpoints } from './features/calculator/routes';
import { deadBirdEndpoints } from './features/dead-birds/routes';
import { exportEndpoints } from './features/exports/routes';
import { dashboardEndpoints } from './features/dashboard/routes';
import { districtExportEndpoints } from './features/district-export/routes';
import { reportEndpoints } from './features/reports/routes';
import { fishEndpoints } from './features/fish/routes';
import { formEndpoints } from './features/forms/routes';
import { inboxEndpoints } from './features/inbox/routes';
import { invoiceEndpoints } from './features/invoices/routes';
import { lookupEndpoints } from './features/lookups/routes';
import { mailEndpoints } from './features/mail/routes';
import { emergencyEndpoints } from './features/emergencies/routes';
import { noSprayEndpoints } from './features/no-spray/routes';
import { overlayEndpoints } from './features/overlays/routes';
import { passwordEndpoints } from './features/passwords/routes';
import { planRequestEndpoints } from './features/plan-requests/routes';
import { efficacyEndpoints } from './features/efficacy/routes';
import { missionEndpoints } from './features/missions/routes';
import { sprayPaperEndpoints } from './features/spray-papers/routes';
import { missionFlowEndpoints } from './flows/missions';
import { planEndpoints } from './features/plans/routes';
import { poolEndpoints } from './features/pools/routes';
import { positiveEndpoints } from './features/positives/routes';
import { preferenceEndpoints } from './features/preferences/routes';
import { readingEndpoints } from './features/readings/routes';
import { reconciliationEndpoints } from './features/reconciliations/routes';
import { routeEndpoints } from './features/routes/routes';
import { noticeEndpoints } from './features/notices/routes';
import { requestWorkEndpoints } from './features/request-work/routes';
import { residentEndpoints } from './features/residents/routes';
import { dispatchEndpoints } from './features/service-requests/dispatch-routes';
import { serviceRequestEndpoints } from './features/service-requests/routes';
import { sampleEndpoints } from './features/samples/routes';
import { sentinelEndpoints } from './features/sentinels/routes';
import { secondFactorEndpoints } from './features/second-factor/routes';
import { sessionEndpoints } from './features/sessions/routes';
import { settingsEndpoints } from './features/settings/routes';
import { siteMapEndpoints } from './features/site-map/routes';
import { siteEndpoints } from './features/sites/routes';
import { sprayCheckEndpoints } from './features/spray-checks/routes';
import { sprayNoticeEndpoints } from './features/spray-notices/routes';
import { stockEndpoints } from './features/stock/routes';
import { systemEndpoints } from './features/system/routes';
import { operationEndpoints } from './features/operations/routes';
import { fieldRecordEndpoints } from './features/field-records/routes';
import { larvalEndpoints } from './features/larval-inspections/routes';
import { trapEndpoints } from './features/traps/routes';
import { treatmentEndpoints } from './features/treatments/routes';
import { todayEndpoints } from './features/today/routes';
import { tireEndpoints } from './features/tires/routes';
import { inspectionPlanEndpoints } from './features/inspection-plans/routes';
import { parcelEndpoints } from './features/parcels/routes';
import { trackingEndpoints } from './features/tracking/routes';
import { upkeepEndpoints } from './features/upkeep/routes';
import { userEndpoints } from './features/users/routes';
import { workflowEndpoints } from './features/workflows/routes';
import { zoneEndpoints } from './features/zones/routes';
import { importEndpoints } from './flows/imports/routes';
import { masterDataEndpoints } from './flows/master-data';
import { overlayImportEndpoints } from './flows/overlay-import';
import { parcelRollEndpoints } from './flows/imports/parcels';
import { planningEndpoints } from './flows/planning';
import { respondingEndpoints } from './flows/responding';
import { searchEndpoints } from './flows/search';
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
  ...siteMapEndpoints,
  ...blockEndpoints,
  ...routeEndpoints,
  ...contactEndpoints,
  ...serviceRequestEndpoints,
  ...dispatchEndpoints,
  ...residentEndpoints,
  ...requestWorkEndpoints,
  ...noticeEndpoints,
  ...trackingEndpoints,
  ...parcelEndpoints,
  ...parcelRollEndpoints,
  ...overlayImportEndpoints,
  ...inspectionPlanEndpoints,
  ...overlayEndpoints,
  ...noSprayEndpoints,
  ...emergencyEndpoints,
  ...sprayNoticeEndpoints,
  ...sprayCheckEndpoints,
  ...importEndpoints,
  ...activityEndpoints,
  ...operationEndpoints,
  ...fieldRecordEndpoints,
  ...larvalEndpoints,
  ...treatmentEndpoints,
  ...todayEndpoints,
  ...planRequestEndpoints,
  ...approvalEndpoints,
  ...planEndpoints,
  ...missionEndpoints,
  ...missionFlowEndpoints,
  ...efficacyEndpoints,
  ...sprayPaperEndpoints,
  ...planningEndpoints,
  ...exportEndpoints,
  ...trapEndpoints,
  ...sampleEndpoints,
  ...poolEndpoints,
  ...sentinelEndpoints,
  ...deadBirdEndpoints,
  ...positiveEndpoints,
  ...respondingEndpoints,
  ...readingEndpoints,
  ...analysisEndpoints,
  ...reportEndpoints,
  ...dashboardEndpoints,
  ...districtExportEndpoints,
  ...stockEndpoints,
  ...reconciliationEndpoints,
  ...upkeepEndpoints,
  ...workflowEndpoints,
  ...fishEndpoints,
  ...tireEndpoints,
  ...billingEndpoints,
  ...invoiceEndpoints,
  ...calculatorEndpoints,
  ...alertEndpoints,
  ...userEndpoints,
  ...groupEndpoints,
  ...passwordEndpoints,
  ...secondFactorEndpoints,
  ...preferenceEndpoints,
  ...mailEndpoints,
  ...backupEndpoints,
  ...masterDataEndpoints,
  ...formEndpoints,
  ...inboxEndpoints,
  ...addressEndpoints,
  ...auditEndpoints,
  ...searchEndpoints,
];
