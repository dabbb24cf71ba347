import type { Blocker } from './rules/verdict';

export const RIGHTS = ['list', 'add', 'edit', 'delete', 'csv', 'pdf', 'status'] as const;
export type Right = (typeof RIGHTS)[number];

/** Every module that rights are granted on. The keys are stored, so they never change. */
export const MODULE_LABELS = {
  map: 'Map',
  sites: 'Sites and blocks',
  routes: 'Routes',
  contacts: 'Contacts',
  serviceRequests: 'Service requests',
  abatementNotices: 'Notices to owners',
  parcels: 'Parcels',
  inspectionPlans: 'Parcel inspection plans',
  tracking: 'Staff positions',
  planRequests: 'Treatment plan requests',
  plans: 'Treatment plans',
  exports: 'Exported files',
  overlays: 'Overlays',
  noSpray: 'No-spray registry',
  activities: 'Activities',
  operations: 'Field operations',
  treatments: 'Treatments',
  traps: 'Adult traps',
  laboratory: 'Pools, sentinels and dead birds',
  positives: 'Positive results',
  analysis: 'Surveillance analysis',
  stock: 'Stock',
  reconciliations: 'Inventory reconciliations',
  upkeep: 'Maintenance and calibration',
  workflows: 'Workflows',
  fish: 'Gambusia fish',
  tires: 'Waste tires',
  customers: 'Customers',
  invoices: 'Billing and invoices',
  dashboards: 'Dashboards',
  reports: 'Reports',
  districtExport: 'Export of everything',
  zones: 'Zones',
  siteLists: 'Geography and site lists',
  surveillanceLists: 'Surveillance lists',
  requestLists: 'Request and treatment lists',
  fleet: 'Equipment and facilities',
  materials: 'Materials and inventory lists',
  laboratoryLists: 'Laboratory lists',
  officeLists: 'Holidays and notices',
  prices: 'Price schedules',
  questions: 'Questions',
  users: 'Users and departments',
  accessGroups: 'Access groups',
  mail: 'Mail outbox',
  audit: 'Audit log',
  settings: 'System settings',
  globalSettings: 'Global settings',
} as const;
export type Module = keyof typeof MODULE_LABELS;

export type Grants = Partial<Record<Module, Right[]>>;

export interface Permission {
  module: Module;
  right: Right;
  /** Another right on the module that will do instead. */
  orRight?: Right;
  /** Also needs a group that is on the district's admin list. */
  admin?: boolean;
  /** Also needs the right to see this module, whose records it shows. */
  shows?: Module | undefined;
}

export interface Grantee {
  rights: Grants;
  isAdmin: boolean;
}

const RIGHT_VERBS: Record<Right, string> = {
  list: 'see',
  add: 'add to',
  edit: 'edit',
  delete: 'delete from',
  csv: 'export spreadsheets from',
  pdf: 'export PDFs from',
  status: 'change statuses in',
};

/** A right that was not granted is denied. */
export function whyNotAllowed(user: Grantee, permission: Permission): Blocker {
  const { module, right, orRight, admin, shows } = permission;
  if (!user.rights[module]?.some((held) => held === right || held === orRight)) {
    return `Your access group may not ${RIGHT_VERBS[right]} ${MODULE_LABELS[module]}.`;
  }
  if (admin && !user.isAdmin) return 'Only supervisors and administrators may do this.';
  return shows ? whyNotAllowed(user, { module: shows, right: 'list' }) : null;
}

export const isAllowed = (user: Grantee, permission: Permission) =>
  !whyNotAllowed(user, permission);

interface Keeper {
  isSuperAdmin: boolean;
  isSystemUser: boolean;
}

interface Closures {
  MODULES_UNDER_MAINTENANCE: Module[];
}

/** Those who look after the system can still get in, to do the maintenance. */
export function whyUnderMaintenance(
  user: Keeper,
  { module }: Permission,
  settings: Closures,
): Blocker {
  const isClosed =
    settings.MODULES_UNDER_MAINTENANCE.includes(module) && !user.isSuperAdmin && !user.isSystemUser;
  return isClosed ? `${MODULE_LABELS[module]} is closed for maintenance.` : null;
}

export const whyNotOpen = (user: Grantee & Keeper, permission: Permission, settings: Closures) =>
  whyNotAllowed(user, permission) ?? whyUnderMaintenance(user, permission, settings);
