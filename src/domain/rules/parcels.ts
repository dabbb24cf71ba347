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

/** Owners are also in letters, mail and the county's own file, so they cannot be left out. */
export const whyNotExportEverything = (settings: { PARCEL_ANONYMOUS: boolean }): Blocker =>
  settings.PARCEL_ANONYMOUS
    ? 'The export names parcel owners. Switch off Anonymous parcels in the settings first.'
    : null;
