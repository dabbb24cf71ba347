import type { Blocker } from './rules/verdict';

export const RIGHTS = ['list', 'add', 'edit', 'delete', 'csv', 'pdf', 'status'] as const;
export type Right = (typeof RIGHTS)[number];

/** Every module that rights are granted on. The keys are stored, so they never change. */
export const MODULE_LABELS = {
  map: 'Map',
  sites: 'Sites and blocks',
  routes: 'Routes',
  planRequests: 'Treatment plan requests',
  plans: 'Treatment plans',
  exports: 'Exported files',
  overlays: 'Overlays',
  activities: 'Activities',
  settings: 'System settings',
} as const;
export type Module = keyof typeof MODULE_LABELS;

export type Grants = Partial<Record<Module, Right[]>>;

export interface Permission {
  module: Module;
  right: Right;
  /** Also needs a group that is on the district's admin list. */
  admin?: boolean;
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
export function whyNotAllowed(user: Grantee, { module, right, admin }: Permission): Blocker {
  if (!user.rights[module]?.includes(right)) {
    return `Your access group may not ${RIGHT_VERBS[right]} ${MODULE_LABELS[module]}.`;
  }
  return admin && !user.isAdmin ? 'Only supervisors and administrators may do this.' : null;
}

export const isAllowed = (user: Grantee, permission: Permission) =>
  !whyNotAllowed(user, permission);
