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

/** What a county's attributes can be read as, and the names that counties give them. */
export const PARCEL_FIELDS = {
  apn: ['APN', /^apn|^pin$|parcel.?(id|n|key)|^folio|^strap|^(prop|acct|account).?(id|n)/i],
  address: ['Street address', /^(situs|site|phy|prop|loc).*(addr|adr|street)|^addr|^situs$/i],
  city: ['City', /^((situs|site|phy|prop).*)?city$/i],
  state: ['State', /^((situs|site|phy|prop).*)?state$/i],
  zip: ['ZIP code', /^((situs|site|phy|prop).*)?zip/i],
  owner: ['Owner', /^own(er)?.?(name)?.?1?$/i],
  secondOwner: ['Second owner', /^own(er)?.?(name)?.?2$|second.?own|^co.?own/i],
  mailingAddress: ['Mailing address', /^(mail|own).*(addr|adr)/i],
  pool: ['Swimming pool', /pool/i],
} as const;
export type ParcelField = keyof typeof PARCEL_FIELDS;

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
