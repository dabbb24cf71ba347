import type { Module } from '../rights';
import { type ActivityStatus, whyLocked, whyNotMine, type Worker } from './activities';
import type { Blocker } from './verdict';

/** What decides the operations that a site offers: flags of its type and sub type. */
export type SiteTrait =
  | 'offersTreatment'
  | 'offersLarvalSurveillance'
  | 'offersTraps'
  | 'offersLandingRate'
  | 'offersRainCollection'
  | 'isImpoundment';

type Switch = 'LANDING_RATE' | 'RAIN_COLLECTION';

interface Kind {
  label: string;
  /** Its form is at /app/activity/{screen}/{siteId}/{activityId}/{requestId}. */
  screen: string;
  module: Module;
  /** Without one, every site offers it. With `never`, it starts from some other record. */
  trait?: SiteTrait | 'never';
  /** The setting that a district turns it off with. */
  switch?: Switch;
}

const KINDS = {
  larvalInspection: {
    label: 'Larval surveillance',
    screen: 'addlarvalsurveillance',
    module: 'operations',
    trait: 'offersLarvalSurveillance',
  },
  treatment: {
    label: 'Site treatment',
    screen: 'addsitetreatment',
    module: 'treatments',
    trait: 'offersTreatment',
  },
  siteVisit: { label: 'Site visit', screen: 'addsitevisit', module: 'operations' },
  landingRate: {
    label: 'Landing rate',
    screen: 'addlandingrate',
    module: 'operations',
    trait: 'offersLandingRate',
    switch: 'LANDING_RATE',
  },
  rainCollection: {
    label: 'Rain collection',
    screen: 'addraincollection',
    module: 'operations',
    trait: 'offersRainCollection',
    switch: 'RAIN_COLLECTION',
  },
  samplePickup: {
    label: 'Sample pickup',
    screen: 'addsamplepickup',
    module: 'operations',
    trait: 'offersLarvalSurveillance',
  },
  impoundment: {
    label: 'Impoundment',
    screen: 'addimpoundment',
    module: 'operations',
    trait: 'isImpoundment',
  },
  trapPlacement: {
    label: 'Trap placement',
    screen: 'addtrap',
    module: 'traps',
    trait: 'offersTraps',
  },
  trapPickup: {
    label: 'Trap collection',
    screen: 'addtrapcollection',
    module: 'traps',
    trait: 'never',
  },
  trapSiteCondition: {
    label: 'Trap site condition',
    screen: 'addtrapsitecondition',
    module: 'operations',
    trait: 'offersTraps',
  },
  requestResponse: {
    label: 'SR response',
    screen: 'addsrresponse',
    module: 'operations',
    trait: 'never',
  },
  homeInspection: {
    label: 'Home inspection',
    screen: 'addhomeinspection',
    module: 'operations',
    trait: 'never',
  },
  propertyAccess: {
    label: 'Property access',
    screen: 'addpropertyaccess',
    module: 'operations',
    trait: 'never',
  },
  notice: { label: 'Notice', screen: 'generatenotice', module: 'abatementNotices', trait: 'never' },
} as const satisfies Record<string, Kind>;

/** The keys are stored, so they never change. */
export type OperationKind = keyof typeof KINDS;
export const OPERATIONS: Record<OperationKind, Kind> = KINDS;
export const OPERATION_KINDS = Object.keys(KINDS) as OperationKind[];
export const OPERATION_LABELS = Object.fromEntries(
  OPERATION_KINDS.map((kind) => [kind, KINDS[kind].label]),
) as Record<OperationKind, string>;

interface OfferingSite extends Record<SiteTrait, boolean | null> {
  active: boolean;
  siteType: string;
}

export function whyNotOffered(
  kind: OperationKind,
  site: OfferingSite | null,
  settings: Record<Switch, boolean>,
): Blocker {
  const { label, trait, switch: setting } = OPERATIONS[kind];
  if (setting && !settings[setting]) return `${label} is turned off in this district.`;
  if (!site) return null;
  if (!site.active) return 'This site is inactive.';
  return !trait || trait === 'never' || site[trait]
    ? null
    : `${label} is not offered at a site of the type ${site.siteType}.`;
}

interface Recorded {
  userId: number;
  activityStatus: ActivityStatus | null;
  deletedAt: string | null;
}

export function whyNotCorrect(user: Worker, operation: Recorded): Blocker {
  if (operation.deletedAt) return 'This operation was deleted.';
  return whyNotMine(user, operation) ?? whyLocked(operation.activityStatus);
}

/** Forms give times to the minute, so the seconds of an activity's start do not count. */
export function whyNotDuring(
  instant: string,
  activity: { startedAt: string; endedAt: string | null },
  now: string,
): Blocker {
  if (instant > now) return 'This may not be later than now';
  if (instant.slice(0, 16) < activity.startedAt.slice(0, 16))
    return 'This is before the activity began';
  return activity.endedAt && instant.slice(0, 16) > activity.endedAt.slice(0, 16)
    ? 'This is after the activity ended'
    : null;
}
