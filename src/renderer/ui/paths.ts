import type { FormOwner } from '../../contract/forms';
import { type OperationKind, OPERATIONS } from '../../domain/rules/operations';

const withIds = (name: string, ids: readonly number[]) =>
  ids.length > 0 ? `${name}=${ids.join()}` : '';

/** The addresses of screens, so that features link to one another without importing them. */
export const paths = {
  map: '/app',
  onMap: (mode: string, ids: readonly number[]) => `/app?mode=${mode}&${withIds('ids', ids)}`,
  approvals: '/app/approvals',
  dashboard: '/app/dashboard',
  reports: '/app/reportsdashboards',
  report: (name: string) => `/app/reports/${name}`,
  sites: '/app/site/viewsite',
  siteLines: '/app/site/viewsite?list=browse_line&skid=3',
  obstructions: '/app/site/viewobstructions',
  blocks: '/app/site/viewsite?list=browse_block&skid=2',
  routes: '/app/site/viewsite?list=browse_route&skid=4',
  addSite: '/app/site/addsite',
  addSiteAt: (position: readonly number[]) => `/app/site/addsite/${position.join('/')}`,
  addSiteLine: '/app/site/addsite/3',
  addBlock: '/app/site/addsite/2',
  addRoute: '/app/site/addsite/4',
  imports: '/app/import',
  importOf: (kind: string) => `/app/import/${kind}`,
  site: (id: number, tab = 1) => `/app/site/editsite/${id}/${tab}`,
  parcels: '/app/site/viewparcels',
  inspectionPlans: '/app/surveillance/viewpip',
  addInspectionPlan: '/app/surveillance/addpip',
  inspectionPlan: (id: number) => `/app/surveillance/viewpip/${id}`,
  editInspectionPlan: (id: number) => `/app/surveillance/editpip/${id}`,
  addPropertyAccess: (planId: number, parcelId: number) =>
    `/app/activity/addpropertyaccess/${planId}/${parcelId}/0/0`,
  propertyAccesses: (parcelId: number) => `/app/activity/listpropertyaccess/${parcelId}`,
  contacts: '/app/contact/viewcontact',
  addContact: '/app/contact/addcontact',
  contact: (id: number) => `/app/contact/editcontact/${id}`,
  serviceRequests: '/app/sr/viewservicerequests',
  pendingRequests: '/app/sr/pendingrequests',
  addServiceRequest: '/app/sr/addservicerequest',
  serviceRequest: (id: number) => `/app/sr/editservicerequest/${id}`,
  notices: '/app/sr/viewnotices',
  overlays: '/app/master/kmllayers',
  importOverlay: '/app/master/addkmllayer',
  overlay: (id: number) => `/app/master/editkmllayer/${id}`,
  noSprayEntries: '/app/nospray',
  noSprayEntry: (id: number | 'new') => `/app/nospray/${id}`,
  emergencies: '/app/treatmentplan/emergencies',
  emergency: (id: number | 'new') => `/app/treatmentplan/emergencies/${id}`,
  requests: '/app/treatmentplan/viewrequests',
  request: (id: number) => `/app/treatmentplan/editrequest/${id}`,
  plans: '/app/treatmentplan/viewtreatmentplan',
  addPlan: (blockIds: readonly number[] = [], routeIds: readonly number[] = []) =>
    `/app/treatmentplan/addtreatmentplan?${[withIds('blocks', blockIds), withIds('routes', routeIds)].filter(Boolean).join('&')}`,
  plan: (id: number) => `/app/treatmentplan/edittreatmentplan/${id}`,
  asApplied: (planId: number) => `/app/treatmentplan/asapplied/${planId}`,
  addMissionFile: (planId: number) => `/app/treatmentplan/addmissionfile/${planId}`,
  printMap: (planIds: readonly number[]) => `/printmap/treatmentplan?${withIds('ids', planIds)}`,
  sprayHistory: '/app/treatmentplan/sprayhistory',
  exports: '/app/treatmentplan/viewexports',
  export: (id: number) => `/app/treatmentplan/viewexport/${id}`,
  /** Its figures are matrix parameters, as in calculator;areaTreated=12.5. */
  calculator: (given: Record<string, number> = {}) =>
    ['/app/activity/calculator', ...Object.entries(given).map((pair) => pair.join('='))].join(';'),
  today: '/app/today',
  activities: '/app/activity/viewactivity',
  addActivity: '/app/activity/addactivity',
  hours: '/app/activity/hours',
  activity: (id: number) => `/app/activitycard/${id}`,
  operations: '/app/operation/viewoperations',
  operation: ({ kind, id }: { kind: OperationKind; id: number }) => `/app/operation/${kind}/${id}`,
  anyOperation: (id: number) => `/app/operation/view/${id}`,
  /** With no activity it goes in the running one, which can be started there. */
  addOperation: (kind: OperationKind, siteId: number, activityId = 0, requestId = 0) =>
    `/app/activity/${OPERATIONS[kind].screen}/${siteId}/${activityId}/${requestId}`,
  operationHistory: (id: number, of: 'Site' | 'SR' = 'Site') =>
    `/app/activitycard/siteoperations/${id}/${of}`,
  larvalInspections: '/app/surveillance/larvalhistory',
  larvalHistory: (siteId: number) => `/app/surveillance/larvalhistory/${siteId}`,
  treatments: '/app/operation/viewtreatments',
  stock: '/app/inventory',
  traps: '/app/surveillance/viewadulttrap',
  trapsToIdentify: '/app/surveillance/identification',
  trapsAboveThreshold: '/app/surveillance/abovethreshold',
  trap: (id: number) => `/app/surveillance/editadulttrap/${id}`,
  addCollection: '/app/surveillance/addadulttrap',
  trapHistory: (siteId: number) => `/app/surveillance/traphistory/${siteId}`,
  placeTraps: (siteIds: readonly number[]) =>
    `/app/surveillance/addadulttrapbatch?${withIds('sites', siteIds)}`,
  collectTraps: (ids: readonly number[], placesAgain = false) =>
    `/app/surveillance/addadulttrapbatch?${withIds('traps', ids)}${placesAgain ? '&again=1' : ''}`,
  pools: '/app/abundance/poolsandtests',
  poolMap: '/app/abundance/map',
  addPool: '/app/surveillance/addpooltests',
  pool: (id: number) => `/app/surveillance/editpooltests/${id}`,
  sample: (id: number) => `/app/surveillance/sample/${id}`,
  labResults: '/app/surveillance/importresults',
  flocks: '/app/surveillance/viewsentinels',
  sentinelSamples: '/app/surveillance/sentinelsamples',
  addFlock: '/app/surveillance/addsentinels',
  flock: (id: number) => `/app/surveillance/editsentinels/${id}`,
  deadBirds: '/app/surveillance/viewdeadbirds',
  addDeadBird: '/app/surveillance/adddeadbird',
  deadBird: (id: number) => `/app/surveillance/editdeadbird/${id}`,
  positives: '/app/surveillance/positives',
  positive: (id: number) => `/app/surveillance/positives/${id}`,
  analysis: '/app/surveillance/analysis',
  stockBalances: '/app/inventory/balances',
  ledger: '/app/inventory/ledger',
  movement: (id: number) => `/app/inventory/ledger/${id}`,
  stockCard: (itemId: number, placeId?: number) =>
    `/app/inventory/stockcard/${itemId}${placeId ? `?placeIds=${placeId}` : ''}`,
  counts: '/app/inventoryreconciliation',
  count: (id: number) => `/app/inventoryreconciliation/${id}`,
  fleet: '/app/fleet',
  maintenanceJobs: '/app/fleet/maintenance',
  maintenanceJob: (id: number | 'new') => `/app/fleet/maintenance/${id}`,
  calibrations: '/app/fleet/calibrations',
  calibration: (id: number | 'new') => `/app/fleet/calibrations/${id}`,
  workflows: '/app/workflow/viewworkflow',
  workflow: (id: number) => `/app/workflow/viewworkflow/${id}`,
  fish: '/app/gambusiafish/viewgambusiafish',
  fishRequest: (id: number | 'new') => `/app/gambusiafish/viewgambusiafish/${id}`,
  tires: '/app/wastetires',
  tireCollection: (id: number | 'new') => `/app/wastetires/${id}`,
  billing: '/app/billing',
  unbilled: (customerId: number) => `/app/billing/${customerId}`,
  invoices: '/app/invoice',
  invoice: (id: number) => `/app/invoice/${id}`,
  ageing: '/app/invoice/ageing',
  settings: '/app/settings/systemsettings',
  globalSettings: '/app/globalsettings/globalsettings',
  serverStatus: '/app/settings/status',
  mail: '/app/settings/mailoutbox',
  audit: '/app/settings/auditlog',
  users: '/app/user/viewuser',
  addUser: '/app/user/adduser',
  user: (id: number) => `/app/user/edituser/${id}`,
  preferences: '/app/user/userpreference',
  groups: '/app/accessgroup',
  addGroup: '/app/accessgroup/addaccessgroup',
  group: (id: number) => `/app/accessgroup/editaccessgroup/${id}`,
  masters: '/app/master',
  /** A master list, or one of its records. */
  master: ({ list }: { list: { path: string } }, id?: number | 'new') =>
    `/app/master${list.path}${id ? `/${id}` : ''}`,
  legend: '/app/master/rules',
  forms: '/app/master/questions',
  form: ({ source, owner }: FormOwner) => `/app/master/questions/${source}-${owner}`,
  connection: '/connection',
  accessDenied: '/app/accessdenied',
  maintenance: '/app/maintainancepage',
};

/** A screen's address as the map links to it, which makes the screen offer the way back. */
export const returningToMap = (to: string) => `${to}${to.includes('?') ? '&' : '?'}returnTo=app`;

export function idsIn(text: string | null): number[] {
  return (text ?? '')
    .split(',')
    .map(Number)
    .filter((id) => Number.isInteger(id) && id > 0);
}

/** Only screens of the app are returned to, so a crafted link cannot send anyone elsewhere. */
export function safeReturnUrl(given: string | null): string {
  const base = 'http://dipper.invalid';
  if (!given?.startsWith('/') || !URL.canParse(given, base)) return paths.map;
  const { origin, pathname, search, hash } = new URL(given, base);
  return origin === base && /^\/(app|module|printmap|abundance)(\/|$)/.test(pathname)
    ? pathname + search + hash
    : paths.map;
}
