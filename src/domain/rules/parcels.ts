import type { Blocker } from './verdict';

export const PARCEL_VIEW_LABELS = {
  off: 'Off',
  shown: 'Shown',
  withPools: 'Shown, with swimming pools',
} as const;

export const showsParcels = ({ VIEW_PARCELS }: { VIEW_PARCELS: string }) => VIEW_PARCELS !== 'off';

/** An APN is text, and is found however its dashes, dots and spaces are typed. */
export const apnKey = (apn: string) => apn.toLowerCase().replace(/[\s.-]/g, '');

export const fullAddress = ({ address, city }: { address: string; city: string }) =>
  address && [address, city].filter(Boolean).join(', ');

export const parcelName = (parcel: { address: string; city: string; apn: string }) =>
  fullAddress(parcel) || `APN ${parcel.apn}`;

export type ParcelText =
  'apn' | 'address' | 'city' | 'state' | 'zip' | 'owner' | 'secondOwner' | 'mailingAddress';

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

/** Owners are also in letters, mail and the county's own file, so they cannot be left out. */
export const whyNotExportEverything = (settings: { PARCEL_ANONYMOUS: boolean }): Blocker =>
  settings.PARCEL_ANONYMOUS
    ? 'The export names parcel owners. Switch off Anonymous parcels in the settings first.'
    : null;
