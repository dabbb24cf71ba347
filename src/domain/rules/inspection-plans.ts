import type { Blocker } from './verdict';

export const INSPECTION_PLAN_STATUS_LABELS = {
  planned: 'Planned',
  underWay: 'Under way',
  completed: 'Completed',
  cancelled: 'Cancelled',
} as const;

export type InspectionPlanStatus = keyof typeof INSPECTION_PLAN_STATUS_LABELS;

export const OPEN_INSPECTION_STATUSES = ['planned', 'underWay'] as const;

export const whyNotWorkPlan = ({ status }: { status: InspectionPlanStatus }): Blocker =>
  status === 'completed' || status === 'cancelled'
    ? `The inspection plan is ${status}. Set it under way again first.`
    : null;

export const ENTRY_LABELS = {
  entered: 'Entered',
  viewed: 'Seen from outside',
  nobodyHome: 'Nobody home',
  blocked: 'Could not get in',
  refused: 'Entry refused',
} as const;

export type Entry = keyof typeof ENTRY_LABELS;

export const wasInspected = (entry: Entry | null) => entry === 'entered' || entry === 'viewed';

/** Where a parcel of a plan stands, by its latest visit. */
export const PARCEL_PROGRESS_LABELS = {
  notVisited: 'Not visited',
  toReturn: 'To return',
  noAccess: 'No access',
  inspected: 'Inspected',
} as const;

export type ParcelProgress = keyof typeof PARCEL_PROGRESS_LABELS;

export const MOST_PLAN_PARCELS = 2000;
