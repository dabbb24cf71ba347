import type { Blocker } from './verdict';

export const MOVEMENT_KIND_LABELS = {
  receipt: 'Receipt',
  transfer: 'Transfer',
  use: 'Use',
  return: 'Return',
  supplierReturn: 'Return to supplier',
  spill: 'Spill',
  disposal: 'Disposal',
  count: 'Count',
} as const;
export type MovementKind = keyof typeof MOVEMENT_KIND_LABELS;

export const PLACE_KIND_LABELS = {
  warehouse: 'Warehouse',
  locker: 'Locker',
  vehicle: 'Vehicle',
} as const;
export type PlaceKind = keyof typeof PLACE_KIND_LABELS;

/** What is entered by hand besides receipts, and where each can end. The rest leave the books. */
export const DESTINATIONS = {
  transfer: ['warehouse', 'locker', 'vehicle'],
  return: ['warehouse'],
  use: [],
  supplierReturn: [],
  spill: [],
  disposal: [],
} satisfies Partial<Record<MovementKind, PlaceKind[]>>;
export type MoveKind = keyof typeof DESTINATIONS;

export const destinationsOf = (kind: MoveKind): PlaceKind[] => DESTINATIONS[kind];

/** Why a place's books are in doubt until it is counted. */
export const FLAG_CAUSES = {
  overdrawn: 'more was used than the books held',
  beforeCount: 'an entry is dated before the last count',
} as const;
export type FlagCause = keyof typeof FLAG_CAUSES;

export const lotName = (lot: string) => (lot ? `lot ${lot}` : 'no lot');

export const isExpired = ({ expiresOn }: { expiresOn: string | null }, day: string) =>
  expiresOn !== null && expiresOn < day;

/** The order in which lots are drawn: the first to expire goes first, and expired ones go last. */
export function inDrawingOrder<Lot extends { lotId: number; expiresOn: string | null }>(
  lots: readonly Lot[],
  day: string,
): Lot[] {
  const key = (lot: Lot) => `${Number(isExpired(lot, day))} ${lot.expiresOn ?? 'never'}`;
  return lots.toSorted((a, b) => key(a).localeCompare(key(b)) || a.lotId - b.lotId);
}

interface Reversible {
  kind: MovementKind;
  reversesId: number | null;
  reversedById: number | null;
  sourceId: number | null;
}

export function whyNotReverse({ kind, reversesId, reversedById, sourceId }: Reversible): Blocker {
  if (reversedById) return `Entry ${reversedById} has already reversed it.`;
  if (reversesId) return 'A reversal is final. Enter the movement again instead.';
  if (kind === 'count') return 'It comes from an approved count. Count again instead.';
  return sourceId ? 'It comes from a treatment. Correct the treatment instead.' : null;
}
