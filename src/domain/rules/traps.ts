import { sum } from '../arrays';
import type { Blocker } from './verdict';

export const TRAP_STATUS_LABELS = {
  uncollected: 'Uncollected',
  awaiting: 'Awaiting identification',
  identified: 'Identified',
  cancelled: 'Cancelled',
} as const;
export type TrapStatus = keyof typeof TRAP_STATUS_LABELS;

/** In the order of the grid. Females are counted either mixed, or by their condition. */
export const COUNT_LABELS = {
  males: 'Males',
  mixed: 'Females, mixed',
  unfed: 'Unfed',
  bloodFed: 'Blood-fed',
  gravid: 'Gravid',
} as const;
export type CountKey = keyof typeof COUNT_LABELS;
export const COUNT_KEYS = Object.keys(COUNT_LABELS) as CountKey[];
export type SpeciesCount = Record<CountKey, number | null> & { speciesId: number };

export const femalesIn = ({ mixed, unfed, bloodFed, gravid }: Record<CountKey, number | null>) =>
  sum([mixed, unfed, bloodFed, gravid].map((part) => part ?? 0));

export const whyNotCount = (line: Record<CountKey, number | null>): Blocker =>
  line.mixed && line.mixed !== femalesIn(line)
    ? 'Count females either as mixed or by condition, not both'
    : null;

interface Outing {
  status: TrapStatus;
  traps: number;
  nights: number | null;
  isMalfunction: boolean;
}

/** What it adds to abundance's denominator. A catch that nobody has counted is not an empty one. */
export const trapNightsOf = ({ status, traps, nights, isMalfunction }: Outing) =>
  status === 'identified' && !isMalfunction ? traps * (nights ?? 0) : 0;

export function whyNotCollect({ status }: Pick<Outing, 'status'>): Blocker {
  if (status === 'cancelled') return 'This placement was cancelled.';
  return status === 'uncollected' ? null : 'This trap has already been collected.';
}

export function whyNotIdentify({ status }: Pick<Outing, 'status'>): Blocker {
  if (status === 'cancelled') return 'This placement was cancelled.';
  return status === 'uncollected' ? 'This trap has not been collected yet.' : null;
}

export const whyNotTrapAt = (site: { isAlert: boolean }): Blocker =>
  site.isAlert ? 'Please select sites other than alert type.' : null;
