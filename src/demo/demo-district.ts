import { addMinutes } from '../domain/time';
import { createDistrict, updateSettings } from '../server/features/settings/operations';
import { hashPassword } from '../server/features/users/passwords';
import type { DemoDistrict } from '../server/services/services';
import { addFieldHistory } from './field-history';
import { addBilling } from './billing';
import { addEfficacy } from './efficacy';
import { addFleet } from './fleet';
import { addGeography, addOverlays } from './geography';
import { layOutLandscape } from './landscape';
import { addMaterials } from './materials';
import { addMissionLogs } from './mission-logs';
import { addMissions } from './missions';
import { DISTRICT_NAME } from './names';
import { addJurisdictions, addNotices, addQuestions } from './office';
import { addInspectionPlans, addRoll } from './parcels';
import { addPointSites } from './point-sites';
import { seeded } from './random';
import { addServiceRequests } from './service-requests';
import { CENTRE } from './shapes';
import { addPositions, addSiteContacts } from './site-people';
import { addSiteRecords, plainSiteFacts } from './site-records';
import { addBlocks } from './sites';
import { addFish, addTires } from './source-reduction';
import { addPastEmergency, finishSpraySafety } from './spray-safety';
import { ACCOUNTS, addStaff, PASSWORD } from './staff';
import { CLOCK, FOUNDED_DAYS_AGO, setStage } from './stage';
import { addSurveillance } from './surveillance';
import { TOWNS } from './towns';
import { addTownships } from './townships';
import { addStock } from './stock';
import { addUpkeep } from './upkeep';
import { addWorkflows } from './workflows';
import { approveOldActivities } from './working-days';

const SEED = 20_240_601;
const POINT_SITES = 5000;
const SERVICE_REQUESTS = { small: 2000, large: 100_000 };
const LARGE_VIEW = { MAP_CENTER_LONGITUDE: -81.2, MAP_DEFAULT_ZOOM: 9.3 };

const SETTINGS = {
  DISTRICT_NAME,
  ...CLOCK,
  MAP_CENTER_LONGITUDE: CENTRE[0],
  MAP_CENTER_LATITUDE: CENTRE[1],
  MAP_DEFAULT_ZOOM: 11.55,
  SITE_SEGMENTS: true,
  EXTERNAL_SURVEILLANCE: true,
  MIN_BUFFER_FEET_AIRCRAFT: 150,
  MIN_BUFFER_FEET_TRUCK: 50,
  // Until the end, when all past work is approved at once.
  BILL_APPROVED_ONLY: false,
  DISTRICT_CONTACT: '(239) 555-0100 · 1200 Depot Rd, Sabal City, FL 33900',
  INVOICE_REMIT_TO: 'Please make checks out to the district, and quote the invoice number.',
  // The towns are fictional, so a real street map would contradict them.
  MAP_STYLE_URL: '',
  MAP_DARK_STYLE_URL: '',
};

export const demoDistrict: DemoDistrict = {
  accounts: ACCOUNTS,
  async prepare(size) {
    const passwordHash = await hashPassword(PASSWORD);
    const random = seeded(SEED);
    const land = layOutLandscape(random);
    return async (write) => {
      const founding = { ...write, now: addMinutes(write.now, -(FOUNDED_DAYS_AGO + 1) * 24 * 60) };
      await createDistrict(founding, { ...SETTINGS, ...(size === 'large' && LARGE_VIEW) }, true);
      const staff = await addStaff(founding, write.now.slice(0, 10), passwordHash);
      const stage = setStage(write, staff, random, land);
      await addJurisdictions(stage);
      await addMaterials(stage);
      await addFleet(stage);
      await addQuestions(stage);
      await addGeography(stage);
      await addOverlays(stage);
      await addPointSites(stage, { ...land, towns: TOWNS }, POINT_SITES, plainSiteFacts(stage));
      await addMissions(stage, await addBlocks(stage));
      await addUpkeep(stage);
      await addNotices(stage);
      await addSiteContacts(stage, await addSiteRecords(stage));
      await addFieldHistory(stage);
      await addStock(stage);
      await addMissionLogs(stage);
      await addWorkflows(stage);
      await addFish(stage);
      await addTires(stage);
      await addBilling(stage);
      await addRoll(stage, 'Sabal County', TOWNS, 1);
      await addInspectionPlans(stage);
      await addPositions(stage, write.now);
      if (size === 'large') await addTownships(stage);
      await addSurveillance(stage, size);
      await addEfficacy(stage);
      await approveOldActivities(stage);
      await updateSettings(stage.as('administrator', 1), 1, { BILL_APPROVED_ONLY: true });
      await addServiceRequests(stage, SERVICE_REQUESTS[size], write.now);
      await addPastEmergency(stage);
      await finishSpraySafety(stage);
    };
  },
};
